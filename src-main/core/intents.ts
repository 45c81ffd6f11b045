import { proposal } from '@paratype/relay'
import * as z from 'zod/mini'
import { colourSchema, gameIdSchema, parsePayload, rulesChoiceSchema } from './schemas'

const typed = z.string().check(z.maxLength(500))

const intentSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), uci: z.string().check(z.maxLength(16)) }),
  z.strictObject({ type: z.literal('undo') }),
  z.strictObject({ type: z.literal('resign'), colour: colourSchema }),
  z.strictObject({ type: z.literal('agree-draw') }),
  // Without rules, it takes those of the current game.
  z.strictObject({ type: z.literal('new-game'), rules: z.optional(rulesChoiceSchema) }),
  z.strictObject({ type: z.literal('open-game'), id: gameIdSchema }),
  // With `continue`, the current game is hosted from where it stands; otherwise a new one.
  z.strictObject({
    type: z.literal('create-room'),
    rules: z.optional(rulesChoiceSchema),
    colour: z.optional(z.enum(['white', 'black', 'random'])),
    continue: z.optional(z.boolean()),
  }),
  // `code` is whatever was typed or pasted, an invite link included.
  z.strictObject({ type: z.literal('join-room'), code: typed, address: z.optional(typed) }),
  z.strictObject({ type: z.literal('leave-room') }),
  z.strictObject({ type: z.literal('propose'), kind: proposal }),
  z.strictObject({ type: z.literal('answer'), accept: z.boolean() }),
  // An empty address clears the setting.
  z.strictObject({ type: z.literal('set-relay'), address: typed }),
  z.strictObject({ type: z.literal('retry-save') }),
  z.strictObject({ type: z.literal('dismiss-notice'), id: z.int() }),
])

/** Something that the player asks for. */
export type Intent = z.infer<typeof intentSchema>

export function parseIntent(payload: unknown): Intent {
  return parsePayload(intentSchema, payload)
}
