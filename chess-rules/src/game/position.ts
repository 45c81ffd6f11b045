import { makeCastling, parseCastling } from '../notation/castling-letters'
import { piecesIn, type PieceKind, type Setup } from '../notation/fen'
import { numberOfPly, plyOf } from '../notation/move-numbers'
import type { Rulebook } from '../packs/rulebook'
import { FenError } from '../vocabulary/errors'
import { GAME } from '../vocabulary/schema'
import { piecesOf, type ChessSession } from '../vocabulary/session'
import { fileOf, rankOf, squareAt } from '../vocabulary/squares'
import type { Colour, DrawMode, Piece } from '../vocabulary/types'

function follows({ blank }: Rulebook, convention: string): boolean {
  return blank.values('convention').some(({ name }) => name === convention)
}

/** The parts of a FEN that only some rules have. */
function insertExtensions(rulebook: Rulebook, session: ChessSession, setup: Setup): void {
  const { board, pockets, checksGiven } = setup
  const require = (convention: string, what: string): void => {
    if (follows(rulebook, convention)) return
    throw new FenError(`Impossible FEN: it has ${what}, and these rules do not.`)
  }
  board.forEach(({ promoted }, id) => {
    if (!promoted) return
    require('pockets', 'pieces marked as promoted')
    session.insert(id, 'promoted', true)
  })
  pockets?.forEach((kind, i) => {
    require('pockets', 'pockets')
    session.insert(board.length + i, 'pocketed', kind)
  })
  for (const [colour, checks] of Object.entries(checksGiven ?? {})) {
    if (checks === 0) continue
    require('check-counts', 'check counts')
    session.insert(colour, 'checksGiven', checks)
  }
}

export const pocketsOf = (rulebook: Rulebook, session: ChessSession): PieceKind[] | null =>
  follows(rulebook, 'pockets') ? (session.values('pocketed') as PieceKind[]) : null

function enPassantPawn({ turn }: Setup, passed: string, pieces: readonly Piece[]): Piece {
  const square = squareAt(fileOf(passed), rankOf(passed) + (turn === 'white' ? -1 : 1))
  const pawn = pieces.find((piece) => piece.square === square)
  if (pawn) return pawn
  throw new FenError(
    `Impossible FEN: no pawn can just have passed the en passant square ${passed}.`,
  )
}

/** A new session that holds a position, as its first tick. */
export function loadPosition(rulebook: Rulebook, setup: Setup, draws: DrawMode): ChessSession {
  const session = rulebook.blank.fork()
  const pieces = piecesIn(setup)
  const anyFile = follows(rulebook, 'castle-onto-rook')
  const noCastling = rulebook.blank.values('suspended').some(({ rule }) => rule === 'castling')
  session.transact(() => {
    for (const { id, ...piece } of pieces) session.insert(id, 'piece', piece)
    for (const { id, colour } of noCastling ? [] : parseCastling(setup.castling, pieces, anyFile)) {
      session.insert(id, 'castlingRight', colour)
    }
    if (setup.enPassant !== null) {
      const pawn = enPassantPawn(setup, setup.enPassant, pieces).id
      session.insert(GAME, 'enPassant', { square: setup.enPassant, pawn })
    }
    session.insert(GAME, 'turn', setup.turn)
    session.insert(GAME, 'ply', plyOf(setup))
    session.insert(GAME, 'halfmoves', setup.halfmoves)
    session.insert(GAME, 'drawMode', draws)
    insertExtensions(rulebook, session, setup)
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

export function readPosition(rulebook: Rulebook, session: ChessSession): Setup {
  const pieces = piecesOf(session)
  const checks = (colour: Colour): number => session.get(colour, 'checksGiven') ?? 0
  return {
    board: pieces.map((piece) => ({
      ...piece,
      promoted: session.get(piece.id, 'promoted') === true,
    })),
    pockets: pocketsOf(rulebook, session),
    turn: session.get(GAME, 'turn') as Colour,
    castling: makeCastling(
      pieces.filter(({ id }) => session.get(id, 'castlingRight') !== undefined),
      pieces,
    ),
    enPassant: session.values('enPassantOpen')[0]?.square ?? null,
    checksGiven: follows(rulebook, 'check-counts')
      ? { white: checks('white'), black: checks('black') }
      : null,
    halfmoves: session.get(GAME, 'halfmoves') ?? 0,
    fullmoves: numberOfPly(session.get(GAME, 'ply') ?? 0).number,
  }
}
