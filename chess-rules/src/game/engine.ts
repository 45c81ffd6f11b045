import type { Rulebook } from '../packs/rulebook'
import type { ChessSession } from '../vocabulary/session'

export interface GameEngine {
  readonly session: ChessSession
  readonly rulebook: Rulebook
}

/** By game, for this package's own tools. A program sees only what `Game` shows. */
export const engines = new WeakMap<object, GameEngine>()

export const engineOf = (game: object): GameEngine => engines.get(game) as GameEngine
