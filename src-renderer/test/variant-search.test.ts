import { presets, variantDiagram, variants } from '@paratype/chess'
import { expect, test } from 'vitest'
import { otherNamesOf, WELL_KNOWN } from '../../src-main/core/rules/variant-names'
import { searchGames } from '../rules/variant-search'

const cards = [
  ...variants.map((one) => ({ ...one, objections: [], diagram: variantDiagram(one.id) })),
  ...presets,
].map((card) => ({ ...card, otherNames: otherNamesOf(card.id) }))

test.each([
  ['Chinese chess', 'xiangqi'],
  ['thai chess', 'makruk'],
  ['japanese', 'shogi'],
  ['象棋', 'xiangqi'],
  ['co tuong', 'xiangqi'],
  ['Seirawan', 'seirawan'],
  ['Crazyhouse', 'crazyhouse'],
  ['atomic chess', 'atomic'],
  ['fischer random', 'chess960'],
  ['3-check', 'three-check'],
  ['5check', '5check'],
  ['dobutsu', 'dobutsu'],
  ['SHOGI', 'shogi'],
  ['archbishop 10 × 8', 'capablanca'],
])('"%s" finds %s first', (typed, id) => expect(searchGames(cards, typed)[0]?.id).toBe(id))

test('every well-known game is a variant', () => {
  expect(variants.map(({ id }) => id)).toEqual(expect.arrayContaining([...WELL_KNOWN]))
})
