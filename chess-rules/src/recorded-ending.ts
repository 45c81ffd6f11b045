import * as z from 'zod/mini'
import type { Game } from './game'
import type { Colour, Ending } from './types'

const colour = z.enum(['white', 'black'])

export const endingFormat = z.discriminatedUnion('type', [
  z.object({ type: z.literal('resignation'), by: colour }),
  z.object({ type: z.literal('time'), by: colour, winner: z.optional(z.nullable(colour)) }),
  z.object({ type: z.literal('agreement') }),
  z.object({ type: z.literal('abandonment'), by: colour, winner: z.nullable(colour) }),
  z.object({ type: z.literal('declared'), winner: z.nullable(colour) }),
])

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
