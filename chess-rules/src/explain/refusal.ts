import type { ValueOf, WhyNot } from '@paratype/rete'
import { playable } from '../kernel/asking'
import { fits, type Written } from '../notation/san'
import { castlingPlayable } from '../options/castling'
import { attributesRead } from '../packs/conditions'
import type { Rulebook } from '../packs/rulebook'
import { GAME, type ChessSchema } from '../vocabulary/schema'
import { piecesOf, type ChessSession } from '../vocabulary/session'
import { fileOf, OFF_BOARD, rankOf } from '../vocabulary/squares'
import type { Move, Reason } from '../vocabulary/types'
import { descriptions } from './descriptions'
import { objections } from './objections'
import { sentence } from './sentence'

type Asked = ValueOf<ChessSchema, 'asked'>

/** A king that is sent to a rook's home or to where castling lands, with no move there, must mean to castle. */
function looksLikeCastling(session: ChessSession, from: string, to: string): boolean {
  const mover = piecesOf(session).find(({ square }) => square === from)
  const isCastler = session
    .values('castles')
    .some(({ king, colour }) => king === mover?.role && colour === mover.colour)
  if (!isCastler || mover?.colour !== session.get(GAME, 'turn') || rankOf(to) !== rankOf(from))
    return false
  const landings = session.values('wing').map(({ kingFile }) => kingFile)
  const isUsual = session
    .values('castlingHome')
    .some(({ king, rook }) => king === from && (rook === to || landings.includes(fileOf(to))))
  const isNamed = session.values('castlingName').some((name) => name.to === to)
  const hasMove = session.values('candidate').some((move) => move.from === from && move.to === to)
  return !hasMove && (isNamed || isUsual)
}

/** The squares that a player may have meant to move from. */
function originsOf(session: ChessSession, written: Written): string[] {
  const { to = '', fromFile = '', fromRank = '' } = written
  if (written.coordinates) return [fromFile + fromRank]
  const origins = piecesOf(session)
    .filter(({ colour }) => colour === session.get(GAME, 'turn'))
    .filter(({ role, square }) =>
      fits(written, { uci: '', role, from: square, to, promotion: null }),
    )
    .map(({ square }) => square)
  // Of several pieces that could be meant, one that has the move but for a veto is the likeliest.
  const candidates = session.values('candidate').filter((candidate) => candidate.to === to)
  const likely = origins.find((from) => candidates.some((candidate) => candidate.from === from))
  return likely ? [likely] : origins
}

/** What a written move asks for. This only reads the player's intent, and judges nothing. */
function askedBy(session: ChessSession, written: Written, from: string): Asked {
  const { to = '', role = 'piece', wing = '' } = written
  const asked = { role, from, to, wing }
  if (wing) return { ...asked, kind: 'castling' }
  if (written.drop) return { ...asked, kind: 'drop' }
  return written.coordinates && looksLikeCastling(session, from, to)
    ? { ...asked, kind: 'castling', wing: to > from ? 'king' : 'queen' }
    : { ...asked, kind: 'move' }
}

/** Where `kernel:playable` stops. Of its alternatives, only the one for this kind of move gets anywhere. */
function stopOf({ rules }: Rulebook, session: ChessSession, asked: Asked): [string, WhyNot] | null {
  const asksOfCastling = asked.kind === 'castling' && rules.has(castlingPlayable.name)
  return session.speculate(() => {
    session.insert(GAME, 'asked', asked)
    const stop = session.whyNot(playable)
    if (stop) return [playable.name, stop.alternatives?.find(({ index }) => index > 0) ?? stop]
    const later = asksOfCastling ? session.whyNot(castlingPlayable) : null
    return later && [castlingPlayable.name, later]
  })
}

/** Why a move that can be made may not promote like this, if a production forbids it. */
export function promotionRefusal(rulebook: Rulebook, session: ChessSession, move: Move): Reason[] {
  const wanted = session
    .values('candidate')
    .find(
      ({ from, to, becomes }) => from === move.from && to === move.to && becomes === move.promotion,
    )
  return session
    .facts('veto')
    .filter(({ value }) => value.move === wanted?.move)
    .flatMap((veto) => descriptions(rulebook, session, veto))
}

/** Why the rules offer no move that fits what was written, most useful first. */
export function refusal(rulebook: Rulebook, session: ChessSession, written: Written): Reason[] {
  const origins = originsOf(session, written)
  const asked = askedBy(session, written, origins[0] ?? '')
  const stop = stopOf(rulebook, session, asked)
  if (stop === null) return []
  const [rule, { condition, bindings, blockers }] = stop
  const say = (more = {}): Reason | null =>
    sentence(rulebook, session, rule, condition.otherwise ?? '', { ...bindings, ...more }, blockers)

  // That a move is not among the legal ones says little. The productions behind `legal` know why.
  if (attributesRead([condition]).includes('legal')) {
    const { kind, role, to } = asked
    const { colour = '', start = '', square = '' } = bindings
    const moves =
      kind === 'castling'
        ? [{ from: start, to: square }]
        : kind === 'drop'
          ? [{ from: OFF_BOARD, colour, role, to }]
          : origins.map((from) => ({ from, to }))
    const reasons = objections(rulebook, session, moves)
    if (reasons.length > 0) return reasons
  }

  const endings = blockers
    .filter(({ attr }) => attr === 'result')
    .flatMap((result) => descriptions(rulebook, session, result))
  if (endings.length === 0) return [say({ ending: '' }) ?? []].flat()
  return endings.flatMap(({ text, squares }) => {
    const reason = say({ ending: text })
    return reason ? { ...reason, squares } : []
  })
}
