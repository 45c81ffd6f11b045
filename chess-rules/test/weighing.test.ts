// Only some moves are weighed. That must never show in what is legal, or in what is said of it.
import { expect, it } from 'vitest'
import { Game } from '../src'
import { after, randomRules, seeded, ucis } from './support'

const examples = [
  { name: 'a', move: 'e4', legal: true },
  { name: 'b', move: 'e2e5', legal: false },
]
const packOf = (when, derive, more = {}) => ({
  version: 1,
  id: 'mine',
  name: 'Mine',
  description: 'x',
  rules: [{ name: 'r', when, derive }],
  examples,
  ...more,
})

const readingPuts = packOf(
  [{ attr: 'put', value: { move: '?move', role: 'nothing' } }],
  { attr: 'veto', value: { move: '?move', reason: 'x' } },
  { version: 2, variants: 'any', facts: [{ attr: 'orthodox', value: { pack: 'mine' } }] },
)

it.each([1, 2, 3])('plays and ends as it would with every move weighed (%i)', (seed) => {
  const random = seeded(seed + 70)
  const { variant } = randomRules(random)
  const rules = { variant, presets: ['crazyhouse'] }
  const [game, twin] = [new Game(rules), new Game({ ...rules, packs: [readingPuts] })]
  for (let ply = 0; ply < 80 && game.result() === null; ply++) {
    const move = random.pick(ucis(game))
    expect(game.play(move).san).toBe(twin.play(move).san)
    expect([ucis(game), game.explainResult()]).toEqual([ucis(twin), twin.explainResult()])
  }
})

it.each([
  ['f3 e5 g4 Qh4', {}],
  ['', { presets: ['crazyhouse'], fen: '4k3/8/8/8/8/8/5nPP/6RK[Q] w - - 0 1' }],
])('gives a plain mate one sentence', (moves, rules) => {
  expect(
    after(moves, rules)
      .explainResult()
      .map(({ rule }) => rule),
  ).toEqual(['kernel:checkmate'])
})

it('does not drop a king where it would be attacked', () => {
  const game = new Game({ presets: ['crazyhouse'], fen: '3rk3/8/8/8/8/8/8/4K3[K] w - - 0 1' })
  expect(ucis(game).filter((uci) => /K@[cd]3/.test(uci))).toEqual(['K@c3'])
})

const journey = {
  route: '?route',
  piece: '?piece',
  role: 'knight',
  colour: '?colour',
  from: '?from',
  to: '?to',
}

it("does not let a pack's move make a king where it would be attacked", () => {
  const move = { call: 'concat', args: ['?route', 'k'] }
  const crown = packOf([{ attr: 'route', value: journey }], {
    attr: 'candidate',
    value: { ...journey, move, becomes: 'king' },
  })
  const game = new Game({ packs: [crown], fen: '3rk3/8/8/8/8/8/8/1N2K3 w - - 0 1' })
  expect(ucis(game).filter((uci) => uci.endsWith('k'))).toEqual(['b1a3k', 'b1c3k'])
})

it("lets a pack's move answer check by shifting the attacker", () => {
  const when = [
    { attr: 'piece', id: '?piece', value: { role: 'knight', colour: 'black', square: '?from' } },
    { attr: 'step', value: { dx: 0, dy: 1, from: '?from', to: '?to' } },
    { let: '?route', call: 'concat', args: ['?from', '?to'] },
  ]
  const lure = packOf(when, { attr: 'route', value: { ...journey, colour: 'white' } })
  expect(ucis(new Game({ packs: [lure], fen: '4k3/8/8/8/8/8/5nPP/6RK w - - 0 1' }))).toEqual([
    'f2f3',
  ])
})
