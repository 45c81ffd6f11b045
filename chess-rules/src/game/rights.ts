// Between the castling field of a FEN and the rights of pieces: to castle, and of a piece that has not moved.
import { makeCastling, parseCastling, type CastlingRook } from '../notation/castling-letters'
import { cased, colourOf, type Description } from '../vocabulary/equipment'
import { GAME } from '../vocabulary/schema'
import { piecesOf, type ChessSession } from '../vocabulary/session'
import { rankOf } from '../vocabulary/squares'
import { COLOURS, type Colour, type Piece } from '../vocabulary/types'

export const kingOf = (session: ChessSession, colour: string): number | undefined =>
  session.values('castlingPlan').find((plan) => plan.colour === colour)?.king as number | undefined

/** Those whose gate right a FEN can spell. K and Q are taken, so the files end at j. */
export function piecesAtGates(session: ChessSession): Piece[] {
  const ranks = session.values('gateRank')
  return piecesOf(session).filter(
    ({ colour, square }) =>
      square < 'k' && ranks.some((home) => home.colour === colour && home.rank === rankOf(square)),
  )
}

/** Where there are gates, a file's letter names the piece on it, and K and Q stand for king and rook. */
function insertGates(session: ChessSession, letters: string): void {
  const isNamed = ({ colour, square }: Piece): boolean =>
    letters.includes(cased(square.charAt(0), colour))
  for (const { id, colour } of piecesAtGates(session).filter(isNamed))
    session.insert(id, 'gateRight', colour)
  // Chess960's letters give a king's gate and a rook's, which together are the right to castle.
  for (const { rook, colour, mayCastle } of session.values('castlingRook')) {
    const isGated = (role?: string): boolean =>
      piecesOf(session).some(
        (one) => one.role === role && session.get(one.id, 'gateRight') === colour,
      )
    const { king } = session.values('castles').find((castles) => castles.colour === colour) ?? {}
    if (mayCastle && session.get(rook, 'gateRight') && isGated(king))
      session.insert(rook, 'castlingRight', colour)
  }
  for (const { king, rook, colour } of session.values('castlingPlan'))
    for (const id of [king, rook]) session.insert(id, 'gateRight', colour)
}

/** The session must be `notating`. */
export function insertRights(session: ChessSession, letters: string): void {
  const hasGates = session.values('gateRank').length > 0
  const forCastling = hasGates ? letters.replace(/[^kq]/gi, '') : letters
  for (const { rook, colour } of parseCastling(forCastling, session.values('castlingRook')))
    session.insert(rook, 'castlingRight', colour)
  if (hasGates) insertGates(session, letters)
}

function castlingRooks(session: ChessSession): CastlingRook[] {
  if (session.values('castlingRight').length === 0) return []
  const rooks = session.speculate(() => {
    session.insert(GAME, 'notating', true)
    return session.values('castlingRook')
  })
  return rooks.filter(({ rook }) => session.get(rook, 'castlingRight') !== undefined)
}

export function readRights(session: ChessSession, { conventions }: Description): string {
  const byFiles = conventions.includes('castling-by-files')
  const castling = makeCastling(castlingRooks(session), byFiles)
  const gated = session.facts('gateRight')
  if (gated.length === 0) return castling
  const gatesOf = (colour: Colour): string[] =>
    gated
      .filter(({ id, value }) => value === colour && !session.get(id, 'castlingRight'))
      .filter(({ id }) => byFiles || id !== kingOf(session, colour))
      .map(({ id }) => cased(session.get(id, 'piece')?.square.charAt(0) ?? '', colour))
      .sort()
  return COLOURS.flatMap((colour) => [
    ...[...castling].filter((letter) => colourOf(letter) === colour),
    ...gatesOf(colour),
  ]).join('')
}
