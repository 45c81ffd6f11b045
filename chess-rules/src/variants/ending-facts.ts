import { given, type ChessFact } from '../vocabulary/facts'
import { COLOURS, type Role } from '../vocabulary/types'
import { DEFAULT_VARIANT, type Value, type Variant } from '../vocabulary/variant'
import { isUnique, rolesWith } from './piece-facts'
import { startOf } from './start'

const TIMES = 'no one two three four five six seven eight nine'.split(' ')

const USUAL_VALUES = { checkmate: 'loss', stalemate: 'draw', repetition: 'draw' } as const

function valueFacts(ending: keyof typeof USUAL_VALUES, value: Value): ChessFact[] {
  if (value === USUAL_VALUES[ending]) return []
  return COLOURS.flatMap((colour, i) => {
    const winner = { win: colour, loss: COLOURS[1 - i] ?? '', draw: 'none' }[value]
    return given('endingValue', { ending, colour, winner })
  })
}

function limitFacts(variant: Variant): ChessFact[] {
  const { moveLimit: moves, repetitions: count } = variant
  const resetting = new Set(COLOURS.flatMap((colour) => rolesWith(variant, 'resetsCount', colour)))
  const without = ['no capture', ...[...resetting].map((role) => `no ${role} move`)].join(' and ')
  const limit = { moves, without, reason: moves === 50 ? 'fifty-moves' : 'move-limit' }
  const reason = count === 3 ? 'threefold-repetition' : 'repetition'
  return [
    ...(moves > 0 ? given('moveLimit', limit) : []),
    ...(count > 0 ? given('repetitionLimit', { count, times: TIMES[count] ?? '', reason }) : []),
  ]
}

/** Too little material is a draw only where it is certain that nobody can win with it. */
function materialFacts(variant: Variant): ChessFact[] {
  const { pieces, files, ranks, stalemate, repetition, extinction = [], bareKingLoses } = variant
  const [white, black] = COLOURS.map((colour) => rolesWith(variant, 'royal', colour).join())
  const royal = Object.entries(pieces).find(([role]) => role === white && role === black)?.[1]
  if (!royal || royal.region || royal.promotes || repetition !== 'draw' || extinction.length > 0)
    return []

  const others = (...roles: Role[]): Role[] => Object.keys(pieces).filter((r) => !roles.includes(r))
  const isUsual = (role: Role, moves: string): boolean =>
    pieces[role] === undefined || (pieces[role].moves === moves && !pieces[role].promotes)
  // Royal pieces that attack each other alike can give no check, and a usual king stalemates none.
  const isMutual = typeof royal.moves === 'string' && /^[A-Z\d]*$/.test(royal.moves)
  const hasRoom = Math.min(files, ranks) > 2 && startOf(variant).holes.length === 0
  const isAlone = COLOURS.every((colour) => isUnique(variant, white ?? '', colour))
  const isUsualKing = royal.moves === 'K' && hasRoom && isAlone && !variant.facingKings
  const isCertain = isMutual && stalemate === 'draw' && variant.checkmate !== 'win'
  const hasUsualMinors =
    isUsualKing && isCertain && !bareKingLoses && isUsual('knight', 'N') && isUsual('bishop', 'B')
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
  const { perpetualCheckLoses, bareKingLoses, extinction = [] } = variant
  return [
    ...valueFacts('checkmate', variant.checkmate),
    ...valueFacts('stalemate', variant.stalemate),
    ...valueFacts('repetition', variant.repetition),
    ...limitFacts(variant),
    ...materialFacts(variant),
    ...COLOURS.flatMap((colour) => [
      ...(perpetualCheckLoses ? given('perpetualCheckLoses', { colour }) : []),
      ...(bareKingLoses ? given('bareKingLoses', { colour }) : []),
      ...given('vital', ...extinction.map((role) => ({ role, colour }))),
    ]),
  ]
}
