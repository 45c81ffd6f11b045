// What a written move asks for. This only reads the player's intent, and judges nothing.
import type { ValueOf, WhyNot } from '@paratype/rete'
import { playable } from '../kernel/asking'
import { fits, type Written } from '../notation/written'
import { castlingPlayable } from '../options/castling'
import { attributesRead } from '../packs/conditions'
import type { Rulebook } from '../packs/rulebook'
import { GAME, type ChessSchema } from '../vocabulary/schema'
import { piecesOf, type ChessSession } from '../vocabulary/session'
import { fileOf, OFF_BOARD, rankOf } from '../vocabulary/squares'
import type { Fields } from './inquiry'

type Asked = ValueOf<ChessSchema, 'asked'>

/** One move that may be meant. */
export interface Meant {
  readonly asked: Asked
  /** The production that speaks of the move as a whole, and where it stops, if it does. */
  readonly stop: readonly [rule: string, failure: WhyNot] | null
  /** What its `legal` fact would hold, or `null` if it does not get as far as naming a move. */
  readonly move: Fields | null
}

/** A king that is sent to a rook's home or to where castling lands, with no move there, must mean to castle. */
function looksLikeCastling(session: ChessSession, from: string, to: string): boolean {
  const mover = piecesOf(session).find(({ square }) => square === from)
  const castler = session
    .values('castles')
    .find(({ king, colour }) => king === mover?.role && colour === mover.colour)
  if (!castler || mover?.colour !== session.get(GAME, 'turn') || rankOf(to) !== rankOf(from))
    return false
  const landings = session.values('wing').map(({ kingFile }) => kingFile)
  const isUsual = session
    .values('castlingHome')
    .some(({ king, rook }) => king === from && (rook === to || landings.includes(fileOf(to))))
  const isNamed = session.values('castlingName').some((name) => name.to === to)
  // A shuffled start has no usual squares.
  const isOntoRook =
    session.values('convention').some(({ name }) => name === 'castle-onto-rook') &&
    session.values('square').some(({ name, rank }) => name === to && rank === castler.rank) &&
    piecesOf(session).some(
      ({ square, role, colour }) =>
        square === to && role === castler.rook && colour === castler.colour,
    )
  const hasMove = session.values('candidate').some((move) => move.from === from && move.to === to)
  return !hasMove && (isNamed || isUsual || isOntoRook)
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
  // Of several pieces that could be meant, those that have the move but for a veto are the likeliest.
  const candidates = session.values('candidate').filter((candidate) => candidate.to === to)
  const likely = origins.filter((from) => candidates.some((candidate) => candidate.from === from))
  return likely.length > 0 ? likely : origins
}

/** What would leave the pocket and what would land, which differ for a drop with the other face up. */
function dropMeant(
  session: ChessSession,
  { role = 'piece', alike = [] }: Written,
): { role: string; becomes?: string } {
  const colour = session.get(GAME, 'turn')
  const held = session.values('pocketed').filter((piece) => piece.colour === colour)
  const ways = session
    .values('droppable')
    .filter(({ becomes }) => [role, ...alike].includes(becomes))
  const way = ways.find((one) => held.some((piece) => piece.role === one.role)) ?? ways[0]
  return way ? { role: way.role, becomes: way.becomes } : { role }
}

function askedBy(session: ChessSession, written: Written, from: string): Asked {
  const { to = '', role = 'piece', wing = '' } = written
  const asked = { role, from, to, wing }
  if (wing) return { ...asked, kind: 'castling' }
  if (written.drop)
    return { ...asked, role: dropMeant(session, written).role, kind: 'drop', from: OFF_BOARD }
  return written.coordinates && looksLikeCastling(session, from, to)
    ? { ...asked, kind: 'castling', wing: to > from ? 'king' : 'queen' }
    : { ...asked, kind: 'move' }
}

/** Where `kernel:playable` stops. Of its alternatives, only the one for this kind of move gets anywhere. */
function stopOf({ rules }: Rulebook, session: ChessSession, { kind }: Asked): Meant['stop'] {
  const stop = session.whyNot(playable)
  if (stop) return [playable.name, stop.alternatives?.find(({ index }) => index > 0) ?? stop]
  const asksOfCastling = kind === 'castling' && rules.has(castlingPlayable.name)
  const later = asksOfCastling ? session.whyNot(castlingPlayable) : null
  return later && [castlingPlayable.name, later]
}

