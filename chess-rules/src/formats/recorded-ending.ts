import type { Game } from '../game/game'
import type { Ending } from '../vocabulary/ending'
import type { Colour } from '../vocabulary/types'

/**
 * Ends a game that is being replayed. A flag stands as it was ruled at the time, even if today's
 * rules would judge the material otherwise. Gives the ending that says so.
 */
export function endAsRecorded(
  game: Game,
  ending: Ending,
  winner: Colour | null | undefined,
): Ending {
  game.end(ending)
  if (ending.type !== 'time' || winner === undefined) return ending
  if (winner === ending.by || winner === game.result()?.winner) return ending
  game.undo()
  const ruled = { ...ending, winner }
  game.end(ruled)
  return ruled
}
