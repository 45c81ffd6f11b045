import * as z from 'zod/mini'
import type { Platform } from '../platform'
import { PAGE_LENGTH, searchFor } from '../search'
import type { GameShelf } from './game-shelf'
import {
  digestOf,
  digestSchema,
  summarise,
  type GameDigest,
  type GameSummary,
} from './game-summary'

export interface LibraryPage {
  /** The last played first. */
  readonly games: readonly GameSummary[]
  /** How many match the search. */
  readonly total: number
  /** Files that are not in the index yet. Asking again reads more of them. */
  readonly unread: number
  /** Files that could not be read. They are left alone. */
  readonly damaged: number
}

const INDEX_KEY = 'library-index.json'
const READS_PER_PAGE = 200

const entrySchema = z.object({ stamp: z.string(), digest: z.nullable(digestSchema) })
const indexSchema = z.object({ version: z.literal(1), games: z.record(z.string(), entrySchema) })

type Entry = z.infer<typeof entrySchema>

function resultWords({ outcome }: GameDigest): string {
  if (outcome === null) return 'unfinished'
  return `${outcome.reason} ${{ white: '1-0', black: '0-1', none: '1/2-1/2 draw' }[outcome.winner ?? 'none']}`
}

/** Lists the saved games from an index. The index is only a cache: any entry can be made again from its file. */
export class Library {
  private entries: Map<string, Entry> | null = null
  private indexIsStale = false

  constructor(
    private readonly platform: Platform,
    private readonly shelf: GameShelf,
  ) {}

  async page(search = '', offset = 0): Promise<LibraryPage> {
    const entries = (this.entries ??= await this.readIndex())
    const stamps = await this.shelf.stamps()
    for (const id of entries.keys()) if (!stamps.has(id)) entries.delete(id)
    // Ids sort by age, so the newest games are the first to appear.
    const changed = [...stamps]
      .filter(([id, stamp]) => entries.get(id)?.stamp !== stamp)
      .sort()
      .reverse()
    await Promise.all(
      changed
        .slice(0, READS_PER_PAGE)
        .map(async ([id, stamp]) => entries.set(id, { stamp, digest: await this.readDigest(id) })),
    )
    const unread = Math.max(0, changed.length - READS_PER_PAGE)
    // The current game changes with every move, so it alone is not worth a write.
    this.indexIsStale ||= changed.length > 1
    if (unread === 0 && this.indexIsStale) await this.writeIndex(entries)

    const digests = [...entries.values()].flatMap(({ digest }) => digest ?? [])
    const matches = searchFor(search)
    const found = digests
      .filter((game) =>
        matches(() => [
          game.name,
          game.players.white,
          game.players.black,
          game.ruleNames.join() || 'standard',
          game.updatedAt.slice(0, 10),
          resultWords(game),
        ]),
      )
      .sort((a, b) => (a.updatedAt + a.id < b.updatedAt + b.id ? 1 : -1))
    const games = found.slice(offset, offset + PAGE_LENGTH).map(summarise)
    return { games, total: found.length, unread, damaged: entries.size - digests.length }
  }

  private async readDigest(id: string): Promise<GameDigest | null> {
    try {
      return digestOf(await this.shelf.saveOf(id))
    } catch (err) {
      this.platform.log.warn({ err, id }, 'could not summarise')
      return null
    }
  }

  private async readIndex(): Promise<Map<string, Entry>> {
    try {
      const text = (await this.platform.storage.read(INDEX_KEY)) ?? ''
      return new Map(Object.entries(indexSchema.parse(JSON.parse(text)).games))
    } catch {
      return new Map()
    }
  }

  private async writeIndex(entries: Map<string, Entry>): Promise<void> {
    try {
      await this.platform.storage.write(
        INDEX_KEY,
        JSON.stringify({ version: 1, games: Object.fromEntries(entries) }),
      )
      this.indexIsStale = false
    } catch (err) {
      this.platform.log.warn({ err }, 'could not write the index')
    }
  }
}
