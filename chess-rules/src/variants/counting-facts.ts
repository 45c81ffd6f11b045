import { given, type ChessFact } from '../vocabulary/facts'
import type { Variant } from '../vocabulary/variant'
import { alike, pawnsOf, rolesWhere } from './kinds'
import { ofRoles } from './stating'

/** Against a bare king: how the stronger side's piece moves, how many it has, and the moves that it gets. */
type Step = readonly [moves: string, atLeast: number, limit: number]

const [ROOK, KHON, KNIGHT] = ['R', 'FfW', 'N']

const THAI_STEPS: readonly Step[] = [
  [ROOK, 2, 8],
  [ROOK, 1, 16],
  [KHON, 2, 22],
  [KNIGHT, 2, 32],
  [KHON, 1, 44],
  ['', 0, 64],
]

export const COUNTS = {
  makruk: {
    boardMoves: 64,
    boardMost: 144,
    waitsForPawns: true,
    startsAtPieces: true,
    steps: THAI_STEPS,
  },
  cambodian: {
    boardMoves: 63,
    boardMost: 3,
    waitsForPawns: false,
    startsAtPieces: true,
    steps: THAI_STEPS.map(([moves, atLeast, limit]): Step => [moves, atLeast, limit - 1]),
  },
  asean: {
    boardMoves: 0,
    boardMost: 0,
    waitsForPawns: true,
    startsAtPieces: false,
    steps: [
      [ROOK, 1, 16],
      [KHON, 1, 44],
      [KNIGHT, 1, 64],
    ] as readonly Step[],
  },
} as const

export function countingFacts(variant: Variant): ChessFact[] {
  if (!variant.counting) return []
  const { steps, ...terms } = COUNTS[variant.counting]
  const sortThatMoves = (betza: string): string =>
    alike(
      variant,
      rolesWhere(variant, ({ moves, royal }) => moves === betza && !royal)[0] ?? '',
    )[0] ?? ''
  return [
    ...given('counting', terms),
    ...given(
      'countStep',
      ...steps.map(([betza, atLeast, moves]) => ({ sort: sortThatMoves(betza), atLeast, moves })),
    ),
    ...ofRoles('countedPawn', pawnsOf(variant)),
  ]
}
