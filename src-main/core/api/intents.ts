import { colourFormat } from '@paratype/chess'
import * as z from 'zod/mini'
import { placeSchema } from './place'
import {
  fenSchema,
  gameIdSchema,
  nameSchema,
  parsePayload,
  playersSchema,
  preferencesSchema,
  proposalSchema,
  rulesChoiceSchema,
  timeControlSchema,
} from './schemas'

const typed = z.string().check(z.maxLength(500))

const uci = z.string().check(z.maxLength(16))

const count = z.int().check(z.nonnegative())

/** What is left out stays as in the current game. */
const nextGame = {
  rules: z.optional(rulesChoiceSchema),
  timeControl: z.optional(z.nullable(timeControlSchema)),
  /** A position that was set up. Without one, the game has the rules' own start. */
  fen: z.optional(fenSchema),
}

const intentSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), uci }),
  z.strictObject({
    type: z.literal('premove'),
    uci: z.nullable(uci),
    // As a player types it, to be read once its turn has come.
    isTyped: z.optional(z.boolean()),
  }),
  z.strictObject({ type: z.literal('undo') }),
  z.strictObject({ type: z.literal('redo') }),
  z.strictObject({ type: z.literal('pause-clock'), paused: z.boolean() }),
  z.strictObject({ type: z.literal('resign'), colour: colourFormat }),
  z.strictObject({ type: z.literal('agree-draw') }),
  z.strictObject({ type: z.literal('new-game'), ...nextGame }),
  z.strictObject({ type: z.literal('play-from'), ...placeSchema.shape }),
  z.strictObject({ type: z.literal('add-to-variation'), at: placeSchema, uci }),
  // Takes back the step that led to `at`.
  z.strictObject({ type: z.literal('undo-in-variation'), at: placeSchema }),
  z.strictObject({ type: z.literal('import-game'), index: count }),
  z.strictObject({ type: z.literal('open-game'), id: gameIdSchema }),
  z.strictObject({ type: z.literal('take-over') }),
  // An empty name clears it. What is left out stays as it is.
  z.strictObject({
    type: z.literal('label-game'),
    id: gameIdSchema,
    name: z.optional(nameSchema),
    players: z.optional(z.partial(playersSchema)),
  }),
  z.strictObject({ type: z.literal('delete-game'), id: gameIdSchema }),
  z.strictObject({ type: z.literal('restore-game'), id: gameIdSchema }),
  // With `continue`, the current game is hosted from where it stands, in its own room if it has one.
  z.strictObject({
    type: z.literal('create-room'),
    ...nextGame,
    colour: z.optional(z.enum(['white', 'black', 'random'])),
    continue: z.optional(z.boolean()),
  }),
  // `code` is whatever was typed or pasted, an invite link included.
  z.strictObject({ type: z.literal('join-room'), code: typed, address: z.optional(typed) }),
  z.strictObject({ type: z.literal('cancel-arrival') }),
  z.strictObject({ type: z.literal('free-seat') }),
  z.strictObject({ type: z.literal('leave-room') }),
  z.strictObject({ type: z.literal('propose'), kind: proposalSchema }),
  z.strictObject({ type: z.literal('answer'), accept: z.boolean() }),
  z.strictObject({ type: z.literal('withdraw-offer') }),
  z.strictObject({ type: z.literal('claim'), result: z.enum(['win', 'draw']) }),
  // An empty address clears the setting.
  z.strictObject({ type: z.literal('set-relay'), address: typed }),
  z.strictObject({ type: z.literal('set-preferences'), changes: z.partial(preferencesSchema) }),
  z.strictObject({ type: z.literal('retry-save') }),
  z.strictObject({ type: z.literal('dismiss-notice'), id: z.int() }),
])

/** Something that the player asks for. */
export type Intent = z.infer<typeof intentSchema>

export function parseIntent(payload: unknown): Intent {
  return parsePayload(intentSchema, payload)
}
