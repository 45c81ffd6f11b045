import type { Colour, Equipment, SquareName } from '@paratype/chess'
import type { CSSProperties, PointerEvent } from 'react'

export type BoardShape = Pick<Equipment, 'files' | 'ranks' | 'holes'>

/** A board as it lies on the screen. */
export interface Layout extends BoardShape {
  /** The side that sits at the bottom. */
  readonly bottom: Colour
}

/** A place on screen, counted from the top left square. */
export interface Cell {
  readonly column: number
  readonly row: number
}

const FIRST_FILE = 'a'.charCodeAt(0)

/** What the styles need to know of a board. */
export const sizeStyle = ({ files, ranks }: Omit<BoardShape, 'holes'>): CSSProperties =>
  ({ '--files': files, '--ranks': ranks }) as CSSProperties

export function cellOf(square: SquareName, { files, ranks, bottom }: Layout): Cell {
  const file = square.charCodeAt(0) - FIRST_FILE
  const rank = Number(square.slice(1)) - 1
  return bottom === 'white'
    ? { column: file, row: ranks - 1 - rank }
    : { column: files - 1 - file, row: rank }
}

/** `null` beyond the edge, and in a hole. */
export function squareAt({ column, row }: Cell, layout: Layout): SquareName | null {
  const { files, ranks, holes, bottom } = layout
  if (column < 0 || row < 0 || column >= files || row >= ranks) return null
  const [file, rank] = bottom === 'white' ? [column, ranks - row] : [files - 1 - column, row + 1]
  const square = String.fromCharCode(FIRST_FILE + file) + rank
  return holes.includes(square) ? null : square
}

/** From the top left. A hole is `null`. */
export function rowsOfSquares(layout: Layout): (SquareName | null)[][] {
  return Array.from({ length: layout.ranks }, (_, row) =>
    Array.from({ length: layout.files }, (_, column) => squareAt({ column, row }, layout)),
  )
}

/** The nearest square in a direction, across any holes. */
export function nextSquare(from: SquareName, step: Cell, layout: Layout): SquareName | null {
  const { column, row } = cellOf(from, layout)
  for (let steps = 1; steps < Math.max(layout.files, layout.ranks); steps++) {
    const cell = { column: column + steps * step.column, row: row + steps * step.row }
    const square = squareAt(cell, layout)
    if (square) return square
  }
  return null
}

/** a1 is dark on every board. */
export const isDark = (square: SquareName): boolean =>
  (square.charCodeAt(0) - FIRST_FILE + Number(square.slice(1))) % 2 === 1

/** A CSS `translate` value that draws a piece on `shownOn` while its element is in `home`. */
export function shift(home: SquareName, shownOn: SquareName, layout: Layout): string {
  const start = cellOf(home, layout)
  const end = cellOf(shownOn, layout)
  return `${(end.column - start.column) * 100}% ${(end.row - start.row) * 100}%`
}

export interface Spot {
  readonly over: SquareName | null
  /** The pointer, in squares from the board's top left corner. */
  readonly x: number
  readonly y: number
}

/** Where on the board, which is the event's current target, the pointer is. */
export function locate(event: PointerEvent<HTMLElement>, layout: Layout): Spot {
  const board = event.currentTarget.getBoundingClientRect()
  const x = ((event.clientX - board.left) / board.width) * layout.files
  const y = ((event.clientY - board.top) / board.height) * layout.ranks
  const over = squareAt({ column: Math.floor(x), row: Math.floor(y) }, layout)
  // A piece stops at the edge, where it cannot make the page scroll.
  const within = (offset: number, size: number): number =>
    Math.min(Math.max(offset, 0.5), size - 0.5)
  return { over, x: within(x, layout.files), y: within(y, layout.ranks) }
}
