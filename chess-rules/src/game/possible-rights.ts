// The rights that a position leaves open, as the productions that read a FEN find them.
import type { Description } from '../vocabulary/equipment'
import { FenError } from '../vocabulary/errors'
import { GAME } from '../vocabulary/schema'
import type { ChessSession } from '../vocabulary/session'
import { COLOURS, type Colour, type Piece, type Role, type SquareName } from '../vocabulary/types'
import { insertEnPassant, readEnPassant } from './position'
import { kingOf, piecesAtGates } from './rights'

/** A right that a piece could have. */
export interface Right {
  readonly colour: Colour
  readonly role: Role
  readonly square: SquareName
  /** The wing that a rook castles on. Without one, the right is that of a piece that has not moved. */
  readonly wing?: string
  readonly isHeld: boolean
  /** It follows from a right to castle. */
  readonly isImplied: boolean
}

type Wanted = Readonly<Record<'castling' | 'unmoved', readonly SquareName[]>>

export const squaresWith = (
  right: 'castlingRight' | 'gateRight',
  session: ChessSession,
): SquareName[] =>
  session
    .facts(right)
    .flatMap(({ id }) => session.get(id, 'piece')?.square ?? [])
    .sort()

function whileNotating<T>(session: ChessSession, read: () => T): T {
  return session.speculate(() => {
    session.insert(GAME, 'notating', true)
    return read()
  })
}

/** The sides that the rules ever let castle. */
export const castlingSides = (session: ChessSession): Colour[] =>
  session.values('suspended').some(({ rule }) => rule === 'castling')
    ? []
    : COLOURS.filter((side) => session.values('castlingHome').some(({ colour }) => colour === side))

const possibleRooks = (session: ChessSession): (Piece & { wing: string })[] =>
  whileNotating(session, () => session.values('castlingRook'))
    .filter(({ mayCastle }) => mayCastle)
    .map(({ rook, wing }) => ({ ...(session.get(rook, 'piece') as Piece), id: Number(rook), wing }))

/** Without gating, the right matters only to a kind that has a first move of its own. */
function possiblyUnmoved(session: ChessSession, { hasGating }: Description): Piece[] {
  const pieces = piecesAtGates(session)
  if (hasGating || pieces.length === 0) return pieces
  const gaits = session.values('firstOnly').map(({ gait }) => gait)
  const leapers = session.values('stride').filter(({ gait }) => gaits.includes(gait))
  return pieces.filter(({ role }) => leapers.some((leaper) => leaper.role === role))
}

/** Gives the pieces those of the wanted rights that they can have. Of two rooks on a wing, the later counts. */
export function grantRights(session: ChessSession, wanted: Wanted): void {
  const rooks = possibleRooks(session)
  const byWing = new Map(
    wanted.castling
      .flatMap((square) => rooks.filter((rook) => rook.square === square))
      .map((rook) => [rook.colour + rook.wing, rook]),
  )
  session.transact(() => {
    for (const { id, colour } of byWing.values()) session.insert(id, 'castlingRight', colour)
    for (const { id, colour, square } of piecesAtGates(session))
      if (wanted.unmoved.includes(square)) session.insert(id, 'gateRight', colour)
  })
}

export function possibleRights(session: ChessSession, description: Description): Right[] {
  const rooks = possibleRooks(session).map(({ id, ...rook }) => ({
    ...rook,
    isHeld: session.get(id, 'castlingRight') !== undefined,
    isImplied: false,
  }))
  const others = possiblyUnmoved(session, description).map(({ id, ...piece }) => ({
    ...piece,
    isHeld: session.get(id, 'gateRight') !== undefined,
    isImplied:
      session.get(id, 'castlingRight') !== undefined || id === kingOf(session, piece.colour),
  }))
  return [...rooks, ...others].sort((a, b) => a.square.localeCompare(b.square))
}

/** The en passant field that some squares amount to. It is empty unless a capture is open. */
export function openEnPassant(
  session: ChessSession,
  description: Description,
  squares: readonly SquareName[],
): SquareName[] {
  try {
    return whileNotating(session, () => {
      insertEnPassant(session, squares, description)
      return readEnPassant(description, session)
    })
  } catch (error) {
    if (error instanceof FenError) return []
    throw error
  }
}

/** One field for each pawn that can just have passed a square, and be taken there. */
export function possibleEnPassant(session: ChessSession, description: Description): SquareName[][] {
  const steps = whileNotating(session, () => session.values('doubleStepped'))
  return [...new Set(steps.map(({ to }) => to))]
    .sort()
    .map((reached) => {
      const passed = steps.filter(({ to }) => to === reached).map(({ square }) => square)
      return openEnPassant(session, description, [...passed, reached])
    })
    .filter((field) => field.length > 0)
}
