import type { Platform, TextStorage } from '../platform/platform'
import { StorageFull } from '../platform/storage-errors'
import { gameKey, INDEX_KEY } from './keys'

const FOLDER = 'trash'
const LENGTH = 50
const ENTRY = /^trash\/(\d+)_(.+)\.json$/

export interface TrashEntry {
  readonly key: string
  readonly id: string
  /** In milliseconds since 1970. */
  readonly deletedAt: number
}

/** The last games that were deleted. They are stored for as long as nothing else needs their room. */
export class Trash {
  /** Those that storage had no room for. They can be restored until the app closes. */
  private readonly unstored = new Map<string, string>()

  constructor(
    private readonly platform: Platform,
    private readonly tellPlayer: (text: string) => void,
  ) {}

  /** The platform's storage, except that a write which finds it full empties the trash to make room. */
  sharingRoom(): TextStorage {
    const { storage } = this.platform
    const write: TextStorage['write'] = async (key, text) => {
      const givenUp: string[] = []
      for (;;) {
        try {
          await storage.write(key, text)
          return givenUp.length > 0 ? this.warn() : undefined
        } catch (error) {
          // The index is only a cache, and is not worth a deleted game.
          const needsRoom = error instanceof StorageFull && key !== INDEX_KEY
          if (needsRoom && (await this.makeRoom(givenUp))) continue
          await this.storeAgain(givenUp)
          throw error
        }
      }
    }
    return { ...storage, write }
  }

  /** The latest first. */
  async entries(): Promise<TrashEntry[]> {
    const keys = [...(await this.platform.storage.list(FOLDER)), ...this.unstored.keys()]
    return keys
      .flatMap((key) => {
        const [, time, id] = ENTRY.exec(key) ?? []
        return id === undefined ? [] : { key, id, deletedAt: Number(time) }
      })
      .sort((a, b) => b.deletedAt - a.deletedAt)
  }

  async read(key: string): Promise<string | null> {
    return this.unstored.get(key) ?? this.platform.storage.read(key)
  }

  /** Takes a game in, however full storage is. `unwritten` is a later text than the stored one. */
  async add(id: string, unwritten: string | undefined): Promise<void> {
    const { storage, now } = this.platform
    const key = `${FOLDER}/${now().getTime()}_${id}.json`
    try {
      if (unwritten === undefined) await storage.rename(gameKey(id), key)
      else await this.unstore(gameKey(id), key, unwritten)
    } catch (error) {
      if (!(error instanceof StorageFull)) throw error
      await this.unstore(gameKey(id), key)
    }
    if (this.unstored.has(key)) this.warn()
    for (const old of (await this.entries()).slice(LENGTH)) {
      if (!this.unstored.delete(old.key)) await storage.remove(old.key)
    }
  }

  /** Stores an entry under a game's id again. If that fails, it stays here. */
  async takeOut(key: string, id: string): Promise<void> {
    const text = this.unstored.get(key)
    if (text === undefined) await this.platform.storage.rename(key, gameKey(id))
    else await this.sharingRoom().write(gameKey(id), text)
    this.unstored.delete(key)
  }

  /** Gives whether there was anything left to give up, and adds it to `givenUp` if it was a game. */
  private async makeRoom(givenUp: string[]): Promise<boolean> {
    const { storage } = this.platform
    if ((await storage.read(INDEX_KEY)) !== null) {
      await storage.remove(INDEX_KEY)
      return true
    }
    const oldest = (await this.entries()).findLast(({ key }) => !this.unstored.has(key))
    if (oldest === undefined) return false
    await this.unstore(oldest.key, oldest.key)
    givenUp.push(oldest.key)
    return true
  }

  /** Puts back the entries that were given up for a write which failed all the same. */
  private async storeAgain(keys: readonly string[]): Promise<void> {
    try {
      for (const key of keys) {
        await this.platform.storage.write(key, this.unstored.get(key) ?? '')
        this.unstored.delete(key)
      }
    } catch {
      this.warn()
    }
  }

  private async unstore(from: string, key: string, text?: string): Promise<void> {
    const { storage } = this.platform
    const kept = text ?? (await storage.read(from))
    await storage.remove(from)
    if (kept !== null) this.unstored.set(key, kept)
  }

  private warn(): void {
    this.tellPlayer(
      'There is no room to store all deleted games. Some can be restored only until you close the game.',
    )
  }
}
