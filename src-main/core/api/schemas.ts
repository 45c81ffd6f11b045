import * as z from 'zod/mini'

/** An id becomes a file name, so it can hold nothing that means something in a path. */
export const gameIdSchema = z.string().check(z.regex(/^[a-z0-9][a-z0-9-]{0,63}$/))

export const MAX_NAME_LENGTH = 200
export const nameSchema = z.string().check(z.maxLength(MAX_NAME_LENGTH))
export const playersSchema = z.strictObject({
  white: z.nullable(nameSchema),
  black: z.nullable(nameSchema),
})

/** What the player sets in the window. */
export const preferencesSchema = z.strictObject({
  sound: z.boolean(),
  board: z.enum(['brown', 'green', 'blue', 'grey']),
  coordinates: z.boolean(),
  autoFlip: z.boolean(),
  /** Who plays new games at one board. */
  players: playersSchema,
  /** What an opponent in a room is told. */
  name: z.nullable(nameSchema),
})
export type Preferences = z.infer<typeof preferencesSchema>

/** What one player in a room can offer the other. */
export const proposalSchema = z.enum(['draw', 'takeback', 'rematch'])
export type Proposal = z.infer<typeof proposalSchema>

const DAY_MS = 24 * 60 * 60 * 1000

export const timeControlSchema = z.object({
  initialMs: z.int().check(z.minimum(1000), z.maximum(DAY_MS)),
  incrementMs: z.int().check(z.nonnegative(), z.maximum(DAY_MS)),
})
export type TimeControl = z.infer<typeof timeControlSchema>

/** The rules say what is wrong with one that is merely too long to be a FEN. */
export const fenSchema = z.string().check(z.maxLength(10_000))

const ruleIdsSchema = z.readonly(z.array(z.string()))

/** A variant, presets and installed packs by ID, and which start to take if the rules have many. */
export const rulesChoiceSchema = z.strictObject({
  /** A built-in one. The default is the one that a pack declares, or else chess. */
  variant: z.optional(z.string()),
  presets: ruleIdsSchema,
  packs: ruleIdsSchema,
  startNumber: z.optional(z.int()),
})
export type RulesChoice = z.infer<typeof rulesChoiceSchema>

/** The rules screen as the player left it. */
export const rulesDraftSchema = z.object({
  /** Tells which game was on the board. With another there, the screen starts from that one's rules. */
  basis: z.string(),
  choice: rulesChoiceSchema,
  /** Presets and packs that were on, and wait for a variant that they suit. */
  waiting: ruleIdsSchema,
  /** The rules of the last few games that were started here, the latest first. */
  recent: z.optional(z.readonly(z.array(rulesChoiceSchema))),
})
export type RulesDraft = z.infer<typeof rulesDraftSchema>

/** A payload comes from another process, so it is checked in the core, for every platform. */
export function parsePayload<Payload>(schema: z.ZodMiniType<Payload>, payload: unknown): Payload {
  const parsed = schema.safeParse(payload)
  if (parsed.success) return parsed.data
  throw new Error(`The request was not understood: ${describeMismatch(parsed.error)}.`)
}

/** Names the first field at fault. zod's own sentences would cost the bundle a locale. */
export function describeMismatch({ issues: [issue] }: z.core.$ZodError): string {
  if (!issue?.path.length) return 'it has the wrong shape'
  return `"${issue.path.map(String).join('.')}" is missing or invalid`
}
