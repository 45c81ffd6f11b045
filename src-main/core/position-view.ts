import type { Game } from '@paratype/chess'
import type { PositionView } from './view'

export function viewPosition(game: Game): PositionView {
  return {
    pieces: game.pieces(),
    turn: game.turn(),
    checkedSquares: game.checkedSquares(),
    markers: game.markers(),
    statuses: game.statuses(),
    pockets: game.pockets(),
  }
}
