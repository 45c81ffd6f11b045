import { kindOf, letterOf, roleOf, type Equipment } from '../vocabulary/equipment'
import { IllegalMoveError, quoted } from '../vocabulary/errors'
import type { Move, Role, Wing } from '../vocabulary/types'
import { articleOf } from './article'
import { makeSan } from './san'
import { fits, parseMove, type Written } from './written'

export interface Choices {
  readonly equipment: Equipment
  readonly legal: readonly Move[]
  /** `null` for a move that does not castle. */
  readonly wingOf: (move: Move) => Wing | null
  /** Why the rules offer no such move. */
  readonly objection: (written: Written) => string
  /** Why a move that may be played may not promote, stay or gate like this, if a production says. */
  readonly promotionObjection: (move: Move, written: Written) => string | undefined
}

export class AmbiguousMoveError extends IllegalMoveError {
  constructor(
    message: string,
    readonly moves: readonly Move[],
  ) {
    super(message)
  }
}

function matching(written: Written, { legal, wingOf }: Choices): Move[] {
  const { wing, pass, coordinates, fromFile, fromRank } = written
  if (pass) return legal.filter((move) => move.from === move.to && !move.promotion && !wingOf(move))
  if (!wing) return legal.filter((move) => fits(written, move) && (coordinates || !wingOf(move)))
  return legal.filter(
    (move) => wingOf(move) === wing && (!fromFile || move.from === fromFile + fromRank),
  )
}

/** What a piece that must promote becomes if the move does not say: a queen, or its only choice. */
function usualPromotion(routes: readonly Move[], equipment: Equipment): Role | null {
  const choices = routes.map(({ promotion }) => promotion)
  // Where a sign says that a piece turns over, the lack of one says that it does not.
  if (choices.includes(null) || routes.every(({ uci }) => /[-+]$/.test(uci))) return null
  const queen = roleOf(equipment, 'Q') ?? null
  return choices.includes(queen) ? queen : choices.length === 1 ? (choices[0] ?? null) : null
}

/** Of the moves between the squares that a text names, those that promote or gate as it says. */
function narrowed(routes: readonly Move[], written: Written, equipment: Equipment): Move[] {
  const { drop, turn, gate, promotion, coordinates } = written
  if (drop) return [...routes]
  if (turn) return routes.filter(({ uci }) => uci.endsWith(turn))
  const gating = routes.filter((move) => move.gate === gate)
  const wanted = promotion ?? (coordinates ? usualPromotion(gating, equipment) : null)
  const exact = gating.filter((move) => move.promotion === wanted)
  if (exact.length > 0 || wanted === null) return exact
  const letterFor = (role: Role | null): string | undefined =>
    kindOf(equipment, role ?? '')?.sanLetter
  return gating.filter((move) => letterFor(move.promotion) === letterFor(wanted))
}

/** The face that a sign after a move asks for. */
function faceMeant({ role }: Move, { turn }: Written, equipment: Equipment): Role | undefined {
  const letter = letterOf(equipment, role)
  return turn && roleOf(equipment, turn === '+' ? `+${letter}` : letter.slice(1))
}

/** Why none of the moves between the right squares is the one that is written. */
function mismatch(routes: readonly [Move, ...Move[]], written: Written, choices: Choices): string {
  const [first] = routes
  const { equipment } = choices
  const promotes = routes.some(({ promotion }) => promotion !== null)
  const gate = written.gate ?? (equipment.hasGating && !promotes ? written.promotion : undefined)
  const wanted = written.promotion ?? faceMeant(first, written, equipment)
  const { uci, role, from, to } = first
  const meant = {
    uci,
    role,
    from,
    to,
    ...(gate ? { gate, promotion: null } : { promotion: wanted ?? null }),
  }
  const stated = choices.promotionObjection(meant, written)
  if (stated) return `is illegal. ${stated}`
  if (gate !== undefined) return `is illegal. No ${gate} can enter with that move.`
  if (wanted === undefined && !written.turn) {
    const promotion = usualPromotion(routes, equipment) ?? first.promotion
    const san = makeSan(
      { ...first, promotion },
      { equipment, rivals: [], wing: null, attacks: false },
    )
    return `is a promotion. Name the piece, as in ${first.to}${san.replace(/.*=/, '=')}.`
  }
  const general =
    promotes && wanted
      ? `There is no promotion to ${articleOf(wanted)} ${wanted}.`
      : 'That move does not promote.'
  return `is illegal. ${general}`
}

/** The one legal move that a text names. Nothing is guessed. */
export function chooseMove(text: string, choices: Choices): Move {
  if (typeof text !== 'string')
    throw new IllegalMoveError('A move is text, such as "e2e4" or "Nf3".')
  const { equipment, legal } = choices
  const spelt = legal.find(({ uci }) => uci === text)
  if (spelt) return spelt
  const written = parseMove(text, equipment)
  if (written === null) {
    throw new IllegalMoveError(`${quoted(text)} is not a move. Write it like e4, Nf3, O-O or e2e4.`)
  }
  const [first, ...others] = matching(written, choices)
  if (!first)
    throw new IllegalMoveError(`${quoted(text)} is illegal. ${choices.objection(written)}`)

  const meant = narrowed([first, ...others], written, equipment)
  const [move, rival] = meant
  if (!move)
    throw new IllegalMoveError(`${quoted(text)} ${mismatch([first, ...others], written, choices)}`)
  if (!rival) return move
  const spellings = meant.map((one) =>
    makeSan(one, { equipment, rivals: legal, wing: choices.wingOf(one), attacks: /x/.test(text) }),
  )
  throw new AmbiguousMoveError(
    `${quoted(text)} is ambiguous: it could be ${spellings.join(' or ')}.`,
    meant,
  )
}
