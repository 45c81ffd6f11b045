import * as z from 'zod/mini'
import { colourSchema, gameIdSchema, parsePayload, rulesChoiceSchema } from './schemas'

const intentSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), uci: z.string().check(z.maxLength(16)) }),
  z.strictObject({ type: z.literal('undo') }),
  z.strictObject({ type: z.literal('resign'), colour: colourSchema }),
  z.strictObject({ type: z.literal('agree-draw') }),
  // Without rules, it takes those of the current game.
  z.strictObject({ type: z.literal('new-game'), rules: z.optional(rulesChoiceSchema) }),
  z.strictObject({ type: z.literal('open-game'), id: gameIdSchema }),
  z.strictObject({ type: z.literal('retry-save') }),
  z.strictObject({ type: z.literal('dismiss-notice'), id: z.int() }),
])

/** Something that the player asks for. */
export type Intent = z.infer<typeof intentSchema>

export function parseIntent(payload: unknown): Intent {
  return parsePayload(intentSchema, payload)
}
