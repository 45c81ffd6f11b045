import * as z from 'zod/mini'
import { gameIdSchema } from '../api/schemas'
import { errorMessage } from '../platform/error-message'
import { PartNotLoaded } from '../platform/load-part'
import type { Platform } from '../platform/platform'
import { stampOf } from '../platform/stamp'
import { TakenByAnotherTab } from '../platform/storage-errors'
import { withClosingClock } from './closing-clock'
import { mintGameId } from './game-id'
import { BOOKMARK_KEY, gameKey, GAMES_FOLDER, idIn } from './keys'
import { makeSave, parseJson, parseSave, type Save } from './save-format'
import { setAside } from './set-aside'
import type { Trash } from './trash'

const bookmarkSchema = z.object({ id: gameIdSchema })

const GONE = 'That game is no longer among the saved games.'

/**
 * The stored games, each under its own key, and the bookmark, which names the game to open at the
 * next start.
 */
export class GameStore {
  /** Why the last write failed, until one succeeds. */
  failure: string | null = null
  /** Rises whenever the games may have changed. */
  revision = 0
  /** Kept until written, so that leaving a game while the disk is full does not lose it. */
  private readonly unwritten = new Map<string, string>()
  private bookmarkedId: string | null = null

  constructor(
    private readonly platform: Platform,
    private readonly trash: Trash,
    private readonly tellPlayer: (text: string) => void,
  ) {}

  /** The id of the game that was being played, or `null` if none is stored. */
  async currentId(): Promise<string | null> {
    this.bookmarkedId = await this.load(BOOKMARK_KEY, 'The note of your last game', parseBookmark)
    const { bookmarkedId } = this
    // A bookmark can outlive its game, if there was no room to write the next one.
    const isThere = bookmarkedId !== null && (await this.has(bookmarkedId))
    return isThere ? bookmarkedId : ([...(await this.stamps()).keys()].sort().at(-1) ?? null)
  }

  /**
   * A save that cannot be read, or for which `reopen` throws, is set aside, and the player is told.
   * If code for it does not load, this throws, and the save stays.
   */
  open<Opened>(id: string, reopen: (save: Save) => Promise<Opened>): Promise<Opened | null> {
    // The key decides the id, so that a copied file never writes over its original.
    return this.load(gameKey(id), 'Your saved game', (text) =>
      reopen(withClosingClock({ ...parseSave(text), id }, this.platform.closingClock?.())),
    )
  }

  /** Without replaying it, and without setting it aside if it cannot be read. */
  async saveOf(id: string): Promise<Save> {
    const text = await this.read(gameKey(id))
    if (text === null) throw new Error(GONE)
    return { ...parseSave(text), id }
  }

  /** By id, a text that changes whenever that game does. It covers those still waiting to be written. */
  async stamps(): Promise<Map<string, string>> {
    const stored = await this.platform.storage.stamps(GAMES_FOLDER).catch((err: unknown) => {
      this.platform.log.warn({ err }, 'could not list the saved games')
      return []
    })
    const waiting = [...this.unwritten].map(([key, text]) => [key, stampOf(text)] as const)
    const stamps = new Map<string, string>()
    for (const [key, stamp] of [...stored, ...waiting]) {
      const id = idIn(key)
      if (id !== null) stamps.set(id, stamp)
    }
    return stamps
  }

  /** Moves a game to the trash. */
  async discard(id: string): Promise<void> {
    await this.flush()
    if ((await this.read(gameKey(id))) === null) throw new Error(GONE)
    await this.trash.add(id, this.unwritten.get(gameKey(id)))
    this.unwritten.delete(gameKey(id))
    this.revision++
  }

  /** Removes a game that is only a copy of another. */
  async forget(id: string): Promise<void> {
    await this.platform.storage.remove(gameKey(id))
    this.unwritten.delete(gameKey(id))
    this.revision++
  }

  async restore(id: string): Promise<void> {
    const entry = (await this.trash.entries()).find((each) => each.id === id)
    if (entry === undefined) throw new Error('That game is no longer in the trash.')
    const freeId = (await this.read(gameKey(id))) === null ? id : mintGameId(this.platform)
    await this.trash.takeOut(entry.key, freeId).catch((cause: unknown) => {
      throw new Error(`That game could not be restored: ${errorMessage(cause)}.`, { cause })
    })
    this.revision++
  }

  put(save: Save): void {
    this.unwritten.set(gameKey(save.id), makeSave(save))
    this.revision++
  }

  isStored(id: string): boolean {
    return !this.unwritten.has(gameKey(id))
  }

  /** For a game that another tab has taken: what this one has not stored becomes a game of its own. */
  keepApart(id: string): void {
    const text = this.unwritten.get(gameKey(id))
    if (text === undefined) return
    this.unwritten.delete(gameKey(id))
    this.put({
      ...parseSave(text),
      id: mintGameId(this.platform),
      room: undefined,
      sharing: undefined,
    })
    this.tellPlayer('Another tab has taken over this game. What you had here is kept as a copy.')
  }

  /** The next bookmark is written, even if it seems to be stored. */
  distrustBookmark(): void {
    this.bookmarkedId = null
  }

  noteChangeElsewhere(): void {
    this.distrustBookmark()
    this.revision++
  }

  bookmark(id: string): void {
    if (id === this.bookmarkedId) return
    this.bookmarkedId = id
    // The bookmark is written last, so that it never names a game that is not stored yet.
    this.unwritten.delete(BOOKMARK_KEY)
    this.unwritten.set(BOOKMARK_KEY, `${JSON.stringify({ id })}\n`)
  }

  /** Writes what is waiting. A failure is recorded and not thrown, because play goes on. */
  async flush(): Promise<void> {
    let failure: string | null = null
    for (const [key, text] of this.unwritten) {
      // The bookmark must not point at a game that is not stored.
      if (key === BOOKMARK_KEY && failure !== null) continue
      try {
        await this.platform.storage.write(key, text)
        this.unwritten.delete(key)
      } catch (err) {
        if (err instanceof TakenByAnotherTab) this.keepApart(idIn(key) ?? '')
        else failure = errorMessage(err)
        this.platform.log.error({ err }, 'could not save')
      }
    }
    this.failure = failure
  }

  /** A game that cannot be read counts as present, so that opening it reports what is wrong. */
  private has(id: string): Promise<boolean> {
    return this.read(gameKey(id)).then(
      (text) => text !== null,
      () => true,
    )
  }

  private async read(key: string): Promise<string | null> {
    return this.unwritten.get(key) ?? this.platform.storage.read(key)
  }

  private async load<T>(
    key: string,
    subject: string,
    parse: (text: string) => T | Promise<T>,
  ): Promise<T | null> {
    try {
      const text = await this.read(key)
      return text === null ? null : await parse(text)
    } catch (err) {
      if (err instanceof PartNotLoaded) throw err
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
      // The game is safe where it is, since the next game gets another id and cannot overwrite it.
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
