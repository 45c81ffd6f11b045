import type { Game } from '@paratype/chess'
import type { GameView, MomentView, PositionView } from '../api/view'
import type { Save } from '../saves/save-format'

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

/** What a playable game's view takes from its position and its labels. */
export function viewGame(
  game: Game,
  save: Save,
): Omit<GameView, 'rules' | 'plies' | 'canUndo' | 'canRedo' | 'copyOf'> {
  return {
    ...viewMoment(game),
    id: save.id,
    name: save.name ?? null,
    players: save.players,
    comment: save.comment ?? null,
    startNumber: save.startNumber ?? null,
    legalMoves: game.legalMoves(),
    outcome: game.result(),
    checkDetails: game.explainCheck().map(({ text }) => text),
    outcomeDetails: game.explainResult().map(({ text }) => text),
    seat: save.seat ?? null,
    readOnlyReason: null,
  }
}
