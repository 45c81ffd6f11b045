// Between what a FEN says and the facts of a session. The productions judge all of it.
import { piecesIn, type PieceKind, type Setup } from '../notation/fen'
import { numberOfPly, plyOf } from '../notation/move-numbers'
import { PASSED, SECOND_SQUARE } from '../options/en-passant'
import type { Rulebook } from '../packs/rulebook'
import type { Description } from '../vocabulary/equipment'
import { FenError } from '../vocabulary/errors'
import { NEUTRAL, neutralId } from '../vocabulary/placement'
import { GAME, OWED } from '../vocabulary/schema'
import { neutralsOf, piecesOf, type ChessSession } from '../vocabulary/session'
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

export function insertEnPassant(
  session: ChessSession,
  squares: readonly SquareName[],
  { conventions }: Description,
): void {
  if (squares.length === 0) return
  const all = session.values('doubleStepped')
  const isNamed = ({ square, to }: (typeof all)[number]): boolean =>
    squares.includes(square) && (squares.includes(to) || fileOf(square) === fileOf(to))
  const several = conventions.includes('several-moves') ? all.filter(isNamed) : []
  if (squares.every((one) => several.some(({ square, to }) => [square, to].includes(one)))) {
    for (const { square, pawn } of several)
      session.insert(PASSED + square, 'enPassant', { square, pawn })
    return
  }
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

function insertSteps(
  session: ChessSession,
  { made, owed }: Setup,
  { description: { conventions }, trusted }: Rulebook,
): void {
  if (made + owed.length > 0 && !conventions.includes('turns'))
    throw new FenError(
      'Impossible FEN: it is in the middle of a turn, and here a turn is one move.',
    )
  if (made > 0) session.insert(GAME, 'movesMade', made)
  // What made a pack's turn longer may be in no FEN, which still says that the turn goes on.
  if (made > 0 && owed.length === 0 && !trusted && conventions.includes('several-moves'))
    session.insert(GAME, 'movesPromised', made + 1)
  for (const pick of owed) session.insert(OWED + pick, 'owed', pick)
  // A move whose picks are still to be made has yet to settle.
  if (made > 0 && owed.length > 0)
    session.insert(GAME, 'unsettled', session.get(GAME, 'turn') ?? '')
}

/** A new session that holds a position, as its first tick. */
export function loadPosition(rulebook: Rulebook, setup: Setup, draws: DrawMode): ChessSession {
  const session = rulebook.blank.fork()
  const { board, neutrals, pockets, castling, enPassant } = setup
  const { conventions } = rulebook.description
  // Other programs mark promoted pieces even where that changes nothing.
  const readsMarks = conventions.includes('pockets') || !conventions.includes('variant-notation')
  session.transact(() => {
    for (const { id, ...piece } of piecesIn(setup)) session.insert(id, 'piece', piece)
    for (const one of neutrals)
      session.insert(neutralId(one.square), 'piece', { ...one, colour: NEUTRAL })
    board.forEach(
      ({ promoted }, id) => promoted && readsMarks && session.insert(id, 'promoted', true),
    )
    pockets?.forEach((kind, i) => session.insert(board.length + i, 'pocketed', kind))
    insertChecks(session, setup, rulebook.description.checksToWin)
    session.insert(GAME, 'turn', setup.turn)
    session.insert(GAME, 'ply', plyOf(setup))
    insertCounters(session, setup)
    insertSteps(session, setup, rulebook)
    session.insert(GAME, 'drawMode', draws)

    session.insert(GAME, 'notating', true)
    insertRights(session, castling)
    insertEnPassant(session, enPassant, rulebook.description)
    session.retract(GAME, 'notating')
  })
  return session
}

export const pocketsOf = ({ description }: Rulebook, session: ChessSession): PieceKind[] | null =>
  description.pocketRoles && (session.values('pocketed') as PieceKind[])

export function readEnPassant({ conventions }: Description, session: ChessSession): SquareName[] {
  const squares = session.values('enPassantOpen').map(({ square }) => square)
  if (squares.length === 0) return []
  const victims = session
    .values('enPassant')
    .filter(({ square }) => squares.includes(square))
    .flatMap(({ pawn }) => session.get(pawn, 'piece')?.square ?? [])
  if (conventions.includes('en-passant-names-victim')) squares.push(...new Set(victims))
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
    neutrals: description.neutrals ? neutralsOf(session) : [],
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
    made: session.get(GAME, 'movesMade') ?? 0,
    owed: session.values('owed'),
  }
}
