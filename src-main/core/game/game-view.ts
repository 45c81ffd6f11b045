import {
  attackedSquares,
  castlingPairs,
  explainAttacks,
  pointsOf,
  type Game,
} from '@paratype/chess'
import type { Place } from '../api/place'
import type { GameView, MomentView, PastView, PositionView } from '../api/view'
import type { LiveGame } from './live-game'
import { viewPlies } from './ply-views'
import { chessAt } from './variations'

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

/** The game as it stood at a place. In a variation, the clocks stay as they were where it began. */
export function viewPast(live: LiveGame, at: Place): PastView {
  const game = chessAt(live, at)
  const timeLeft = live.clock?.readingAfter(live.plies.slice(0, at.forks[0]?.ply ?? at.ply))
  return {
    ...viewMoment(game),
    legalMoves: live.canVary ? game.legalMoves() : [],
    result: game.result(),
    ...(timeLeft && { timeLeft }),
  }
}

export function viewGame(live: LiveGame): GameView {
  const game = live.chess
  const { startNumber, comment } = live.opened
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
    plies: viewPlies(live),
    outcome: game.result(),
    checkDetails: explainAttacks(game).map(({ text }) => text),
    outcomeDetails: game.explainResult().map(({ text }) => text),
    canUndo: live.canUndo,
    canRedo: live.canRedo,
    canVary: live.canVary,
    copyOf: live.copyOf ?? null,
    seat: live.seat ?? null,
    readOnlyReason: null,
  }
}
