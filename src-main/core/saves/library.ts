import type { DeletedGame, LibraryPage } from '../api/library-view'
import type { Platform } from '../platform/platform'
import { byRecency, digestOf, type GameDigest } from './game-digest'
import type { GameIndex, IndexEntry } from './game-index'
import { summarise } from './game-summary'
import { wordsFor, type Viewer } from './game-words'
import { parseSave } from './save-format'
import { PAGE_LENGTH, searchFor } from './search'
import type { Trash } from './trash'

/** One page of one search, which takes in games as they are read. */
class Listing {
  /** Of the index, when it last took in games. */
  revision = 0
  total = 0
  damaged = 0
  /** Up to the end of the page. */
  first: GameDigest[] = []

  constructor(
    readonly search: string,
    readonly offset: number,
    private readonly viewer: Viewer,
  ) {}

  add(entries: readonly IndexEntry[]): void {
    const digests = entries.flatMap(({ digest }) => digest ?? [])
    const matches = searchFor(this.search)
    const wordsOf = wordsFor(this.viewer)
    const found = digests.filter((game) => matches(() => wordsOf(game)))
    this.total += found.length
    this.damaged += entries.length - digests.length
    this.first = this.first
      .concat(found)
      .sort(byRecency)
      .slice(0, this.offset + PAGE_LENGTH)
  }
}

/** Lists the saved games, from their index, and the deleted ones. */
export class Library {
  private listing: Listing | null = null

  constructor(
    private readonly platform: Platform,
    private readonly index: GameIndex,
    private readonly trash: Trash,
  ) {}

  /** Each call reads some more of the games that the index lacks, and does no other work twice. */
  async page(search = '', offset = 0, viewer: Viewer = {}): Promise<LibraryPage> {
    const { index } = this
    await index.scan()
    let { listing } = this
    if (
      listing?.search !== search ||
      listing.offset !== offset ||
      listing.revision !== index.revision
    ) {
      listing = this.listing = new Listing(search, offset, viewer)
      listing.add(index.entries)
    }
    listing.add(await index.readSome())
    listing.revision = index.revision
    const { first, total, damaged } = listing
    return { games: first.slice(offset).map(summarise), total, unread: index.unread, damaged }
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
}
