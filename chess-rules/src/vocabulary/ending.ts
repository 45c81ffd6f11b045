import * as z from 'zod/mini'

export const colourFormat = z.enum(['white', 'black'])

/** `null` is a draw. */
const winner = z.nullable(colourFormat)

/** An end of the game that is not a move, as `Game.end`, files and the other player give it. */
export const endingFormat = z.discriminatedUnion('type', [
  z.object({ type: z.literal('resignation'), by: colourFormat }),
  // With `winner`, the flag has been ruled on already, and the rules do not judge it again.
  z.object({ type: z.literal('time'), by: colourFormat, winner: z.optional(winner) }),
  z.object({ type: z.literal('agreement') }),
  // `by` has left the game, and the other side has claimed the win or a draw.
  z.object({ type: z.literal('abandonment'), by: colourFormat, winner }),
  // A result from a file that gives no reason for it.
  z.object({ type: z.literal('declared'), winner }),
])

export type Ending = Readonly<z.infer<typeof endingFormat>>
