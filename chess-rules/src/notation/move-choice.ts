import { letterOf, roleOf, type Equipment } from '../vocabulary/equipment'
import { IllegalMoveError, quoted } from '../vocabulary/errors'
import type { Move, Role } from '../vocabulary/types'
import { articleOf } from './article'
import { fits, makeSan, parseMove, wingOf, type Written } from './san'

export interface Choices {
  readonly equipment: Equipment
  readonly legal: readonly Move[]
  readonly castles: (move: Move) => boolean
  /** Why the rules offer no such move. */
  readonly objection: (written: Written) => string
  /** Why a move that may be played may not promote like this, if a production says. */
  readonly promotionObjection: (move: Move) => string | undefined
}

function matching(written: Written, { legal, castles }: Choices): Move[] {
  if (written.wing) return legal.filter((move) => castles(move) && wingOf(move) === written.wing)
  return legal.filter((move) => fits(written, move) && (written.coordinates || !castles(move)))
}

/** What a piece that must promote becomes if the move does not say: a queen, or its only choice. */
function usualPromotion(routes: readonly Move[], equipment: Equipment): Role | null {
  const choices = routes.map(({ promotion }) => promotion)
  if (choices.includes(null)) return null
  const queen = roleOf(equipment, 'Q') ?? null
  return choices.includes(queen) ? queen : choices.length === 1 ? (choices[0] ?? null) : null
}

/** The one legal move that a text names. Nothing is guessed. */
export function chooseMove(text: string, choices: Choices): Move {
  if (typeof text !== 'string')
    throw new IllegalMoveError('A move is text, such as "e2e4" or "Nf3".')
  const written = parseMove(text, choices.equipment)
  if (written === null) {
    throw new IllegalMoveError(`${quoted(text)} is not a move. Write it like e4, Nf3, O-O or e2e4.`)
  }
  const routes = matching(written, choices)
  const [first] = routes
  if (!first)
    throw new IllegalMoveError(`${quoted(text)} is illegal. ${choices.objection(written)}`)

  const promotes = routes.some(({ promotion }) => promotion !== null)
  const { equipment } = choices
  const usual = promotes ? usualPromotion(routes, equipment) : null
  const wanted = written.promotion ?? (written.coordinates ? usual : null)
  const [move, ...rivals] = routes.filter(({ promotion }) => promotion === wanted)
  if (move && rivals.length === 0) return move
  if (move) {
    const context = { equipment, rivals: choices.legal, castles: false, attacks: /x/.test(text) }
    const spellings = [move, ...rivals].map((one) => makeSan(one, context))
    throw new IllegalMoveError(
      `${quoted(text)} is ambiguous: it could be ${spellings.join(' or ')}.`,
    )
  }
  if (wanted === null) {
    const letter = letterOf(equipment, usual ?? first.promotion ?? first.role)
    throw new IllegalMoveError(
      `${quoted(text)} is a promotion. Name the piece, as in ${first.to}=${letter}.`,
    )
  }
  const problem =
    choices.promotionObjection({ ...first, promotion: wanted }) ??
    (promotes
      ? `There is no promotion to ${articleOf(wanted)} ${wanted}.`
      : 'That move does not promote.')
  throw new IllegalMoveError(`${quoted(text)} is illegal. ${problem}`)
}
