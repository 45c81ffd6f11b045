import * as z from 'zod/mini'
import type { Platform } from './platform'
import { setAside } from './saves/set-aside'

const KEY = 'settings.json'

// Loose, so that a setting which this release does not know survives a rewrite.
const settingsSchema = z.looseObject({
  version: z.literal(1),
  relay: z._default(z.nullable(z.string()), null),
})

export type Settings = z.infer<typeof settingsSchema>

export class SettingsStore {
  current: Settings = { version: 1, relay: null }

  constructor(
    private readonly platform: Platform,
    private readonly tellPlayer: (text: string) => void,
  ) {}

  async load(): Promise<void> {
    const { storage, log } = this.platform
    try {
      const text = await storage.read(KEY)
      if (text !== null) this.current = settingsSchema.parse(JSON.parse(text))
    } catch (err) {
      log.warn({ err }, 'could not read the settings')
      const place = storage.locate(await setAside(KEY, this.platform).catch(() => KEY))
      this.tellPlayer(
        `Your settings are damaged or from a newer version. They are kept, unchanged, at ${place}`,
      )
    }
  }

  async update(changes: Partial<Settings>): Promise<void> {
    const settings = { ...this.current, ...changes } as Settings
    await this.platform.storage.write(KEY, `${JSON.stringify(settings, null, 2)}\n`)
    this.current = settings
  }
}
