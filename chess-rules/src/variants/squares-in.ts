import {
  fileName,
  fileOf,
  isSquare,
  rankOf,
  squaresOf,
  type BoardSize,
} from '../vocabulary/squares'
import type { Colour, SquareName } from '../vocabulary/types'
import { forSide, type Region } from '../vocabulary/variant'

function cornersOf(term: string, board: BoardSize): [SquareName, SquareName] {
  const { files, ranks } = board
  const [first = '', last = first, ...extra] = term.split('-')
  const corners: [string, string] = [
    first.replace(/^\*/, 'a').replace(/\*$/, '1'),
    last.replace(/^\*/, fileName(files)).replace(/\*$/, String(ranks)),
  ]
  if (extra.length === 0 && corners.every((corner) => isSquare(corner, board))) return corners
  throw new Error(
    `"${term}" is not on this board of ${files} by ${ranks}. Write squares like e4, *2, d* or c1-e3`,
  )
}

const isBetween = (value: number, a: number, b: number): boolean => (value - a) * (value - b) <= 0

/** Throws an `Error` whose message is a clause. */
export function squaresIn(region: Region, colour: Colour, board: BoardSize): SquareName[] {
  const rectangles = (forSide(region, colour).match(/[^\s,]+/g) ?? []).map((term) =>
    cornersOf(term, board),
  )
  const isMirrored = colour === 'black' && typeof region === 'string'
  return squaresOf(board).filter((square) => {
    const rank = isMirrored ? board.ranks + 1 - rankOf(square) : rankOf(square)
    return rectangles.some(
      ([a, b]) =>
        isBetween(fileOf(square), fileOf(a), fileOf(b)) && isBetween(rank, rankOf(a), rankOf(b)),
    )
  })
}
