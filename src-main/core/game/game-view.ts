import {
  attackedSquares,
  castlingPairs,
  explainAttacks,
  moveNumbering,
  pointsOf,
  type Description,
  type Game,
  type PlayedMove,
} from '@paratype/chess'
import type { GameView, MomentView, PastView, PlyView, PositionView } from '../api/view'
import type { LiveGame } from './live-game'

export function viewPosition(game: Game): PositionView {
  return {
    description: game.description(),
    points: pointsOf(game),
    pieces: game.pieces(),
    neutrals: game.neutrals(),
    turn: game.turn(),
    checkedSquares: game.checkedSquares(),
    attackedSquares: attackedSquares(game),
    castlings: castlingPairs(game),
    markers: game.markers(),
    statuses: game.statuses(),
    pockets: game.pockets(),
  }
}

function viewMoment(game: Game): MomentView {
  const history = game.history()
  const last = history.at(-1)
  const before = history.slice(0, -1)
  const earlier = before.slice(before.findLastIndex(({ continues }) => !continues) + 1)
  return {
    ...viewPosition(game),
    fen: game.fen(),
    prompt: game.prompt(),
    rolls: game.rolls(),
    lastMove: last ? { from: last.from, to: last.to } : null,
    earlierSquares: earlier.flatMap(({ from, to }) => (from ? [from, to] : [to])),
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
export function beyondSan(
  { role, from, to, promotion, gate, isPick, isStrike }: PlayedMove,
  { canPass, kinds }: Description,
): Partial<PlyView> {
  if (isPick) return { pick: role }
  if (canPass && from === to && !promotion && !gate) return { isPass: true }
  const hasFaces = kinds.some(({ letter }) => letter.startsWith('+'))
  return {
    ...(hasFaces && { roles: [role, promotion ?? role] }),
    ...(isStrike && from && { striker: from }),
  }
}

export function viewGame(live: LiveGame): GameView {
  const game = live.chess
  const { startFen, startNumber, comment } = live.opened
  const history = game.history()
  const numberOf = moveNumbering(startFen, history)
  return {
    ...viewMoment(game),
    id: live.id,
    name: live.labels.name ?? null,
    players: live.labels.players,
    comment: comment ?? null,
    variant: live.rules.variant,
    rules: live.rules.infos,
    startNumber: startNumber ?? null,
    isSetUp: live.isSetUp,
    legalMoves: game.legalMoves(),
    openingRolls: live.openingRolls,
    plies: live.plies.map(({ san, colour, continues, comment, clockMs, nags }, ply) => {
      const move = history[ply] as PlayedMove
      return {
        ...{ san, number: numberOf(ply).number, colour, continues, rolls: move.rolls },
        ...{ comment, clockMs, nags, ...beyondSan(move, game.description()) },
      }
    }),
    outcome: game.result(),
    checkDetails: explainAttacks(game).map(({ text }) => text),
    outcomeDetails: game.explainResult().map(({ text }) => text),
    canUndo: live.canUndo,
    canRedo: live.canRedo,
    copyOf: live.copyOf ?? null,
    seat: live.seat ?? null,
    readOnlyReason: null,
  }
}
