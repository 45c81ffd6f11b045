import * as z from 'zod/mini'
import type { RemovedPack } from '../api/rules-view'
import type { Platform } from '../platform/platform'
import { StorageFull } from '../platform/storage-errors'
import { asideKeyFor, SET_ASIDE_FOLDER } from '../saves/set-aside'

const LISTED = 10
const ONCE_A_PACK = /^set-aside\/\d+-\d+-[\da-f]+-packs-(.+\.json)$/

const namedSchema = z.object({ name: z.string().check(z.maxLength(60)) })

/** Packs that were removed or replaced. They are set aside, since one may be its author's only copy. */
export class RemovedPacks {
  /** Those that storage had no room to move. They can be restored until the app closes. */
  private readonly unstored = new Map<string, string>()

  constructor(private readonly platform: Platform) {}

  /** Gives the key that it then has. */
  async add(key: string): Promise<string> {
    const { storage } = this.platform
    const asideKey = asideKeyFor(key, this.platform)
    try {
      await storage.rename(key, asideKey)
    } catch (error) {
      if (!(error instanceof StorageFull)) throw error
      this.unstored.set(asideKey, (await storage.read(key)) ?? '')
      await storage.remove(key)
    }
    return asideKey
  }

  async list(): Promise<RemovedPack[]> {
    const latest = (await this.keys()).sort().reverse().slice(0, LISTED)
    return Promise.all(latest.map(async (key) => ({ key, name: await this.nameOf(key) })))
  }

  /** The name of the file that it was. Throws unless the key is a removed pack's. */
  async fileNameOf(key: string): Promise<string> {
    const [, name] = ((await this.keys()).includes(key) && ONCE_A_PACK.exec(key)) || []
    if (name === undefined) throw new Error('That pack is no longer among the removed ones.')
    return name
  }

  async moveTo(key: string, newKey: string): Promise<void> {
    const { storage } = this.platform
    const text = this.unstored.get(key)
    await (text === undefined ? storage.rename(key, newKey) : storage.write(newKey, text))
    this.unstored.delete(key)
  }

  private async keys(): Promise<string[]> {
    const stored = await this.platform.storage.list(SET_ASIDE_FOLDER).catch(() => [])
    return [...stored, ...this.unstored.keys()].filter((key) => ONCE_A_PACK.test(key))
  }

  private async nameOf(key: string): Promise<string> {
    try {
      const text = this.unstored.get(key) ?? (await this.platform.storage.read(key))
      return namedSchema.parse(JSON.parse(text ?? '')).name
    } catch {
      return this.fileNameOf(key)
    }
  }
}
