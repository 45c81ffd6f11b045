import * as z from 'zod/mini'

const count = z.int().check(z.nonnegative())

/** Leaves a line before its step `ply`, counted from the start of the game, for that step's variation `index`. */
const forkSchema = z.strictObject({ ply: count, index: count })

/** A position in a game or its variations: after `ply` steps of the line that the forks lead to. */
export const placeSchema = z.strictObject({
  forks: z._default(z.array(forkSchema), []),
  ply: count,
})

export type Fork = z.infer<typeof forkSchema>
export type Place = z.infer<typeof placeSchema>

/** For a request about the board while it looks back. Without it, the request is about the present. */
export const lookingBack = { at: z.optional(placeSchema) }
