import { workBudget, WORK_LIMITS } from '../packs/work-limits'
import { RulesError } from '../vocabulary/errors'
import { engineOf } from './engine'
import type { Game } from './game'

/** The moves, in SAN, with which the side to move wins at once. Each is tried and taken back. */
export function firstMoveWins(game: Game): string[] {
  const mover = game.turn()
  const isWithinBudget = workBudget(engineOf(game).session, WORK_LIMITS.preview)
  return game.legalMoves().flatMap(({ uci }) => {
    if (!isWithinBudget()) return []
    let san: string
    try {
      san = game.play(uci).san
    } catch (error) {
      // A pack that fails on this move makes it unplayable, so it wins nothing.
      if (error instanceof RulesError) return []
      throw error
    }
    const wins = game.result()?.winner === mover
    game.undo()
    return wins ? san : []
  })
}
