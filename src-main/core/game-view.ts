import type { Game } from '@paratype/chess'
import type { MomentView, PositionView } from './view'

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

export function viewMoment(game: Game): MomentView {
  const history = game.history()
  const last = history.at(-1)
  return {
    ...viewPosition(game),
    fen: game.fen(),
    lastMove: last ? { from: last.from, to: last.to } : null,
    lastMoveMarkers: last?.markers ?? [],
    captured: history.flatMap((move) => move.removed),
  }
}
