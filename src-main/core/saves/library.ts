import * as z from 'zod/mini'
import type { DeletedGame, LibraryPage } from '../api/library-view'
import { localDay } from '../platform/local-day'
import type { Platform } from '../platform/platform'
import type { GameStore } from './game-store'
import { digestOf, digestSchema, summarise, type GameDigest } from './game-summary'
import { INDEX_KEY } from './keys'
import { parseSave } from './save-format'
import { PAGE_LENGTH, searchFor } from './search'
import type { Trash } from './trash'

const READS_PER_PAGE = 200
/** An index of another version is made again. */
const INDEX_VERSION = 2

const entrySchema = z.object({ stamp: z.string(), digest: z.nullable(digestSchema) })
const indexSchema = z.object({
  version: z.literal(INDEX_VERSION),
  games: z.record(z.string(), entrySchema),
})

type Entry = z.infer<typeof entrySchema>

function resultWords({ outcome, room }: GameDigest): string {
  if (outcome === null) return room?.state === 'open' ? 'unfinished adjourned' : 'unfinished'
  return `${outcome.reason} ${{ white: '1-0', black: '0-1', none: '1/2-1/2 draw' }[outcome.winner ?? 'none']}`
}

const byRecency = (a: GameDigest, b: GameDigest): number =>
  (a.updatedAt === b.updatedAt ? a.id < b.id : a.updatedAt < b.updatedAt) ? 1 : -1

/** One page of one search, which takes in games as they are read. */
class Listing {
  total = 0
  damaged = 0
  /** Up to the end of the page. */
  first: GameDigest[] = []

  constructor(
    readonly search: string,
    readonly offset: number,
  ) {}

  add(entries: readonly Entry[]): void {
    const digests = entries.flatMap(({ digest }) => digest ?? [])
    const matches = searchFor(this.search)
    const found = digests.filter((game) =>
      matches(() => [
        game.name,
        game.players.white,
        game.players.black,
        game.ruleNames.join() || 'standard',
        localDay(game.updatedAt),
        resultWords(game),
      ]),
    )
    this.total += found.length
    this.damaged += entries.length - digests.length
    this.first = this.first
      .concat(found)
      .sort(byRecency)
      .slice(0, this.offset + PAGE_LENGTH)
  }
}

/** Lists the saved games from an index. The index is only a cache: any entry can be made again from its file. */
export class Library {
  private entries: Map<string, Entry> | null = null
  private indexIsStale = false
  /** Games that the index lacks, with their stamps, the newest last. */
  private unread: [id: string, stamp: string][] = []
  private scannedRevision = -1
  private listing: Listing | null = null

  constructor(
    private readonly platform: Platform,
    private readonly store: GameStore,
    private readonly trash: Trash,
  ) {}

  /** Each call reads some more of the games that the index lacks, and does no other work twice. */
  async page(search = '', offset = 0): Promise<LibraryPage> {
    const entries = (this.entries ??= await this.readIndex())
    if (this.unread.length === 0 || this.scannedRevision !== this.store.revision)
      await this.scan(entries)
    let { listing } = this
    if (listing?.search !== search || listing.offset !== offset) {
      listing = this.listing = new Listing(search, offset)
      listing.add([...entries.values()])
    }
    const reading = this.unread.splice(-READS_PER_PAGE).map(async ([id, stamp]) => {
      const entry = { stamp, digest: await this.readDigest(id) }
      entries.set(id, entry)
      return entry
    })
    listing.add(await Promise.all(reading))
    const unread = this.unread.length
    if (unread === 0 && this.indexIsStale) await this.writeIndex(entries)
    const { first, total, damaged } = listing
    return { games: first.slice(offset).map(summarise), total, unread, damaged }
  }

  /** The games that have been in a room, the last played first. */
  async shared(): Promise<GameDigest[]> {
    while ((await this.page()).unread > 0);
    const entries = [...(this.entries?.values() ?? [])]
    return entries.flatMap(({ digest }) => (digest?.room ? digest : [])).sort(byRecency)
  }

  /** The latest first. One that cannot be read is left out, and stays in the trash. */
  async deleted(): Promise<DeletedGame[]> {
    const games: DeletedGame[] = []
    for (const { key, id, deletedAt } of await this.trash.entries()) {
      try {
        const save = parseSave((await this.trash.read(key)) ?? '')
        games.push({ ...summarise(digestOf({ ...save, id })), deletedAt })
      } catch (err) {
        this.platform.log.warn({ err, key }, 'could not summarise')
      }
    }
    return games
  }

  private async scan(entries: Map<string, Entry>): Promise<void> {
    this.scannedRevision = this.store.revision
    const stamps = await this.store.stamps()
    for (const [id, { stamp }] of entries) if (stamps.get(id) !== stamp) entries.delete(id)
    // Ids sort by age, so the newest games are the first to appear.
    this.unread = [...stamps]
      .filter(([id]) => !entries.has(id))
      .sort(([a], [b]) => (a < b ? -1 : 1))
    // The current game changes with every move, so one changed game is no reason to write the
    // index.
    this.indexIsStale ||= this.unread.length > 1
    this.listing = null
  }

  private async readDigest(id: string): Promise<GameDigest | null> {
    try {
      return digestOf(await this.store.saveOf(id))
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
        JSON.stringify({ version: INDEX_VERSION, games: Object.fromEntries(entries) }),
      )
      this.indexIsStale = false
    } catch (err) {
      this.platform.log.warn({ err }, 'could not write the index')
    }
  }
}
