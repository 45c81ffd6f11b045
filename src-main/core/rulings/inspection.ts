import { inspect } from '@paratype/chess/inspect'
import type { InspectAnswers, InspectRequest } from '../api/inspect-requests'
import type { LiveGame } from '../game/live-game'
import { historyAt } from '../game/variations'
import { readTypedMove } from './typed-move'

export function answerInspectRequest(
  request: InspectRequest,
  game: LiveGame,
): InspectAnswers[InspectRequest['type']] {
  const { chess, ply } = historyAt(game, request)
  const inspection = inspect(chess)
  switch (request.type) {
    case 'inspect-move':
      return inspection.move(ply, request.search)
    case 'inspect-trial': {
      const { move } = readTypedMove(chess.at(ply), request.move)
      return inspection.trial(ply, move)
    }
    case 'inspect-facts':
      return inspection.facts(ply, request.square, request.search)
    case 'inspect-support':
      return inspection.support(request.fact)
    case 'inspect-productions':
      return inspection.productions(ply, request.search)
    case 'inspect-network':
      return inspection.network(ply, request.scope)
  }
}
