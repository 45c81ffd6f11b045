import { GameFileReader, type Imported, type ListedGame } from '@paratype/chess'
import { PAGE_LENGTH, searchFor } from '../search'

export interface ImportRow {
  readonly index: number
  readonly white: string | null
  readonly black: string | null
  readonly event: string | null
  readonly date: string | null
  readonly result: string | null
  readonly variant: string | null
}

export interface ImportPage {
  readonly games: readonly ImportRow[]
  /** How many match the search. */
  readonly total: number
}

/** Larger pieces would hold up a running game. */
export const MAX_CHUNK_BYTES = 1024 * 1024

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

/** Holds the games of the one file that is being imported. The window feeds it a piece at a time. */
export class Importer {
  private file: { readonly reader: GameFileReader; readonly games: ListedGame[] } | null = null

  begin(fileName: string): void {
    this.file = { reader: new GameFileReader(fileName), games: [] }
  }

  /** Gives the number of games so far. With no bytes, the file has ended. */
  feed(bytes: Uint8Array | null): number {
    const { reader, games } = this.current()
    try {
      for (const game of bytes ? reader.push(bytes) : reader.end()) games.push(game)
      return games.length
    } catch (error) {
      this.close()
      throw error
    }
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

  private current(): NonNullable<Importer['file']> {
    if (this.file === null) throw new Error('No file is being imported. Choose it again.')
    return this.file
  }
}
