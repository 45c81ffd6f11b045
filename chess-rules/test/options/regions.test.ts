import { expect, it } from 'vitest'
import { checkPack, Game, type Declaration } from '../../src'

function tintsOf(variant: Declaration): number {
  const pack = checkPack({ version: 2, id: 'mine', name: 'Mine', description: 'Mine.', variant })
  return new Game({ packs: [pack] }).markers().filter(({ shape }) => shape === 'tint').length
}

it('tints the region of a royal piece, but not of one that is royal only as the last', () => {
  expect(tintsOf({ pieces: { king: { region: '*1' } } })).toBe(16)
  expect(tintsOf({ parent: 'coregal', pieces: { queen: { region: '*1-*4' } } })).toBe(0)
})
