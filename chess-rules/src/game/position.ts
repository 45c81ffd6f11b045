// Between what a FEN says and the facts of a session. The productions judge all of it.
import { makeCastling, parseCastling } from '../notation/castling-letters'
import { piecesIn, type PieceKind, type Setup } from '../notation/fen'
import { numberOfPly, plyOf } from '../notation/move-numbers'
import type { Rulebook } from '../packs/rulebook'
import type { Description } from '../vocabulary/equipment'
import { FenError } from '../vocabulary/errors'
import { GAME } from '../vocabulary/schema'
import { piecesOf, type ChessSession } from '../vocabulary/session'
import { fileOf, rankOf } from '../vocabulary/squares'
import { COLOURS, type Colour, type DrawMode, type SquareName } from '../vocabulary/types'

function insertChecks(session: ChessSession, { checks }: Setup, goal: number): void {
  if (checks === null) return
  for (const colour of COLOURS) {
    if (checks[colour] > goal)
      throw new FenError(`Invalid FEN: it counts ${checks[colour]} checks, and ${goal} win.`)
    const given = checks.counts === 'given' ? checks[colour] : goal - checks[colour]
    if (given > 0) session.insert(colour, 'checksGiven', given)
  }
}

function insertEnPassant(session: ChessSession, squares: readonly SquareName[]): void {
  if (squares.length === 0) return
  const steps = session
    .values('doubleStepped')
    .filter(
      ({ square, to }) =>
        squares.includes(square) && squares.every((s) => s === square || s === to),
    )
  const step = steps.length > 1 ? steps.find((s) => fileOf(s.square) === fileOf(s.to)) : steps[0]
  if (step) return session.insert(GAME, 'enPassant', { square: step.square, pawn: step.pawn })
  const [first, second] = steps.map(({ square, to }) => square + to)
  throw new FenError(
    first
      ? `Invalid FEN: two pawns can have passed ${squares.join('')}. Write ${first} or ${second}.`
      : `Impossible FEN: no pawn can just have passed the en passant square ${squares.join('')}.`,
  )
}

/** A new session that holds a position, as its first tick. */
export function loadPosition(rulebook: Rulebook, setup: Setup, draws: DrawMode): ChessSession {
  const session = rulebook.blank.fork()
  const { board, pockets, castling, enPassant } = setup
  session.transact(() => {
    for (const { id, ...piece } of piecesIn(setup)) session.insert(id, 'piece', piece)
    board.forEach(({ promoted }, id) => promoted && session.insert(id, 'promoted', true))
    pockets?.forEach((kind, i) => session.insert(board.length + i, 'pocketed', kind))
    insertChecks(session, setup, rulebook.description.checksToWin)
    session.insert(GAME, 'turn', setup.turn)
    session.insert(GAME, 'ply', plyOf(setup))
    session.insert(GAME, 'halfmoves', setup.halfmoves)
    session.insert(GAME, 'drawMode', draws)

    session.insert(GAME, 'notating', true)
    for (const { rook, colour } of parseCastling(castling, session.values('castlingRook')))
      session.insert(rook, 'castlingRight', colour)
    insertEnPassant(session, enPassant)
    session.retract(GAME, 'notating')
  })
  return session
}

/** Throws if the productions find the position impossible. */
export function auditPosition(session: ChessSession): void {
  const flaws = session.speculate(() => {
    session.insert(GAME, 'audit', true)
    return session.values('flaw')
  })
  if (flaws.length > 0)
    throw new FenError(`Impossible FEN: ${flaws.map(({ text }) => text).join('; ')}.`)
}

export const pocketsOf = ({ description }: Rulebook, session: ChessSession): PieceKind[] | null =>
  description.pocketRoles && (session.values('pocketed') as PieceKind[])

function readCastling(session: ChessSession): string {
  if (session.values('castlingRight').length === 0) return ''
  const rooks = session.speculate(() => {
    session.insert(GAME, 'notating', true)
    return session.values('castlingRook')
  })
  return makeCastling(rooks.filter(({ rook }) => session.get(rook, 'castlingRight') !== undefined))
}

function readEnPassant({ conventions }: Description, session: ChessSession): SquareName[] {
  const [open] = session.values('enPassantOpen')
  if (!open) return []
  const victim = session.get(session.get(GAME, 'enPassant')?.pawn ?? -1, 'piece')
  if (!victim || !conventions.includes('en-passant-names-victim')) return [open.square]
  return [open.square, victim.square].sort((a, b) => rankOf(a) - rankOf(b) || fileOf(a) - fileOf(b))
}

export function readPosition(rulebook: Rulebook, session: ChessSession): Setup {
  const { description } = rulebook
  const needed = (colour: Colour): number =>
    Math.max(0, description.checksToWin - (session.get(colour, 'checksGiven') ?? 0))
  return {
    board: piecesOf(session).map((piece) => ({
      ...piece,
      promoted: session.get(piece.id, 'promoted') === true,
    })),
    pockets: pocketsOf(rulebook, session),
    turn: session.get(GAME, 'turn') as Colour,
    castling: readCastling(session),
    enPassant: readEnPassant(description, session),
    checks: description.conventions.includes('check-counts')
      ? { white: needed('white'), black: needed('black'), counts: 'needed' }
      : null,
    halfmoves: session.get(GAME, 'halfmoves') ?? 0,
    fullmoves: numberOfPly(session.get(GAME, 'ply') ?? 0).number,
  }
}
