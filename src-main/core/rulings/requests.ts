import { probeGame, type Explanation, type PackProbe } from '@paratype/chess'
import * as z from 'zod/mini'
import type { TextFile } from '../api/rules-view'
import type { LiveGame } from '../game/live-game'
import { expectationSchema, labelAt, moveSchema } from './label'
import { packMoves, type PackMoves } from './pack-moves'
import { readTypedMove, type TypedMove } from './typed-move'

export const rulingRequests = [
  z.strictObject({ type: z.literal('explain-move'), move: moveSchema }),
  z.strictObject({ type: z.literal('read-move'), text: moveSchema }),
  z.strictObject({ type: z.literal('pack-moves'), from: z.string() }),
  z.strictObject({ type: z.literal('label-ruling'), ply: z.int(), expected: expectationSchema }),
  z.strictObject({ type: z.literal('probe-game') }),
] as const

type RulingRequest = z.infer<(typeof rulingRequests)[number]>

export interface RulingAnswers {
  'explain-move': Explanation
  'read-move': TypedMove
  'pack-moves': PackMoves
  'label-ruling': TextFile
  'probe-game': readonly PackProbe[]
}

export function answerRulingRequest(
  request: RulingRequest,
  game: LiveGame,
): RulingAnswers[RulingRequest['type']] {
  switch (request.type) {
    case 'explain-move':
      return game.at().explain(request.move)
    case 'read-move':
      return readTypedMove(game.at(), request.text)
    case 'pack-moves':
      return packMoves(game.at(), request.from)
    case 'label-ruling':
      return labelAt(game, request.ply, request.expected)
    case 'probe-game':
      return probeGame(game.at())
  }
}
