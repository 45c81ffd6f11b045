export interface TextFile {
  readonly name: string
  readonly text: string
}

export type ExportFormat = 'pgn' | 'json' | 'fen'

export interface ExportedGame extends TextFile {
  /** What the player should know that the file leaves out. */
  readonly caveat: string | null
}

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

export interface ImportProgress {
  readonly games: number
  /** Of the file, from 0 to 1. */
  readonly share: number
}

/** Larger pieces would hold up a running game. */
export const MAX_CHUNK_BYTES = 1024 * 1024
