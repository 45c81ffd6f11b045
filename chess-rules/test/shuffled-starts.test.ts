import { expect, it } from 'vitest'
import { checkPack, Game, startCount } from '../src'
import { numberedFen } from '../src/game/starting-state'
import { rulebookOfChoice } from '../src/packs/rulebook-cache'

const variant = 'caparandom'
const packOf = (declared: object) => ({
  ...{ version: 2, id: 'mine', name: 'Mine', description: 'Mine.' },
  variant: declared,
})

it('Capablanca random has 48,000 starts, and begins from its listed one without a number', () => {
  expect(startCount({ variant })).toBe(48_000)
  expect(startCount({ variant: 'capablanca' })).toBe(0)
  expect(new Game({ variant }).fen()).toMatch(/^rnabqkbcnr\//)
  expect(() => new Game({ variant, startNumber: 48_000 })).toThrow('0 to 47999')
})

it('its starts differ, and each keeps to the three conditions', () => {
  const rulebook = rulebookOfChoice({ variant })
  const numbers = [...Array(120).keys()].map((n) => (n < 40 ? n : n * 401))
  const ranks = numbers.map((number) => {
    const [black = '', , , , , , , rest = ''] = numberedFen(rulebook, number).split('/')
    expect(rest).toBe(`${black.toUpperCase()} w KQkq - 0 1`)
    expect([...black].sort().join('')).toBe('abbcknnqrr')
    expect(black).toMatch(/^(?=.*r.*k.*r)(?=.*b(..)*b)(?=.*[qa](..)*[qa])/)
    return black
  })
  expect(new Set(ranks).size).toBe(numbers.length)
})

it('a side castles from a drawn start', () => {
  const rulebook = rulebookOfChoice({ variant })
  const startNumber = [...Array(800).keys()]
    .map((n) => 47_999 - n * 53)
    .find((number) => /^.{7}kr/.test(numberedFen(rulebook, number)))
  expect(new Game({ variant, startNumber }).play('h1i1').san).toBe('O-O')
})

it('a pack shuffles as Chess960 does, and a child with a start of its own keeps that', () => {
  const count = (declared: object): number => startCount({ packs: [checkPack(packOf(declared))] })
  expect(count({ shuffle: [['bishop', 'bishop']], castling: { anyStart: true } })).toBe(960)
  expect(count({ parent: variant, checks: 3 })).toBe(48_000)
  expect(count({ parent: variant, start: 'r4k3r/10/10/10/10/10/10/R4K3R' })).toBe(0)
})

it.each([
  [{ shuffle: [] }, 'castling needs "anyStart"'],
  [{ shuffle: [], castling: false }, 'more than 720 orders'],
  [{ shuffle: [['queen', 'queen']] }, 'too few of "queen"'],
  [{ parent: 'grand', shuffle: [] }, 'must be full'],
])('refuses the shuffle of %j', (declared, cause) => {
  expect(() => checkPack(packOf(declared))).toThrow(cause)
})

it('a pack can name a variant whose ID starts with a digit', () => {
  const legal = (move: string, legal: boolean) => ({ name: move, move, legal })
  const pack = {
    ...packOf({}),
    ...{ variant: undefined, variants: ['5check'] },
    examples: [legal('e2e4', true), legal('e2e5', false)],
  }
  expect(new Game({ variant: '5check', packs: [pack] }).legalMoves()).toHaveLength(20)
})
