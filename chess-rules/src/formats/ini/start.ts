// A section's start, as a whole FEN that says only what holds in it.
import { cased, colourOf } from '../../vocabulary/equipment'
import { quoted } from '../../vocabulary/errors'
import { HOLE, parseRanks } from '../../vocabulary/placement'
import type { Colour, SquareName } from '../../vocabulary/types'
import type { PieceType } from './piece-types'
import { boardOf } from './regions'
import { refuse, type Settings } from './settings'

export interface Placed {
  readonly colour: Colour
  /** What it is now, and what its letter says. They differ for a promoted face. */
  readonly type: PieceType
  readonly plain: PieceType
  /** Empty in a pocket. */
  readonly square: SquareName
}

export interface Start {
  readonly placement: string
  readonly pockets: string
  readonly pieces: readonly Placed[]
  readonly hasHoles: boolean
  readonly turn: string
  readonly rights: string
  readonly enPassant: string
  /** How many each side must give. */
  readonly checks: readonly [white: number, black: number]
  readonly counters: string
}

const fail = (problem: string): never =>
  refuse('startFen maxRank maxFile', `in startFen, ${problem}`)

function placed(symbol: string, square: SquareName, settings: Settings): Placed {
  const { letters, promotedPieceType } = settings
  const letter = symbol.slice(-1).toUpperCase()
  const plain =
    Object.keys(letters).find((type) => letters[type] === letter) ??
    fail(`${quoted(symbol)} is not the letter of a piece in this game`)
  const type =
    symbol.length === 1
      ? plain
      : promotedPieceType[plain] || fail(`${quoted(symbol)} is a piece that does not promote`)
  return { colour: colourOf(symbol), type, plain, square }
}

const FIELDS =
  /^(?:([wb])(?: |$))?(?:([A-Za-z]+|-)(?: |$))?(?:((?:[a-l]\d+)+|-|\d+(?= (?:\d+\+\d+ )?\d+ \d+$))(?: |$))?(?:(\d)\+(\d)(?: |$))?(\d+)?(?: (\d+))?(?: \+([0-3])\+([0-3]))?$/

export function startOf(settings: Settings): Start {
  const { startFen, maxRank, sanLetters, letters } = settings
  if (startFen.length > 600) fail('there are more than 600 characters')
  const [board = '', ...rest] = startFen.split(/\s+/)
  const [, placement = board, bracketed] = /^(.*)\[(.*)\]$/.exec(board) ?? []
  // A piece's letter in SAN stands for it here too.
  const ownLetter = (letter: string): string => {
    const type = Object.keys(sanLetters).find((one) => sanLetters[one] === letter.toUpperCase())
    const isTaken = Object.values(letters).includes(letter.toUpperCase())
    return type && !isTaken ? cased(letters[type] ?? '', colourOf(letter)) : letter
  }
  const ranks = placement.replace(/[a-z]/gi, ownLetter).split('/')
  const extra =
    ranks.length === maxRank + 1 && !/\d/.test(ranks.at(-1) ?? '') ? ranks.pop() : undefined
  const pockets = (bracketed ?? extra ?? '').replace(/^-$/, '')
  let cells
  try {
    cells = parseRanks(ranks, boardOf(settings))
  } catch (error) {
    return fail((error as Error).message)
  }
  const [
    whole,
    turn = 'w',
    rights = '',
    enPassant = '-',
    white = '1',
    black = '1',
    halfmoves = '0',
    number = '1',
    byWhite,
    byBlack,
  ] = FIELDS.exec(rest.join(' ')) ?? []
  if (whole === undefined)
    fail(
      `${quoted(rest.join(' '))} is not a side to move, castling rights, an en passant square and counters`,
    )
  return {
    placement: ranks.join('/'),
    pockets,
    pieces: [
      ...cells.flatMap(({ symbol, square }) =>
        symbol === HOLE ? [] : placed(symbol, square, settings),
      ),
      ...Array.from(pockets, (symbol) => placed(symbol, '', settings)),
    ],
    hasHoles: cells.some(({ symbol }) => symbol === HOLE),
    turn,
    rights: rights.replace('-', ''),
    enPassant,
    checks: byWhite ? [3 - Number(byWhite), 3 - Number(byBlack)] : [Number(white), Number(black)],
    counters: `${halfmoves} ${number}`,
  }
}
