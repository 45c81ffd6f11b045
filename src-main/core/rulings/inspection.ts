import { inspect } from '@paratype/chess/inspect'
import type { InspectAnswers, InspectRequest } from '../api/inspect-requests'
import type { LiveGame } from '../game/live-game'
import { readTypedMove } from './typed-move'

export function answerInspectRequest(
  request: InspectRequest,
  game: LiveGame,
): InspectAnswers[InspectRequest['type']] {
  const inspection = inspect(game.chess)
  switch (request.type) {
    case 'inspect-move':
      return inspection.move(request.ply, request.search)
    case 'inspect-trial': {
      const { move } = readTypedMove(game.chess.at(request.ply), request.move)
      return inspection.trial(request.ply, move)
    }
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
