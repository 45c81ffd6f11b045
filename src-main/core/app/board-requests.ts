// The requests that the board makes. Their code is there from the start, unlike that of the rest.
import { candidatesBetween, type Game } from '@paratype/chess'
import type { Answers, Request } from '../api/requests'
import type { TypedMove } from '../api/ruling-requests'
import { viewPast } from '../game/game-view'
import type { LiveGame } from '../game/live-game'
import { chessAt } from '../game/variations'
import { packMoves } from '../rulings/pack-moves'
import { readTypedMove } from '../rulings/typed-move'

const TYPES = ['moment', 'explain-move', 'read-move', 'pack-moves', 'premove-choices'] as const

export type BoardRequest = Extract<Request, { type: (typeof TYPES)[number] }>

export const isBoardRequest = (request: Request): request is BoardRequest =>
  TYPES.some((type) => type === request.type)

/** Gives the move in UCI, by which the window finds it among the variations. */
function readInPast(chess: Game, text: string): TypedMove {
  const read = readTypedMove(chess, text)
  if (!read.legal) return read
  const { uci } = chess.play(read.move)
  chess.undo()
  return { ...read, move: uci }
}

export function answerBoardRequest(
  request: BoardRequest,
  game: LiveGame,
): Answers[BoardRequest['type']] {
  switch (request.type) {
    case 'moment':
      return viewPast(game, request)
    case 'explain-move':
      return chessAt(game, request.at).explain(request.move)
    case 'read-move':
      return request.at
        ? readInPast(chessAt(game, request.at), request.text)
        : readTypedMove(game.chess, request.text)
    case 'pack-moves':
      return packMoves(chessAt(game, request.at), request.from)
    case 'premove-choices':
      return candidatesBetween(game.chess, request.from, request.to)
  }
}
