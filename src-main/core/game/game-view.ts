import { moveNumbering, pointsOf, type Description, type Game, type Move } from '@paratype/chess'
import type { GameView, MomentView, PastView, PlyView, PositionView } from '../api/view'
import type { LiveGame } from './live-game'

export function viewPosition(game: Game): PositionView {
  return {
    description: game.description(),
    points: pointsOf(game),
    pieces: game.pieces(),
    turn: game.turn(),
    checkedSquares: game.checkedSquares(),
    markers: game.markers(),
    statuses: game.statuses(),
    pockets: game.pockets(),
  }
}

function viewMoment(game: Game): MomentView {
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

/** The game as it stood after `ply` moves. */
export function viewPast(live: LiveGame, ply: number): PastView {
  const timeLeft = live.clock?.readingAfter(live.plies.slice(0, ply))
  return { ...viewMoment(live.chess.at(ply)), ...(timeLeft && { timeLeft }) }
}

/** What a move's SAN leaves unsaid. */
function beyondSan(
  { role, from, to, promotion, gate }: Move,
  { canPass, kinds }: Description,
): Partial<PlyView> {
  if (canPass && from === to && !promotion && !gate) return { isPass: true }
  return kinds.some(({ letter }) => letter.startsWith('+'))
    ? { roles: [role, promotion ?? role] }
    : {}
}

export function viewGame(live: LiveGame): GameView {
  const game = live.chess
  const { startFen, startNumber, comment } = live.opened
  const numberOf = moveNumbering(startFen)
  const unsaid = game.history().map((move) => beyondSan(move, game.description()))
  return {
    ...viewMoment(game),
    id: live.id,
    name: live.labels.name ?? null,
    players: live.labels.players,
    comment: comment ?? null,
    variant: live.rules.variant,
    rules: live.rules.infos,
    startNumber: startNumber ?? null,
    legalMoves: game.legalMoves(),
    plies: live.plies.map(({ san, colour, comment, clockMs, nags }, ply) => {
      return { san, number: numberOf(ply).number, colour, comment, clockMs, nags, ...unsaid[ply] }
    }),
    outcome: game.result(),
    checkDetails: game.explainCheck().map(({ text }) => text),
    outcomeDetails: game.explainResult().map(({ text }) => text),
    canUndo: live.canUndo,
    canRedo: live.canRedo,
    copyOf: live.copyOf ?? null,
    seat: live.seat ?? null,
    readOnlyReason: null,
  }
}
