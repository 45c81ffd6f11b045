import { describe, expect, it } from 'vitest'
import { cellOf, isDark, nextSquare, rowsOfSquares, squareAt, type Layout } from '../board/geometry'
import { pickerGrid } from '../board/promotion-layout'

const layout: Layout = { files: 3, ranks: 11, holes: ['b10'], bottom: 'white' }

describe('a board', () => {
  it.each(['white', 'black'] as const)('finds each square again from %s’s side', (bottom) => {
    const turned = { ...layout, bottom }
    const squares = rowsOfSquares(turned).flatMap((row) => row.flatMap((square) => square ?? []))
    expect(new Set(squares).size).toBe(32)
    expect(squares[0]).toBe(bottom === 'white' ? 'a11' : 'c1')
    expect(squares.map((square) => squareAt(cellOf(square, turned), turned))).toEqual(squares)
  })

  it('steps across a hole, and stops at the edge', () => {
    const right = { column: 1, row: 0 }
    expect([nextSquare('a10', right, layout), nextSquare('c10', right, layout)]).toEqual([
      'c10',
      null,
    ])
  })

  it('has a dark a1', () => {
    expect(['a1', 'a10', 'b10', 'l12'].map(isDark)).toEqual([true, false, true, true])
  })
})

it.each([
  [7, 5, 5, 4, 0],
  [7, 10, 10, 0, 7],
  [7, 1, 4, 0, 3],
])('%i promotions each get a place on %i by %i', (count, files, ranks, column, row) => {
  const grid = pickerGrid(count, { column, row }, { files, ranks })
  const inside = grid.cells.filter((cell) => cell.column < grid.files && cell.row < grid.ranks)
  expect(new Set(inside.map((cell) => `${cell.column} ${cell.row}`)).size).toBe(count)
  expect(grid.cells[0]).toEqual({
    column: (column * grid.files) / files,
    row: (row * grid.ranks) / ranks,
  })
})

it.each([
  [4, 8, 8, 45],
  [7, 12, 10, 30],
  [2, 9, 9, 35],
])(
  'on a phone, %i choices on %i by %i fit a finger and keep off it',
  (count, files, ranks, squarePx) => {
    for (let column = 0; column < files; column++) {
      const touch = { squarePx, isTouched: true }
      const grid = pickerGrid(count, { column, row: 1 }, { files, ranks }, touch)
      const [width, height] = [files / grid.files, ranks / grid.ranks]
      expect(Math.min(width, height) * squarePx).toBeGreaterThanOrEqual(44)
      const under = { column: Math.floor((column + 0.5) / width), row: Math.floor(1.5 / height) }
      expect(grid.cells).toHaveLength(count)
      expect(grid.cells).not.toContainEqual(under)
    }
  },
)
