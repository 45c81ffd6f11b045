import { GameFileError } from './errors'
import { importPgnGame } from './pgn/import'
import { PgnReader } from './pgn/reader'
import type { PgnEntry } from './pgn/splitter'
import { importJsonGame, MAX_GAME_FILE_BYTES, type Imported, type Play } from './record'
import { concatenate, decodeText } from './text'

/** A game that a file lists. Its moves are read only when it is opened. */
export interface ListedGame {
  readonly index: number
  readonly tags: Readonly<Record<string, string>>
  /**
   * Throws `GameFileError`, which names the game, the move and the cause. `play` makes each move,
   * for a caller that wants to see every position.
   */
  open(play?: Play): Imported
}

type Kind = 'pgn' | 'json' | 'fen'

const SNIFFED_BYTES = 1024

function kindOf(head: Uint8Array): Kind {
  const text = decodeText(head)
    .replace(/\p{Cf}/gu, '')
    .trimStart()
  if (/^\{\s*("[^"\n]*"\s*:|\}\s*$|$)/.test(text)) return 'json'
  return /^(fen:?\s*)?["“]?([^\s/[]{1,16}\/){3,}\S+(\s+\S{1,4}){0,6}["”]?\s*$/i.test(text) &&
    !text.includes(':/')
    ? 'fen'
    : 'pgn'
}

/** A lone FEN names no rules, but only one preset each has pockets or counts checks. */
function variantOfFen(fen: string): { Variant?: string } {
  if (fen.includes('[')) return { Variant: 'Crazyhouse' }
  return fen.includes('+') ? { Variant: 'Three-check' } : {}
}

interface Source {
  readonly fileName: string
  readonly defaults: PgnEntry['tags']
}

class PgnGame implements ListedGame {
  constructor(
    private readonly entry: PgnEntry,
    private readonly source: Source,
  ) {}

  get index(): number {
    return this.entry.index
  }

  get tags(): PgnEntry['tags'] {
    return this.entry.tags
  }

  open(play?: Play): Imported {
    const { fileName, defaults } = this.source
    const { tags } = this.entry
    const named = Object.keys(tags).some((name) => /^(variant|paratypepresets)$/i.test(name))
    const missing = Object.entries(defaults).filter(([name]) => name === 'FEN' || !named)
    return importPgnGame(
      { ...this.entry, tags: { ...Object.fromEntries(missing), ...tags } },
      fileName,
      play,
    )
  }
}

/** Lists the games of a file as its bytes arrive. It tells PGN, our JSON and a lone FEN apart by content. */
export class GameFileReader {
  private readonly pgn = new PgnReader()
  private held: Uint8Array[] = []
  private heldBytes = 0
  private kind: Kind | null = null
  private listed = 0

  /** `defaults` are the tags of rules and position for games that have none of their own. */
  constructor(
    readonly fileName: string,
    readonly defaults: PgnEntry['tags'] = {},
  ) {}

  /** Gives the games that these bytes complete. */
  push(bytes: Uint8Array): ListedGame[] {
    return this.naming(() => {
      if (this.kind === 'pgn') return this.list(this.pgn.push(bytes))
      this.held.push(bytes)
      this.heldBytes += bytes.length
      if (this.kind !== null && this.heldBytes > MAX_GAME_FILE_BYTES) {
        throw new GameFileError(
          `It is larger than the limit of ${MAX_GAME_FILE_BYTES / 1024 ** 2} MB for one game.`,
        )
      }
      return this.heldBytes < SNIFFED_BYTES ? [] : this.decide()
    })
  }

  /** Gives the last games, and throws if there were none at all. */
  end(): ListedGame[] {
    return this.naming(() => {
      const games = this.decide()
      const text = decodeText(concatenate(this.held))
      if (this.kind === 'json')
        return [{ index: 0, tags: {}, open: (play) => importJsonGame(text, this.fileName, play) }]
      const FEN = text
        .trim()
        .replace(/^fen:?\s*|["“”]/gi, '')
        .replace(/\p{Pd}/gu, '-')
      const entries =
        this.kind === 'fen'
          ? [
              {
                index: 0,
                line: 1,
                tags: { FEN, ...variantOfFen(FEN) },
                movetext: '',
                problem: null,
              },
            ]
          : this.pgn.end()
      const all = games.concat(this.list(entries))
      if (this.listed === 0)
        throw new GameFileError(
          'No game was found in it. It should be PGN, a FEN or an exported game.',
        )
      return all
    })
  }

  private decide(): ListedGame[] {
    if (this.kind !== null) return []
    const bytes = concatenate(this.held)
    this.kind = kindOf(bytes.subarray(0, SNIFFED_BYTES))
    if (this.kind !== 'pgn') return []
    this.held = []
    return this.list(this.pgn.push(bytes))
  }

  private list(entries: readonly PgnEntry[]): ListedGame[] {
    this.listed += entries.length
    return entries.map((entry) => new PgnGame(entry, this))
  }

  private naming<T>(read: () => T): T {
    try {
      return read()
    } catch (cause) {
      throw new GameFileError(`${this.fileName}: ${(cause as Error).message}`, { cause })
    }
  }
}
