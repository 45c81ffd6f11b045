import { fits, type Written } from '../notation/san'
import type { Rulebook } from '../packs/rulebook'
import { GAME } from '../vocabulary/schema'
import { piecesOf, type ChessSession } from '../vocabulary/session'
import { OFF_BOARD, rankOf } from '../vocabulary/squares'
import type { Reason } from '../vocabulary/types'
import { descriptions, objections } from './objections'

const PLAYABLE = 'fide/playable'

const plain = (text: string, ...squares: string[]): Reason[] => [{ rule: PLAYABLE, text, squares }]

/** A king sent along its rank that has no line there can only be meant to castle. */
function looksLikeCastling(session: ChessSession, from: string, to: string): boolean {
  const hasLine = session.values('candidate').some((move) => move.from === from && move.to === to)
  const named = session
    .values('castlingName')
    .some((name) => name.to === to && rankOf(to) === rankOf(from))
  return !hasLine && (named || /^e([18])[acgh]\1$/.test(from + to))
}

function castlingRefusal(
  rulebook: Rulebook,
  session: ChessSession,
  wing: string,
  written?: string,
): Reason[] {
  const colour = session.get(GAME, 'turn')
  const plan = session
    .values('castlingPlan')
    .find((plan) => plan.colour === colour && plan.rookFrom > plan.from === (wing === 'king'))
  const name = session.values('castlingName').find(({ rook }) => rook === plan?.rook)
  if (session.values('suspended').some(({ rule }) => rule === 'castling'))
    return plain('These rules have no castling.')
  if (!plan || !name) {
    return plain(
      `You have no right to castle on the ${wing}'s side, which takes a king and a rook that have not moved.`,
    )
  }
  if ((written ?? name.to) !== name.to)
    return plain(`To castle, move the king to ${name.to}.`, name.to)
  const reasons = objections(rulebook, session, [{ from: plan.from, to: name.to }])
  return reasons.length > 0 ? reasons : plain('You cannot castle now.')
}

/** Why the rules offer no move that fits what was written, most useful first. */
export function refusal(rulebook: Rulebook, session: ChessSession, written: Written): Reason[] {
  const [result] = session.facts('result')
  if (result) {
    const endings = descriptions(rulebook, session, result)
    const over = endings.map((reason) => ({ ...reason, text: `The game is over. ${reason.text}` }))
    return over.length > 0 ? over : plain('The game is over.')
  }
  if (written.wing) return castlingRefusal(rulebook, session, written.wing)

  const colour = session.get(GAME, 'turn') ?? ''
  const { to = '', role = 'piece', fromFile = '', fromRank = '' } = written
  if (written.drop) {
    const reasons = objections(rulebook, session, [{ from: OFF_BOARD, colour, role, to }])
    return reasons.length > 0 ? reasons : plain(`No rule lets you drop a ${role} on ${to}.`, to)
  }

  const meant = piecesOf(session).filter(({ role, square }) =>
    fits(written, { uci: '', role, from: square, to, promotion: null }),
  )
  const own = meant.filter((piece) => piece.colour === colour)
  const [other] = meant
  if (written.coordinates && other && own.length === 0) {
    return plain(
      `It is ${colour}'s move, and the ${other.role} on ${other.square} is ${other.colour}.`,
      other.square,
    )
  }
  const [mover] = own
  if (
    written.coordinates &&
    mover?.role === 'king' &&
    looksLikeCastling(session, mover.square, to)
  ) {
    return castlingRefusal(rulebook, session, to > mover.square ? 'king' : 'queen', to)
  }
  const origins = written.coordinates ? [fromFile + fromRank] : own.map(({ square }) => square)
  // Of several pieces that could be meant, one that has the move but for a veto is the likeliest.
  const candidates = session.values('candidate').filter((candidate) => candidate.to === to)
  const likely = origins.filter((from) => candidates.some((candidate) => candidate.from === from))
  const moves = (likely.length > 0 ? likely.slice(0, 1) : origins).map((from) => ({ from, to }))
  const reasons = objections(rulebook, session, moves)
  return reasons.length > 0 ? reasons : plain(`No ${colour} ${role} can go to ${to}.`, to)
}
