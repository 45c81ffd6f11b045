import type { Explanation } from '@paratype/chess'
import * as z from 'zod/mini'
import type { LiveGame } from '../live-game'

export const rulingRequests = [
  z.strictObject({ type: z.literal('explain-move'), move: z.string().check(z.maxLength(40)) }),
] as const

type RulingRequest = z.infer<(typeof rulingRequests)[number]>

export interface RulingAnswers {
  'explain-move': Explanation
}

export function answerRulingRequest(
  request: RulingRequest,
  game: LiveGame,
): RulingAnswers[RulingRequest['type']] {
  return game.at().explain(request.move)
}
