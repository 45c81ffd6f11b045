import { inspect, type Inspection } from '@paratype/chess/inspect'
import * as z from 'zod/mini'
import type { LiveGame } from '../game/live-game'

const ply = z.int().check(z.nonnegative())
const text = z.string().check(z.maxLength(300))

export const inspectRequests = [
  z.strictObject({ type: z.literal('inspect-move'), ply, search: text }),
  z.strictObject({ type: z.literal('inspect-facts'), ply, square: z.nullable(text), search: text }),
  z.strictObject({
    type: z.literal('inspect-support'),
    fact: z.strictObject({ ply, firing: z.optional(ply), attr: text, value: z.unknown() }),
  }),
  z.strictObject({ type: z.literal('inspect-productions'), ply, search: text }),
  z.strictObject({ type: z.literal('inspect-network'), ply, scope: text }),
] as const

export type InspectRequest = z.infer<(typeof inspectRequests)[number]>

export type InspectAnswers = {
  [Question in keyof Inspection as `inspect-${Question}`]: ReturnType<Inspection[Question]>
}

export const isInspectRequest = (request: { type: string }): request is InspectRequest =>
  request.type.startsWith('inspect-')

export function answerInspectRequest(
  request: InspectRequest,
  game: LiveGame,
): InspectAnswers[InspectRequest['type']] {
  const inspection = inspect(game.at())
  switch (request.type) {
    case 'inspect-move':
      return inspection.move(request.ply, request.search)
    case 'inspect-facts':
      return inspection.facts(request.ply, request.square, request.search)
    case 'inspect-support':
      return inspection.support(request.fact)
    case 'inspect-productions':
      return inspection.productions(request.ply, request.search)
    case 'inspect-network':
      return inspection.network(request.ply, request.scope)
  }
}
