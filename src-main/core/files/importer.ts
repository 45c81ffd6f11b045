import {
  GameFileReader,
  type Batch,
  type Imported,
  type ListedGame,
  type Pack,
} from '@paratype/chess'
import type { ImportPage, ImportProgress, ImportRow } from '../api/files-view'
import { loadPart } from '../platform/load-part'
import { PAGE_LENGTH, searchFor } from '../saves/search'
import type * as Readers from './readers'

/** PGN writes question marks for what is not known. */
export const knownTag = (value: string | undefined): string | null =>
  value === undefined || /^[?.\s-]*$/.test(value) ? null : value

function rowOf({ index, tags }: ListedGame): ImportRow {
  const tag = (name: string): string | null => knownTag(tags[name])?.slice(0, 200) ?? null
  const date = tag('Date')?.replace(/\.\?\?/g, '') ?? null
  return {
    index,
    white: tag('White'),
    black: tag('Black'),
    event: tag('Event'),
    date,
    result: tag('Result'),
    variant: tag('Variant'),
  }
}

export const loadReaders = (): Promise<typeof Readers> =>
  loadPart('The reader of files', import('./readers'))

interface OpenFile {
  readonly reader: GameFileReader
  readonly batches: Iterator<Batch, void>
  readonly games: ListedGame[]
  isFed: boolean
}

/** Holds the games of the one file that is being imported. The window feeds it, and has it listed, a piece at a time. */
export class Importer {
  private file: OpenFile | null = null

  /** A game's `Variant` tag may name one of `packs`. */
  async begin(fileName: string, size = 0, packs: readonly Pack[] = []): Promise<void> {
    const { GameFileReader } = await loadReaders()
    const reader = new GameFileReader(fileName, {}, packs)
    this.file = { reader, batches: reader.batches(), games: [], isFed: false }
    this.closingOnFailure(() => reader.expect(size))
  }

  /** The first piece may show that the file is a variants.ini, and has no games to list. */
  async feed(bytes: Uint8Array): Promise<'games' | 'variants'> {
    const { isIni } = await loadReaders()
    return this.closingOnFailure((file) => {
      if (!file.isFed && isIni(file.reader.fileName, bytes)) return 'variants'
      file.isFed = true
      file.reader.push(bytes)
      return 'games'
    })
  }

  /** Lists some more of a file that has been fed whole. */
  scan(): ImportProgress {
    return this.closingOnFailure(({ batches, games }) => {
      const { value: batch } = batches.next()
      for (const game of batch?.games ?? []) games.push(game)
      // Only a reader that has ended has found that there is a game at all.
      return { games: games.length, share: batch ? Math.min(batch.share, 0.99) : 1 }
    })
  }

  page(search = '', offset = 0): ImportPage {
    const matches = searchFor(search)
    const found = this.current().games.filter((game) =>
      matches(
        () =>
          [
            ...Object.values(rowOf(game)).slice(1),
            game.tags['Site'] ?? '',
            game.tags['Opening'] ?? '',
          ] as string[],
      ),
    )
    return { games: found.slice(offset, offset + PAGE_LENGTH).map(rowOf), total: found.length }
  }

  open(index: number): Imported & { readonly fileName: string } {
    const { reader, games } = this.current()
    const listed = games[index]
    if (listed === undefined) throw new Error(`${reader.fileName} has no game ${index + 1}.`)
    return { ...listed.open(), fileName: reader.fileName }
  }

  close(): void {
    this.file = null
  }

  private closingOnFailure<T>(read: (file: OpenFile) => T): T {
    try {
      return read(this.current())
    } catch (error) {
      this.close()
      throw error
    }
  }

  private current(): OpenFile {
    if (this.file === null) throw new Error('No file is being imported. Choose it again.')
    return this.file
  }
}
