import type { Colour, SquareName } from '@paratype/chess'
import type { PointerEvent } from 'react'

/** A place on screen, counted from the top left square. */
export interface Cell {
  readonly column: number
  readonly row: number
}

const FILES = 'abcdefgh'
export const SIZE = FILES.length

/** `bottom` is the side that sits at the bottom of the screen. */
export function cellOf(square: SquareName, bottom: Colour): Cell {
  const file = FILES.indexOf(square.charAt(0))
  const rank = Number(square.charAt(1)) - 1
  return bottom === 'white'
    ? { column: file, row: SIZE - 1 - rank }
    : { column: SIZE - 1 - file, row: rank }
}

export function squareAt({ column, row }: Cell, bottom: Colour): SquareName | null {
  if (Math.min(column, row) < 0 || Math.max(column, row) >= SIZE) return null
  return bottom === 'white'
    ? `${FILES[column]}${SIZE - row}`
    : `${FILES[SIZE - 1 - column]}${row + 1}`
}

export function rowsOfSquares(bottom: Colour): SquareName[][] {
  const steps = [...Array(SIZE).keys()]
  return steps.map((row) => steps.flatMap((column) => squareAt({ column, row }, bottom) ?? []))
}

/** A CSS `translate` value that draws a piece on `shownOn` while its element is in `home`. */
export function shift(home: SquareName, shownOn: SquareName, bottom: Colour): string {
  const start = cellOf(home, bottom)
  const end = cellOf(shownOn, bottom)
  return `${(end.column - start.column) * 100}% ${(end.row - start.row) * 100}%`
}

export interface Spot {
  readonly over: SquareName | null
  /** The pointer, in squares from the board's top left corner. */
  readonly x: number
  readonly y: number
}

/** Where on the board, which is the event's current target, the pointer is. */
export function locate(event: PointerEvent<HTMLElement>, bottom: Colour): Spot {
  const board = event.currentTarget.getBoundingClientRect()
  const x = ((event.clientX - board.left) / board.width) * SIZE
  const y = ((event.clientY - board.top) / board.height) * SIZE
  const over = squareAt({ column: Math.floor(x), row: Math.floor(y) }, bottom)
  // A piece stops at the edge, where it cannot make the page scroll.
  const onBoard = (offset: number): number => Math.min(Math.max(offset, 0.5), SIZE - 0.5)
  return { over, x: onBoard(x), y: onBoard(y) }
}
