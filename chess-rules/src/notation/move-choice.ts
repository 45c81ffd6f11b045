import { IllegalMoveError, quoted } from '../vocabulary/errors'
import type { Move } from '../vocabulary/types'
import { fits, makeSan, parseMove, wingOf, type Written } from './san'

export interface Choices {
  readonly legal: readonly Move[]
  readonly castles: (move: Move) => boolean
  /** Why the rules offer no such move. */
  readonly objection: (written: Written) => string
}

function matching(written: Written, { legal, castles }: Choices): Move[] {
  if (written.wing) return legal.filter((move) => castles(move) && wingOf(move) === written.wing)
  return legal.filter((move) => fits(written, move) && (written.coordinates || !castles(move)))
}

/** The one legal move that a text names. Nothing is guessed. */
export function chooseMove(text: string, choices: Choices): Move {
  if (typeof text !== 'string')
    throw new IllegalMoveError('A move is text, such as "e2e4" or "Nf3".')
  const written = parseMove(text)
  if (written === null) {
    throw new IllegalMoveError(`${quoted(text)} is not a move. Write it like e4, Nf3, O-O or e2e4.`)
  }
  const routes = matching(written, choices)
  const [first] = routes
  if (!first)
    throw new IllegalMoveError(`${quoted(text)} is illegal. ${choices.objection(written)}`)

  const promotes = routes.some(({ promotion }) => promotion !== null)
  const wanted = written.promotion ?? (promotes && written.coordinates ? 'queen' : null)
  const [move, ...rivals] = routes.filter(({ promotion }) => promotion === wanted)
  if (move && rivals.length === 0) return move
  if (move) {
    const context = { rivals: choices.legal, castles: false, attacks: text.includes('x') }
    const spellings = [move, ...rivals].map((one) => makeSan(one, context))
    throw new IllegalMoveError(
      `${quoted(text)} is ambiguous: it could be ${spellings.join(' or ')}.`,
    )
  }
  if (wanted === null) {
    throw new IllegalMoveError(
      `${quoted(text)} is a promotion. Name the piece, as in ${first.to}=Q.`,
    )
  }
  const problem = promotes ? `There is no promotion to a ${wanted}.` : 'That move does not promote.'
  throw new IllegalMoveError(`${quoted(text)} is illegal. ${problem}`)
}