/** Whether a candidate turns over, or gates, just if the text says so. */
export function choosesAsWritten(session: ChessSession, written: Written, move: string): boolean {
  const { turn = '', gate, promotion } = written
  const [entrant] = session.values('gated', { move }).map(({ role }) => role)
  const hasGates = session.values('gates').length > 0
  const promotes = session.values('candidate', { move }).some((one) => one.becomes !== one.role)
  if (hasGates && !promotes && entrant !== (gate ?? promotion)) return false
  return (promotion !== undefined && !turn) || (/[-+]$/.exec(move)?.[0] ?? '') === turn
}

/** Of a move's promotions: the one that is written, or else the one that has least against it. */
function likeliestChoice(session: ChessSession, { from, to }: Asked, written: Written): Fields {
  const choices = session.values('candidate').filter((one) => one.from === from && one.to === to)
  if (choices.length < 2) return {}
  const vetoes = session.values('veto')
  const against = ({ move, becomes }: (typeof choices)[number]): number =>
    becomes === written.promotion ? -1 : vetoes.filter((veto) => veto.move === move).length
  const meant = choices.filter(({ move }) => choosesAsWritten(session, written, move))
  const likely = meant.length > 0 ? meant : choices
  return { becomes: likely.sort((a, b) => against(a) - against(b))[0]?.becomes ?? '' }
}

function moveOf(
  session: ChessSession,
  written: Written,
  asked: Asked,
  stop: Meant['stop'],
): Fields | null {
  if (stop && !attributesRead([stop[1].condition]).includes('legal')) return null
  const { kind, from, to } = asked
  if (kind === 'drop')
    return { from, to, ...dropMeant(session, written), colour: session.get(GAME, 'turn') ?? '' }
  if (kind === 'move') return { from, to, ...likeliestChoice(session, asked, written) }
  const { start = '', square = '' } = stop?.[1].bindings ?? session.query(castlingPlayable) ?? {}
  return { from: start, to: square }
}

/** A move by its squares. */
export const between = (from: string, to: string): Written => ({
  fromFile: from.charAt(0),
  fromRank: from.slice(1),
  to,
  coordinates: true,
})

/** Inside the rules, a pass is a move of one piece to its own square. With no such piece it has no squares. */
function passMeant(session: ChessSession): Written {
  const square =
    session.values('passer').find(({ colour }) => colour === session.get(GAME, 'turn'))?.square ??
    ''
  return between(square, square)
}

/** Puts a question to the productions. Call it only while speculating. */
export function ask(
  { schema }: Rulebook,
  session: ChessSession,
  asked: Asked,
  written: Written,
): void {
  const { promotion = '', turn = '', coordinates, gate = coordinates ? promotion : '' } = written
  session.insert(GAME, 'asked', asked)
  // An exported ruleset may be older than this attribute.
  if (Object.hasOwn(schema.facts, 'askedChoice'))
    session.insert(GAME, 'askedChoice', { becomes: promotion, sign: turn, gate })
}

/** Answers for each move that may be meant, while that move is `asked`. */
export function eachMeant<Answer>(
  rulebook: Rulebook,
  session: ChessSession,
  text: Written,
  answer: (meant: Meant) => Answer,
): Answer[] {
  const written = text.pass ? passMeant(session) : text
  const origins = originsOf(session, written)
  const partOfSquare = (written.fromFile ?? '') + (written.fromRank ?? '')
  return (origins.length > 0 ? origins : [partOfSquare]).map((from) => {
    const asked = askedBy(session, written, from)
    return session.speculate(() => {
      ask(rulebook, session, asked, written)
      const stop = stopOf(rulebook, session, asked)
      const namesMove = origins.length > 0 || asked.kind !== 'move'
      return answer({ asked, stop, move: namesMove ? moveOf(session, written, asked, stop) : null })
    })
  })
}
