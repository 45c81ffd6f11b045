import type { Game } from '../game/game'
import type { PlayedMove } from '../vocabulary/types'
import type { GameRecord } from './record'

/** What reading a game from a file gives. */
export interface Imported {
  /** Replayed to its end. */
  readonly game: Game
  readonly record: GameRecord
  /** What the player should know: what was dropped, or does not add up. */
  readonly notices: readonly string[]
  /** For a JSON file, the whole of it, with any keys that only the app knows. Not checked. */
  readonly json?: unknown
}

/** Plays one move of a game that is being read. */
export type Play = (game: Game, move: string) => PlayedMove

export const justPlay: Play = (game, move) => game.play(move)
