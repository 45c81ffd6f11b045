import type { Game } from './game'
import type { Colour, DrawMode, Ending, PlayedMove } from './types'

export interface RecordedMove {
  readonly uci: string
  readonly san: string
  readonly comment?: string | undefined
  /** The mover's time after the move. */
  readonly clockMs?: number | undefined
  /** PGN's numeric annotations: 1 is `!`, 2 is `?`. */
  readonly nags?: number[] | undefined
}

/** All that a file says of a game. */
export interface GameRecord {
  readonly presets: readonly string[]
  readonly packs: readonly unknown[]
  readonly draws: DrawMode
  readonly startFen: string
  readonly tags: Readonly<Record<string, string>>
  /** Before the first move. */
  readonly comment?: string | undefined
  readonly moves: readonly RecordedMove[]
  readonly ending: Ending | null
  readonly timeControl?: { readonly initialMs: number; readonly incrementMs: number } | undefined
  /** In milliseconds, where the game stops. */
  readonly timeLeft?: Readonly<Record<Colour, number>> | undefined
}

export interface Imported {
  /** Replayed to its end. */
  readonly game: Game
  readonly record: GameRecord
  /** How many variations were left out. */
  readonly variations: number
  /** What else the player should know: what was dropped, or does not add up. */
  readonly notices: readonly string[]
  /** For a JSON file, the whole of it, with any keys that only the app knows. Not checked. */
  readonly json?: unknown
}

/** Plays one move of a game that is being read. */
export type Play = (game: Game, move: string) => PlayedMove

export const justPlay: Play = (game, move) => game.play(move)

/** Half-moves before a position, counted from White's first. */
export function firstPly(fen: string): number {
  const fields = fen.split(' ')
  return 2 * (Number(fields.at(-1)) - 1) + (fields[1] === 'b' ? 1 : 0)
}

export function moveLabel(startFen: string, played: number): string {
  const ply = firstPly(startFen) + played
  return `move ${Math.floor(ply / 2) + 1} (${ply % 2 === 0 ? 'White' : 'Black'})`
}
