import * as z from 'zod/mini'
import { preferencesSchema, type Preferences } from '../api/schemas'
import { errorMessage } from '../platform/error-message'
import type { Platform } from '../platform/platform'
import { setAside } from '../saves/set-aside'

const KEY = 'settings.json'

interface Settings extends Preferences {
  readonly relay: string | null
}

const FIELDS = { ...preferencesSchema.shape, relay: z.nullable(z.string()) }

const DEFAULTS: Settings = {
  sound: true,
  board: 'brown',
  coordinates: true,
  autoFlip: false,
  players: { white: null, black: null },
  name: null,
  relay: null,
}

const fileSchema = z.looseObject({ version: z.literal(1) })

export class SettingsStore {
  current = DEFAULTS
  /** The file as it was read, so that a setting or a value from a later release survives a rewrite. */
  private stored: Record<string, unknown> = { version: 1 }
  /** A file that could be neither read nor moved away, and so must not be written over. */
  private isInTheWay = false
  private hasWarned = false

  constructor(
    private readonly platform: Platform,
    private readonly tellPlayer: (text: string) => void,
  ) {}

  async load(): Promise<void> {
    const { storage, log } = this.platform
    try {
      const text = await storage.read(KEY)
      if (text !== null) this.adopt(fileSchema.parse(JSON.parse(text)))
      this.isInTheWay = false
    } catch (err) {
      log.warn({ err }, 'could not read the settings')
      const key = await setAside(KEY, this.platform).catch(() => KEY)
      this.isInTheWay = key === KEY
      this.tellPlayer(
        `Your settings are damaged or from a newer version. They are kept, unchanged, at ${storage.locate(key)}`,
      )
    }
  }

  /** The change holds even if it cannot be stored: a full disk must not keep the sound on. */
  async update(changes: {
    readonly [Name in keyof Settings]?: Settings[Name] | undefined
  }): Promise<void> {
    const given = Object.entries(changes).filter(([, value]) => value !== undefined)
    this.adopt({ ...this.stored, ...Object.fromEntries(given) })
    try {
      if (this.isInTheWay) await setAside(KEY, this.platform)
      this.isInTheWay = false
      await this.platform.storage.write(KEY, `${JSON.stringify(this.stored, null, 2)}\n`)
      this.hasWarned = false
    } catch (err) {
      this.platform.log.warn({ err }, 'could not store the settings')
      if (!this.hasWarned)
        this.tellPlayer(
          `Your settings could not be saved: ${errorMessage(err)}. They hold until you close the game.`,
        )
      this.hasWarned = true
    }
  }

  /** A value that this release cannot use costs only its own setting. */
  private adopt(stored: Record<string, unknown>): void {
    const usable = Object.entries(FIELDS)
      .filter(([name, schema]) => schema.safeParse(stored[name]).success)
      .map(([name]) => [name, stored[name]])
    this.stored = stored
    this.current = { ...DEFAULTS, ...(Object.fromEntries(usable) as Partial<Settings>) }
  }
}
