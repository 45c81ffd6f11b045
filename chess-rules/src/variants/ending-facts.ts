import { given, type ChessFact } from '../vocabulary/facts'
import { COLOURS, type Colour, type Role } from '../vocabulary/types'
import {
  DEFAULT_VARIANT,
  forSide,
  type BySide,
  type Value,
  type Variant,
} from '../vocabulary/variant'
import { faceOf, hasWalls, isUnique, rolesWith } from './kinds'
import { startOf } from './start'

const TIMES = 'no one two three four five six seven eight nine'.split(' ')

export const winnerBy = (value: Value, colour: Colour): string =>
  ({ win: colour, loss: colour === 'white' ? 'black' : 'white', draw: 'none' })[value]

const valueFacts = (ending: string, value: BySide<Value>, usual: Value): ChessFact[] =>
  value === usual
    ? []
    : COLOURS.flatMap((colour) =>
        given('endingValue', { ending, colour, winner: winnerBy(forSide(value, colour), colour) }),
      )

function limitFacts(variant: Variant): ChessFact[] {
  const { moveLimit: moves, repetitions: count } = variant
  const resetting = new Set(COLOURS.flatMap((colour) => rolesWith(variant, 'resetsCount', colour)))
  const without = ['no capture', ...[...resetting].map((role) => `no ${role} move`)].join(' and ')
  const limit = { moves, without, reason: moves === 50 ? 'fifty-moves' : 'move-limit' }
  const reason = count === 3 ? 'threefold-repetition' : 'repetition'
  return [
    ...(moves > 0 ? given('moveLimit', limit) : []),
    ...(count > 0
      ? given('repetitionLimit', { count, times: TIMES[count] ?? String(count), reason })
      : []),
  ]
}

/** Whether a few pieces could win, or come back, in some way that they cannot in chess. */
function hasOtherWays(variant: Variant): boolean {
  const { repetition, extinction, flag, checks, capturesToPocket, blast, noFleeing, castling } =
    variant
  const isBareKing =
    extinction && extinction.kinds === 'all' && extinction.left === 1 && extinction.answerable
  return Boolean(
    repetition !== 'draw' ||
    (extinction && !isBareKing) ||
    [flag, checks, capturesToPocket, blast, noFleeing, variant.bikjang, variant.toAndFroLoses].some(
      Boolean,
    ) ||
    (castling && castling.wins) ||
    ['pieces', 'points'].includes(variant.tieBreak || '') ||
    hasWalls(variant),
  )
}

/** Too little material is a draw only where it is certain that nobody can win with it. */
function materialFacts(variant: Variant): ChessFact[] {
  const { pieces, files, ranks, stalemate, extinction } = variant
  const [white, black] = COLOURS.map((colour) => rolesWith(variant, 'royal', colour).join())
  const royal = Object.entries(pieces).find(([role]) => role === white && role === black)?.[1]
  if (
    !royal ||
    royal.region ||
    royal.promotes ||
    faceOf(variant, white ?? '') ||
    hasOtherWays(variant)
  )
    return []

  const others = (...roles: Role[]): Role[] => Object.keys(pieces).filter((r) => !roles.includes(r))
  const isUsual = (role: Role, moves: string): boolean =>
    pieces[role] === undefined ||
    (pieces[role].moves === moves && !pieces[role].promotes && !faceOf(variant, role))
  // Royal pieces that attack each other alike can give no check, and a usual king stalemates none.
  const isMutual = typeof royal.moves === 'string' && /^[A-Z\d]*$/.test(royal.moves)
  const hasRoom = Math.min(files, ranks) > 2 && startOf(variant).holes.length === 0
  const isAlone = COLOURS.every((colour) => isUnique(variant, white ?? '', colour))
  const isUsualKing = royal.moves === 'K' && hasRoom && isAlone && !variant.facingKings
  const isCertain = isMutual && stalemate === 'draw' && variant.checkmate !== 'win'
  const hasUsualMinors =
    isUsualKing && isCertain && !extinction && isUsual('knight', 'N') && isUsual('bishop', 'B')
  const heavy = others(white ?? '', 'pawn', 'knight', 'bishop')
  return [
    ...(isCertain || isUsualKing
      ? given('bareRoyalsDraw', { commoners: others(white ?? ''), isCertain })
      : []),
    ...(hasUsualMinors ? given('minorPiecesDraw', { heavy }) : []),
    ...(variant.id === DEFAULT_VARIANT ? given('fideMaterial', { heavy }) : []),
  ]
}

export function endingFacts(variant: Variant): ChessFact[] {
  const { checkmate, stalemate, repetition } = variant
  const isCounted = stalemate === 'fewer-pieces-win' || stalemate === 'more-pieces-win'
  return [
    ...valueFacts('checkmate', checkmate, 'loss'),
    ...valueFacts('stalemate', isCounted ? 'draw' : stalemate, 'draw'),
    ...valueFacts('repetition', repetition, 'draw'),
    ...limitFacts(variant),
    ...materialFacts(variant),
  ]
}
