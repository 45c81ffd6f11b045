// The requests that the board makes. Their code is there from the start, unlike that of the rest.
import type { Answers, Request } from '../api/requests'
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
      return game.viewAt(request.ply)
    case 'explain-move':
      return game.at().explain(request.move)
    case 'read-move':
      return readTypedMove(game.at(), request.text)
    case 'pack-moves':
      return packMoves(game.at(), request.from)
  }
}
