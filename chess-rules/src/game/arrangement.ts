// A position while it is being set up. Unlike a FEN it can be impossible, and can hold what its rules lack.
import type { Setup } from '../notation/fen'
import type { Rulebook } from '../packs/rulebook'
import { kindOf, type Description } from '../vocabulary/equipment'
import type { ChessSession } from '../vocabulary/session'
import { isSquare } from '../vocabulary/squares'
import { COLOURS, type Colour, type SquareName } from '../vocabulary/types'
import { readPosition } from './position'
import { squaresWith } from './possible-rights'

export interface Arrangement extends Omit<Setup, 'pockets' | 'castling' | 'checks'> {
  readonly pockets: NonNullable<Setup['pockets']>
  /** The rooks that may castle. A right that the position does not allow waits until it does. */
  readonly castling: readonly SquareName[]
  /** The other pieces that have not moved, where that lets them gate or leap. */
  readonly unmoved: readonly SquareName[]
  readonly checksGiven: Readonly<Record<Colour, number>>
}

export function arrangementIn(rulebook: Rulebook, session: ChessSession): Arrangement {
  const { board, pockets, castling: _, checks, ...rest } = readPosition(rulebook, session)
  const given = (colour: Colour): number =>
    checks ? rulebook.description.checksToWin - checks[colour] : 0
  const castling = squaresWith('castlingRight', session)
  return {
    ...rest,
    board: board.map(({ role, colour, square, promoted }) => ({ role, colour, square, promoted })),
    pockets: pockets ?? [],
    castling,
    unmoved: squaresWith('gateRight', session).filter((square) => !castling.includes(square)),
    checksGiven: { white: given('white'), black: given('black') },
  }
}

/** Whether a captured piece reaches the pocket as something else if it is marked as promoted. */
export const marksPromoted = ({ blank, description }: Rulebook): boolean =>
  description.pocketRoles !== null &&
  !description.hasReserves &&
  blank.values('demotesTo').length > 0

function fittingSteps({ made, owed }: Arrangement, rulebook: Rulebook): Partial<Setup> {
  const isPick = (name: string): boolean =>
    rulebook.blank.values('pickStep').some(({ pick }) => pick === name)
  const fits = rulebook.description.conventions.includes('turns') && owed.every(isPick)
  return fits ? { made, owed } : { made: 0, owed: [] }
}

function fittingChecks({ checksGiven }: Arrangement, description: Description): Setup['checks'] {
  if (!description.conventions.includes('check-counts')) return null
  const [white = 0, black = 0] = COLOURS.map((colour) =>
    Math.min(checksGiven[colour], description.checksToWin),
  )
  return { white, black, counts: 'given' }
}

/** What some rules have a place for, as yet with no right to castle or to capture en passant. */
export function fittingSetup(arrangement: Arrangement, rulebook: Rulebook): Setup {
  const { description } = rulebook
  const { pocketRoles, neutrals = [], holes } = description
  const taken = new Set(holes)
  const takesItsSquare = ({ square }: { readonly square: SquareName }): boolean =>
    isSquare(square, description) && !taken.has(square) && !!taken.add(square)
  const hasMarks = marksPromoted(rulebook)
  return {
    ...arrangement,
    board: arrangement.board
      .filter((piece) => kindOf(description, piece.role) && takesItsSquare(piece))
      .map((piece) => ({ ...piece, promoted: piece.promoted && hasMarks })),
    neutrals: arrangement.neutrals.filter(
      (one) => neutrals.some(({ role }) => role === one.role) && takesItsSquare(one),
    ),
    pockets: pocketRoles && arrangement.pockets.filter(({ role }) => kindOf(description, role)),
    castling: '',
    enPassant: [],
    checks: fittingChecks(arrangement, description),
    ...fittingSteps(arrangement, rulebook),
  }
}
