import type { Explanation } from '@paratype/chess'
import * as z from 'zod/mini'
import type { LiveGame } from '../live-game'
import { packMoves, type PackMoves } from './pack-moves'

const shortText = z.string().check(z.maxLength(40))

export const rulingRequests = [
  z.strictObject({ type: z.literal('explain-move'), move: shortText }),
  z.strictObject({ type: z.literal('pack-moves'), from: shortText }),
] as const

type RulingRequest = z.infer<(typeof rulingRequests)[number]>

export interface RulingAnswers {
  'explain-move': Explanation
  'pack-moves': PackMoves
}

export function answerRulingRequest(
  request: RulingRequest,
  game: LiveGame,
): RulingAnswers[RulingRequest['type']] {
  switch (request.type) {
    case 'explain-move':
      return game.at().explain(request.move)
    case 'pack-moves':
      return packMoves(game.at(), request.from)
  }
}
