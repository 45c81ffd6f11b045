import type { Ending } from '../vocabulary/ending'
import type { Colour, DrawMode } from '../vocabulary/types'

export interface RecordedMove {
  readonly uci: string
  readonly san: string
  /** The turn went on after this step. */
  readonly continues?: true | undefined
  readonly comment?: string | undefined
  /** The mover's time after the move. */
  readonly clockMs?: number | undefined
  /** PGN's numeric annotations: 1 is `!`, 2 is `?`. */
  readonly nags?: number[] | undefined
  /** What could have been played in its place. */
  readonly variations?: Variation[] | undefined
}

/** It has at least one move, and the first has no variations: those stand beside this one. */
export interface Variation {
  /** Before its first move. */
  readonly comment?: string | undefined
  readonly moves: RecordedMove[]
}

/** Every variation of these moves, at any depth. */
export function variationsIn(moves: readonly RecordedMove[], found: Variation[] = []): Variation[] {
  for (const { variations = [] } of moves) {
    for (const variation of variations) {
      found.push(variation)
      variationsIn(variation.moves, found)
    }
  }
  return found
}

/** All that a file says of a game. */
export interface GameRecord {
  /** The ID of a built-in variant. It is left out for chess, and for a variant that a pack declares. */
  readonly variant?: string | undefined
  readonly presets: readonly string[]
  readonly packs: readonly unknown[]
  readonly draws: DrawMode
  readonly startFen: string
  /** Only if the rules roll. */
  readonly seed?: string | undefined
  readonly tags: Readonly<Record<string, string>>
  /** Before the first move. */
  readonly comment?: string | undefined
  readonly moves: readonly RecordedMove[]
  readonly ending: Ending | null
  readonly timeControl?: { readonly initialMs: number; readonly incrementMs: number } | undefined
  /** In milliseconds, where the game stops. */
  readonly timeLeft?: Readonly<Record<Colour, number>> | undefined
}
