import type { Id, Json, Session } from '@paratype/rete'
import { FenError } from './errors'
import { makeCastling, parseCastling } from './notation/castling-letters'
import type { Man, Setup } from './notation/fen'
import type { ChessSession, Rulebook } from './rules/rulebook'
import { GAME } from './rules/schema'
import { fileOf, rankOf, squareAt } from './squares'
import type { Colour, DrawMode, Piece } from './types'

/** Parts of a FEN that only some rules have, and the attributes in which those rules keep them. */
const EXTENSIONS = { pocketed: 'pockets', promoted: 'promoted pieces', checksGiven: 'check counts' }

const keeps = ({ schema }: Rulebook, attr: keyof typeof EXTENSIONS): boolean => attr in schema.facts

/** The same session, for attributes that packs declare. */
export function untyped(session: ChessSession): Session {
  const erased: unknown = session
  return erased as Session
}

export const piecesOf = (session: ChessSession): Piece[] =>
  session.facts('piece').map(({ id, value }) => ({ id, ...value }) as Piece)

function extensionFacts({
  board,
  pockets,
  checksGiven,
}: Setup): [Id, keyof typeof EXTENSIONS, Json][] {
  const facts: ReturnType<typeof extensionFacts> = []
  board.forEach(({ promoted }, id) => promoted && facts.push([id, 'promoted', true]))
  pockets?.forEach((man, i) => facts.push([board.length + i, 'pocketed', { ...man }]))
  for (const [colour, checks] of Object.entries(checksGiven ?? {})) {
    if (checks > 0) facts.push([colour, 'checksGiven', checks])
  }
  return facts
}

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
  const pieces = setup.board.map(({ role, colour, square }, id) => ({ id, role, colour, square }))
  const anyFile = rulebook.blank
    .values('convention')
    .some(({ name }) => name === 'castle-onto-rook')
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
    session.insert(GAME, 'ply', 2 * (setup.fullmoves - 1) + (setup.turn === 'black' ? 1 : 0))
    session.insert(GAME, 'halfmoves', setup.halfmoves)
    session.insert(GAME, 'drawMode', draws)
    for (const [id, attr, value] of extensionFacts(setup)) {
      if (keeps(rulebook, attr)) untyped(session).insert(id, attr, value)
      else throw new FenError(`Impossible FEN: it has ${EXTENSIONS[attr]}, and these rules do not.`)
    }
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
  const open = untyped(session)
  const checks = (colour: Colour): number => Number(open.get(colour, 'checksGiven') ?? 0)
  const inHand: unknown = keeps(rulebook, 'pocketed') ? open.values('pocketed') : null
  return {
    board: pieces.map((piece) => ({
      ...piece,
      promoted: keeps(rulebook, 'promoted') && open.get(piece.id, 'promoted') === true,
    })),
    pockets: inHand as Man[] | null,
    turn: session.get(GAME, 'turn') as Colour,
    castling: makeCastling(
      pieces.filter(({ id }) => session.get(id, 'castlingRight') !== undefined),
      pieces,
    ),
    enPassant: session.values('enPassantOpen')[0]?.square ?? null,
    checksGiven: keeps(rulebook, 'checksGiven')
      ? { white: checks('white'), black: checks('black') }
      : null,
    halfmoves: session.get(GAME, 'halfmoves') ?? 0,
    fullmoves: Math.floor((session.get(GAME, 'ply') ?? 0) / 2) + 1,
  }
}
