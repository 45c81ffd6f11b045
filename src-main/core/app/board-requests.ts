// The requests that the board makes. Their code is there from the start, unlike that of the rest.
import type { Answers, Request } from '../api/requests'
import { viewPast } from '../game/game-view'
import type { LiveGame } from '../game/live-game'
import { packMoves } from '../rulings/pack-moves'
import { readTypedMove } from '../rulings/typed-move'

const TYPES = ['moment', 'explain-move', 'read-move', 'pack-moves'] as const

export type BoardRequest = Extract<Request, { type: (typeof TYPES)[number] }>

export const isBoardRequest = (request: Request): request is BoardRequest =>
  TYPES.some((type) => type === request.type)

export function answerBoardRequest(
  request: BoardRequest,
  game: LiveGame,
): Answers[BoardRequest['type']] {
  switch (request.type) {
    case 'moment':
      return viewPast(game, request.ply)
    case 'explain-move':
      return game.chess.explain(request.move)
    case 'read-move':
      return readTypedMove(game.chess, request.text)
    case 'pack-moves':
      return packMoves(game.chess, request.from)
  }
}
