// Between what a FEN says and the facts of a session. The productions judge all of it.
import { piecesIn, type PieceKind, type Setup } from '../notation/fen'
import { numberOfPly, plyOf } from '../notation/move-numbers'
import { SECOND_SQUARE } from '../options/en-passant'
import type { Rulebook } from '../packs/rulebook'
import type { Description } from '../vocabulary/equipment'
import { FenError } from '../vocabulary/errors'
import { WALL, wallId } from '../vocabulary/placement'
import { GAME } from '../vocabulary/schema'
import { piecesOf, type ChessSession } from '../vocabulary/session'
import { fileOf, rankOf } from '../vocabulary/squares'
import { COLOURS, type Colour, type DrawMode, type SquareName } from '../vocabulary/types'
import { insertRights, readRights } from './rights'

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
  const all = session.values('doubleStepped')
  const passedBy = (pawn: unknown): SquareName[] =>
    all.flatMap((s) => (s.pawn === pawn ? s.square : []))
  const named = all.filter(
    ({ square, pawn, to }) =>
      squares.includes(square) && squares.every((s) => s === to || passedBy(pawn).includes(s)),
  )
  const isOnePawn = named.every(({ pawn }) => pawn === named[0]?.pawn)
  const steps = isOnePawn ? named : named.filter((s) => fileOf(s.square) === fileOf(s.to))
  steps.forEach(({ square, pawn }, i) =>
    session.insert(i ? SECOND_SQUARE : GAME, 'enPassant', { square, pawn }),
  )
  if (steps.length > 0) return
  const [first, second] = named.map(({ square, to }) => square + to)
  throw new FenError(
    first
      ? `Invalid FEN: two pawns can have passed ${squares.join('')}. Write ${first} or ${second}.`
      : `Impossible FEN: no pawn can just have passed the en passant square ${squares.join('')}.`,
  )
}

function insertCounters(session: ChessSession, { countLimit, halfmoves }: Setup): void {
  session.insert(GAME, 'halfmoves', countLimit > 0 ? 0 : halfmoves)
  if (countLimit === 0) return
  if (session.values('counting').length === 0)
    throw new FenError(`Invalid FEN: the en passant square "${countLimit}" is not a square.`)
  session.insert(GAME, 'countLimit', countLimit)
  session.insert(GAME, 'counted', halfmoves)
}

/** A new session that holds a position, as its first tick. */
export function loadPosition(rulebook: Rulebook, setup: Setup, draws: DrawMode): ChessSession {
  const session = rulebook.blank.fork()
  const { board, walls, pockets, castling, enPassant } = setup
  const { conventions } = rulebook.description
  // Other programs mark promoted pieces even where that changes nothing.
  const readsMarks = conventions.includes('pockets') || !conventions.includes('variant-notation')
  session.transact(() => {
    for (const { id, ...piece } of piecesIn(setup)) session.insert(id, 'piece', piece)
    for (const square of walls) session.insert(wallId(square), 'piece', { ...WALL, square })
    board.forEach(
      ({ promoted }, id) => promoted && readsMarks && session.insert(id, 'promoted', true),
    )
    pockets?.forEach((kind, i) => session.insert(board.length + i, 'pocketed', kind))
    insertChecks(session, setup, rulebook.description.checksToWin)
    session.insert(GAME, 'turn', setup.turn)
    session.insert(GAME, 'ply', plyOf(setup))
    insertCounters(session, setup)
    session.insert(GAME, 'drawMode', draws)

    session.insert(GAME, 'notating', true)
    insertRights(session, castling)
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

function readEnPassant({ conventions }: Description, session: ChessSession): SquareName[] {
  const squares = session.values('enPassantOpen').map(({ square }) => square)
  if (squares.length === 0) return []
  const victim = session.get(session.values('enPassant')[0]?.pawn ?? -1, 'piece')
  if (victim && conventions.includes('en-passant-names-victim')) squares.push(victim.square)
  return squares.sort((a, b) => rankOf(a) - rankOf(b) || fileOf(a) - fileOf(b))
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
    walls: description.hasWalls
      ? session.values('piece', { role: WALL.role }).map(({ square }) => square)
      : [],
    pockets: pocketsOf(rulebook, session),
    turn: session.get(GAME, 'turn') as Colour,
    castling: readRights(session, description),
    enPassant: readEnPassant(description, session),
    checks: description.conventions.includes('check-counts')
      ? { white: needed('white'), black: needed('black'), counts: 'needed' }
      : null,
    countLimit: session.get(GAME, 'countLimit') ?? 0,
    halfmoves: session.get(GAME, 'counted') ?? session.get(GAME, 'halfmoves') ?? 0,
    fullmoves: numberOfPly(session.get(GAME, 'ply') ?? 0).number,
  }
}
