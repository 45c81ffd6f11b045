// Path data for the lines of a board, in squares from the middle of the top left one.
import type { Appearance, Colour } from '@paratype/chess'
import { cellOf, rowsOfSquares, squareAt, type Cell, type Layout } from './geometry'

function cellsOf(layout: Layout): Cell[] {
  return rowsOfSquares(layout).flatMap((squares) =>
    squares.flatMap((square) => (square ? [cellOf(square, layout)] : [])),
  )
}

/** The row that has the river just below it on the screen. */
export const rowAboveRiver = (river: number, { ranks, bottom }: Layout): number =>
  (bottom === 'white' ? ranks - river : river) - 1

export function squareEdges(layout: Layout): string {
  return cellsOf(layout)
    .map(({ column, row }) => `M${column - 0.5} ${row - 0.5}h1v1h-1z`)
    .join('')
}

/** Each point is joined to its neighbours. Only the outer files cross the river. */
export function linesThroughPoints(layout: Layout, river: number | undefined): string {
  const bank = river === undefined ? null : rowAboveRiver(river, layout)
  return cellsOf(layout)
    .flatMap(({ column, row }) => {
      const endsAtRiver = row === bank && column > 0 && column < layout.files - 1
      return [
        squareAt({ column: column + 1, row }, layout) ? `M${column} ${row}h1` : '',
        squareAt({ column, row: row + 1 }, layout) && !endsAtRiver ? `M${column} ${row}v1` : '',
      ]
    })
    .join('')
}

/** The diagonals of both palaces. One that is given for both sides is White's, and Black's mirrors it. */
export function palaceDiagonals(palace: NonNullable<Appearance['palace']>, layout: Layout): string {
  const diagonalsOf = (colour: Colour): string => {
    const region = typeof palace === 'string' ? palace : palace[colour]
    const cells = (region.match(/[a-l]\d+/g) ?? []).map((square) => cellOf(square, layout))
    if (cells.length === 0) return ''
    const isMirrored = typeof palace === 'string' && colour === 'black'
    const columns = cells.map(({ column }) => column)
    const rows = cells.map(({ row }) => (isMirrored ? layout.ranks - 1 - row : row))
    const [left, right] = [Math.min(...columns), Math.max(...columns)]
    const [top, foot] = [Math.min(...rows), Math.max(...rows)]
    return `M${left} ${top}L${right} ${foot}M${right} ${top}L${left} ${foot}`
  }
  return diagonalsOf('white') + diagonalsOf('black')
}
