import { equipmentOf, variants } from '@paratype/chess'
import { expect, it } from 'vitest'
import { linesThroughPoints, palaceDiagonals } from '../board/line-paths'
import { artOf } from '../pieces/piece-props'

const layout = { files: 9, ranks: 10, holes: [], bottom: 'white' } as const

it('lets only the outer files cross the river, from either side', () => {
  const crossings = (bottom: 'white' | 'black', row: number): unknown =>
    linesThroughPoints({ ...layout, bottom }, 3).match(new RegExp(`\\d(?= ${row}v)`, 'g'))
  expect(crossings('white', 6)).toEqual(['0', '8'])
  expect(crossings('black', 2)).toEqual(['0', '8'])
  expect(crossings('black', 6)).toHaveLength(9)
})

it("mirrors White's palace, unless each side has its own", () => {
  const both = 'M3 7L5 9M5 7L3 9M3 0L5 2M5 0L3 2'
  expect(palaceDiagonals('d1-f3', layout)).toBe(both)
  expect(palaceDiagonals({ white: 'd1-f3', black: 'd8-f10' }, layout)).toBe(both)
  expect(palaceDiagonals({ white: 'd1-f3', black: '' }, layout)).toBe('M3 7L5 9M5 7L3 9')
})

it('draws no two kinds of a variant alike, even without their glyphs', () => {
  for (const { id } of variants) {
    const equipment = equipmentOf({ variant: id })
    const drawn = equipment.kinds.map(({ role }) => {
      const { look, letter } = artOf(equipment, { colour: 'white', role })
      return `${look} ${letter}`
    })
    expect(new Set(drawn).size, id).toBe(drawn.length)
  }
})
