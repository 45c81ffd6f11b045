import { FenError } from '../vocabulary/errors'
import { colourOf, letterOf, roleOf } from '../vocabulary/letters'
import { isSquare, squareAt } from '../vocabulary/squares'
import type { Colour, Piece, Role, SquareName } from '../vocabulary/types'

export interface PieceKind {
  readonly role: Role
  readonly colour: Colour
}

/** What a FEN says, before any rule has looked at it. */
export interface Setup {
  readonly board: readonly (PieceKind & {
    readonly square: SquareName
    readonly promoted: boolean
  })[]
  /** `null` if the FEN has no brackets for them. */
  readonly pockets: readonly PieceKind[] | null
  readonly turn: Colour
  /** The letters as written, or the empty string. */
  readonly castling: string
  readonly enPassant: SquareName | null
  readonly checksGiven: Readonly<Record<Colour, number>> | null
  readonly halfmoves: number
  readonly fullmoves: number
}

/** A FEN counts the checks that each side still needs, down from this. */
const CHECKS_TO_WIN = 3
const MAX_LENGTH = 400

function fail(problem: string): never {
  throw new FenError(`Invalid FEN: ${problem}.`)
}

function parsePieceKind(letter: string, place: string): PieceKind {
  const role = roleOf(letter) ?? fail(`"${letter}" in ${place} is not a piece`)
  return { role, colour: colourOf(letter) }
}

function parseRank(text: string, rank: number): Setup['board'] {
  const board: Setup['board'][number][] = []
  let file = 1
  for (const [, symbol = '', tilde] of text.matchAll(/(.)(~?)/gu)) {
    if (/[1-9]/.test(symbol) && !tilde) file += Number(symbol)
    else {
      const square = squareAt(file++, rank)
      board.push({ ...parsePieceKind(symbol, `rank ${rank}`), square, promoted: tilde === '~' })
    }
  }
  if (file !== 9) fail(`rank ${rank} has ${file - 1} squares instead of 8`)
  return board
}

function parsePlacement(field: string): Pick<Setup, 'board' | 'pockets'> {
  const [, placement = field, bracketed] = /^(.*)\[(.*)\]$/.exec(field) ?? []
  const ranks = placement.split('/')
  // lichess writes the pockets as a ninth rank.
  const ninth = ranks.length === 9 && !/\d/.test(ranks[8] ?? '') ? ranks.pop() : undefined
  const pockets = (bracketed ?? ninth)?.replace(/^-$/, '')
  if (ranks.length !== 8) fail(`the board has ${ranks.length} ranks instead of 8`)
  return {
    board: ranks.flatMap((text, i) => parseRank(text, 8 - i)),
    pockets:
      pockets === undefined ? null : Array.from(pockets, (l) => parsePieceKind(l, 'the pockets')),
  }
}

/** `1+3` is the checks that each side still needs, and lichess's `+2+0` those that it has given. */
function parseChecks(field: string | undefined): Setup['checksGiven'] {
  if (field === undefined) return null
  const [, plus, white, black] =
    /^(\+?)([0-3])\+([0-3])$/.exec(field) ??
    fail(`"${field}" is not a count of checks, such as 3+3`)
  const given = (digit = ''): number => (plus ? Number(digit) : CHECKS_TO_WIN - Number(digit))
  return { white: given(white), black: given(black) }
}

function parseCounter(field: string, name: string): number {
  return /^\d{1,6}$/.test(field) ? Number(field) : fail(`the ${name} "${field}" is not a number`)
}

export function parseFen(fen: string): Setup {
  if (typeof fen !== 'string' || fen.trim() === '') fail('it is empty')
  if (fen.length > MAX_LENGTH) fail(`it is longer than ${MAX_LENGTH} characters`)
  const [placement = '', turn, castling = '-', enPassant = '-', ...rest] = fen.trim().split(/\s+/)
  const pieces = parsePlacement(placement)
  if (turn === undefined) fail('it does not say whose move it is (w or b)')
  if (turn !== 'w' && turn !== 'b') fail(`the side to move is "${turn}" instead of w or b`)
  if (!/^(-|[KQA-Hkqa-h]{1,4})$/.test(castling))
    fail(`"${castling}" is not a set of castling rights`)
  if (enPassant !== '-' && !isSquare(enPassant))
    fail(`the en passant square "${String(enPassant)}" is not a square`)
  const checks = rest.find((field) => field.includes('+'))
  const [halfmoves = '0', fullmoves = '1', extra] = rest.filter((field) => field !== checks)
  if (extra !== undefined) fail(`"${extra}" follows the last field`)
  return {
    ...pieces,
    turn: turn === 'w' ? 'white' : 'black',
    castling: castling === '-' ? '' : castling,
    enPassant: enPassant === '-' ? null : enPassant,
    checksGiven: parseChecks(checks),
    halfmoves: parseCounter(halfmoves, 'halfmove clock'),
    fullmoves: Math.max(1, parseCounter(fullmoves, 'move number')),
  }
}

/** `null` for text that is no FEN. */
export function readableFen(fen: string): Setup | null {
  try {
    return parseFen(fen)
  } catch (error) {
    if (error instanceof FenError) return null
    throw error
  }
}

export const piecesIn = ({ board }: Setup): Piece[] =>
  board.map(({ role, colour, square }, id) => ({ id, role, colour, square }))

/** For drawing a position without compiling its rules. Empty if the FEN cannot be read. */
export function piecesOfFen(fen: string): Piece[] {
  const setup = readableFen(fen)
  return setup ? piecesIn(setup) : []
}

export function makeFen(setup: Setup): string {
  const { board, pockets, checksGiven } = setup
  const symbols = new Map(
    board.map(({ square, role, colour, promoted }) => [
      square,
      letterOf(role, colour) + (promoted ? '~' : ''),
    ]),
  )
  const ranks = [8, 7, 6, 5, 4, 3, 2, 1].map((rank) =>
    Array.from({ length: 8 }, (_, i) => symbols.get(squareAt(i + 1, rank)) ?? '.')
      .join('')
      .replace(/\.+/g, (gap) => String(gap.length)),
  )
  const needed = (given: number): number => Math.max(0, CHECKS_TO_WIN - given)
  const inHand = pockets
    ?.map(({ role, colour }) => letterOf(role, colour))
    .sort((a, b) => 'PNBRQKpnbrqk'.indexOf(a) - 'PNBRQKpnbrqk'.indexOf(b))
  return [
    ranks.join('/') + (inHand ? `[${inHand.join('')}]` : ''),
    setup.turn.charAt(0),
    setup.castling || '-',
    setup.enPassant ?? '-',
    ...(checksGiven ? [`${needed(checksGiven.white)}+${needed(checksGiven.black)}`] : []),
    setup.halfmoves,
    setup.fullmoves,
  ].join(' ')
}
