// The inspector's questions about the engine behind the game on the board.
import type { Inspection } from '@paratype/chess/inspect'
import * as z from 'zod/mini'
import { lookingBack } from './place'

const ply = z.int().check(z.nonnegative())
const text = z.string().check(z.maxLength(300))

export const inspectRequests = [
  z.strictObject({ type: z.literal('inspect-move'), ply, ...lookingBack, search: text }),
  z.strictObject({ type: z.literal('inspect-trial'), ply, ...lookingBack, move: text }),
  z.strictObject({
    type: z.literal('inspect-facts'),
    ply,
    ...lookingBack,
    square: z.nullable(text),
    search: text,
  }),
  z.strictObject({
    type: z.literal('inspect-support'),
    ...lookingBack,
    fact: z.strictObject({ ply, firing: z.optional(ply), attr: text, value: z.unknown() }),
  }),
  z.strictObject({ type: z.literal('inspect-productions'), ply, ...lookingBack, search: text }),
  z.strictObject({ type: z.literal('inspect-network'), ply, ...lookingBack, scope: text }),
] as const

export type InspectRequest = z.infer<(typeof inspectRequests)[number]>

export type InspectAnswers = {
  [Question in keyof Inspection as `inspect-${Question}`]: ReturnType<Inspection[Question]>
}

export const isInspectRequest = (request: { type: string }): request is InspectRequest =>
  request.type.startsWith('inspect-')
