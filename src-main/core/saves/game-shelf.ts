import * as z from 'zod/mini'
import { errorMessage } from '../error-message'
import { reopenGame, type OpenGame } from '../open-game'
import type { Platform } from '../platform'
import { gameIdSchema } from '../schemas'
import { stampOf } from '../stamp'
import { makeSave, parseJson, parseSave, type Save } from './save-format'
import { setAside } from './set-aside'

const GAMES_FOLDER = 'games'
const TRASH_FOLDER = 'trash'
const TRASH_LENGTH = 50
const BOOKMARK_KEY = 'current-game.json'
const bookmarkSchema = z.object({ id: gameIdSchema })

const gameKey = (id: string): string => `${GAMES_FOLDER}/${id}.json`

/** The id of the game under a key, if it is a game's. */
const idsIn = (key: string): string[] =>
  [key.slice(GAMES_FOLDER.length + 1, -'.json'.length)].filter(
    (id) => gameKey(id) === key && gameIdSchema.safeParse(id).success,
  )

/** The stored games, one to a key, and a bookmark on the one that is being played. */
export class GameShelf {
  /** Why the last write failed, until one succeeds. */
  failure: string | null = null
  /** Kept until written, so that leaving a game while the disk is full does not lose it. */
  private readonly unwritten = new Map<string, string>()
  private bookmarkedId: string | null = null

  constructor(
    private readonly platform: Platform,
    private readonly tellPlayer: (text: string) => void,
  ) {}

  /** The game that was being played, or `null` if there is none that can be opened. */
  async openCurrent(): Promise<OpenGame | null> {
    this.bookmarkedId = await this.load(BOOKMARK_KEY, 'The note of your last game', parseBookmark)
    const id = this.bookmarkedId ?? [...(await this.stamps()).keys()].sort().at(-1)
    return id === undefined ? null : this.open(id)
  }

  open(id: string): Promise<OpenGame | null> {
    // The key decides the id, so that a copied file never writes over its original.
    return this.load(gameKey(id), 'Your saved game', (text) =>
      reopenGame({ ...parseSave(text), id }),
    )
  }

  /** Without replaying it, and without setting it aside if it cannot be read. */
  async saveOf(id: string): Promise<Save> {
    const text = await this.read(gameKey(id))
    if (text === null) throw new Error('That game is no longer among the saved games.')
    return { ...parseSave(text), id }
  }

  /** By id, a text that changes whenever that game does. It covers those still waiting to be written. */
  async stamps(): Promise<Map<string, string>> {
    const stored = await this.platform.storage.stamps(GAMES_FOLDER).catch((err: unknown) => {
      this.platform.log.warn({ err }, 'could not list the saved games')
      return []
    })
    const waiting = [...this.unwritten].map(([key, text]) => [key, stampOf(text)] as const)
    return new Map(
      [...stored, ...waiting].flatMap(([key, stamp]) => idsIn(key).map((id) => [id, stamp])),
    )
  }

  /** Moves a game to the trash, which keeps the last few. */
  async discard(id: string): Promise<void> {
    const { storage } = this.platform
    await this.flush()
    if (this.unwritten.has(gameKey(id)))
      throw new Error(`That game cannot be deleted while ${this.failure ?? ''}.`)
    await this.saveOf(id)
    const older = (await storage.list(TRASH_FOLDER)).sort()
    for (const key of older.slice(0, 1 - TRASH_LENGTH)) await storage.remove(key)
    await storage.rename(gameKey(id), `${TRASH_FOLDER}/${this.platform.now().getTime()}_${id}.json`)
  }

  async restore(id: string): Promise<void> {
    const { storage } = this.platform
    const key = (await storage.list(TRASH_FOLDER))
      .sort()
      .findLast((each) => each.endsWith(`_${id}.json`))
    if (key === undefined) throw new Error('That game is no longer in the trash.')
    if ((await this.read(gameKey(id))) === null) await storage.rename(key, gameKey(id))
  }

  put(save: Save): void {
    this.unwritten.set(gameKey(save.id), makeSave(save))
  }

  bookmark(id: string): void {
    if (id === this.bookmarkedId) return
    this.bookmarkedId = id
    // Last in line, so that it never points at a game that is not stored yet.
    this.unwritten.delete(BOOKMARK_KEY)
    this.unwritten.set(BOOKMARK_KEY, `${JSON.stringify({ id })}\n`)
  }

  /** Writes what is waiting. A failure is recorded and not thrown, because play goes on. */
  async flush(): Promise<void> {
    try {
      for (const [key, text] of this.unwritten) {
        await this.platform.storage.write(key, text)
        this.unwritten.delete(key)
      }
      this.failure = null
    } catch (err) {
      this.failure = errorMessage(err)
      this.platform.log.error({ err }, 'could not save')
    }
  }

  private async read(key: string): Promise<string | null> {
    return this.unwritten.get(key) ?? this.platform.storage.read(key)
  }

  private async load<T>(
    key: string,
    subject: string,
    parse: (text: string) => T,
  ): Promise<T | null> {
    try {
      const text = await this.read(key)
      return text === null ? null : parse(text)
    } catch (err) {
      this.platform.log.warn({ err, key }, 'could not open')
      const cause = errorMessage(err).replace(/\.$/, '')
      const place = this.platform.storage.locate(await this.setAside(key))
      this.tellPlayer(
        `${subject} could not be opened: ${cause}. It is kept, unchanged, at ${place}`,
      )
      return null
    }
  }

  /** Returns the key that now holds the bytes. */
  private async setAside(key: string): Promise<string> {
    try {
      return await setAside(key, this.platform)
    } catch (err) {
      // A game is safe where it is too: the next one gets an id of its own.
      this.platform.log.warn({ err, key }, 'could not set aside')
      return key
    }
  }
}

function parseBookmark(text: string): string {
  const parsed = bookmarkSchema.safeParse(parseJson(text))
  if (!parsed.success) throw new Error('it is damaged (it names no game)')
  return parsed.data.id
}
