import { readFileSync } from 'node:fs'
import Ajv from 'ajv'
import { describe, expect, it } from 'vitest'
import { checkPack, Game, probeGame, trialPack } from '../src'
import { inspect } from '../src/inspect'
import { after, ucis } from './support'

const call = (name, ...args) => ({ call: name, args })
const fact = (attr, value) => ({ attr, value })
const packOf = (rules, fields = {}) => ({
  version: 1,
  id: 'mine',
  name: 'Mine',
  description: 'A test.',
  rules,
  examples: [
    { name: 'holds', move: 'e2e4', legal: true },
    { name: 'does not', move: 'e2e5', legal: false },
  ],
  ...fields,
})

/** A rook may hop two files to the right, onto its first rank or a perch, unless a knight is there. */
const hop = {
  name: 'hop',
  description: 'The {piece} hops to {to}.',
  when: [
    { ...fact('piece', { role: 'rook', colour: '?colour', square: '?from' }), id: '?piece' },
    fact('square', { name: '?from', file: '?file' }),
    fact('square', { name: '?to', file: call('add', '?file', call('abs', -2)) }),
    {
      or: [
        fact('perch', '?to'),
        [
          fact('ownRank', { colour: '?colour', square: '?to', rank: 1 }),
          { not: [fact('piece', { role: 'queen' })], otherwise: 'Not while the {blocker} lives.' },
        ],
      ],
    },
    { not: [fact('piece', { square: '?to' })] },
  ],
  derive: fact('route', {
    ...{ route: call('concat', '?from', '?to'), piece: '?piece', role: 'rook' },
    ...{ colour: '?colour', from: '?from', to: '?to' },
  }),
}
const hopping = packOf([hop], {
  schema: { derived: { perch: 'string' } },
  facts: [fact('perch', 'c5')],
})
const QUEENLESS = '7k/8/8/8/8/8/8/RN5K w - - 0 1'

describe('a pack with an OR and expressions', () => {
  const hops = (game) => ucis(game).filter((uci) => uci.startsWith('a1c'))

  it('plays each alternative, with its own attributes inside them', () => {
    expect(hops(new Game({ packs: [hopping] }))).toEqual(['a1c5'])
    expect(hops(new Game({ packs: [hopping], fen: QUEENLESS }))).toEqual(['a1c1', 'a1c5'])
  })

  it('explains a move that it allows, and the alternative that came nearest', () => {
    const game = new Game({ packs: [hopping], fen: '6qk/8/8/8/8/8/8/R6K w - - 0 1' })
    expect(game.explain('a1c5').reasons).toMatchObject([
      { text: 'Allowed by Mine.', pack: 'mine' },
      { rule: 'mine/hop', text: 'The rook on a1 hops to c5.' },
    ])
    const blocked = new Game({ packs: [hopping], fen: '6qk/8/8/8/8/8/8/RN5K w - - 0 1' })
    expect(blocked.explain('a1c1').reasons).toContainEqual({
      rule: 'mine/hop',
      text: 'Not while the queen on g8 lives.',
      squares: ['g8'],
    })
  })

  it("prefers the OR's own sentence to those of its alternatives", () => {
    const when = hop.when.map((one) => (one.or ? { ...one, otherwise: 'No hop to {to}.' } : one))
    const { reasons } = new Game({ packs: [{ ...hopping, rules: [{ ...hop, when }] }] }).explain(
      'a1c1',
    )
    expect(reasons.filter(({ rule }) => rule === 'mine/hop')).toMatchObject([
      { text: 'No hop to c1.' },
    ])
  })

  it('reads in the inspector as it was written', () => {
    const inspection = inspect(new Game({ packs: [hopping], fen: QUEENLESS }))
    expect(inspection.productions(0, 'mine/hop').items[0].when.items.slice(2, 7)).toEqual([
      'square {name: ?to, file: add(?file, abs(-2))}',
      'EITHER mine/perch ?to',
      'OR',
      '  ownRank {colour: ?colour, square: ?to, rank: 1}',
      '  NOT piece {role: queen}',
    ])
    const routes = inspection.facts(0, 'c1').derived.items.find(({ attr }) => attr === 'route')
    const [match] = inspection.support(routes.items[0].address).matches.items
    expect(match.facts.items.map(({ attr }) => attr)).toContain('ownRank')
    expect(match.absent.join()).toContain('NOT piece {role: queen}')
  })

  it('is credited by a probe, also where an expression names the move that it shapes', () => {
    const halt = {
      name: 'halt',
      when: [fact('route', { from: '?from', to: '?to', role: 'knight' })],
      derive: fact('halted', { route: call('concat', '?from', '?to') }),
    }
    const packs = [{ ...hopping, rules: [hop, halt] }]
    const { productions } = probeGame(after('a1c5 e6 Nf3', { packs }))[0]
    expect(productions.map(({ hits }) => hits)).toEqual([[1], [3]])
    expect(trialPack(checkPack(packs[0])).neverMatched).toEqual([])
  })

  it('has `allowed` derived for it when only an alternative reads that', () => {
    const when = [{ or: [fact('ply', 99), fact('allowed', { move: 'g1f3' })] }]
    const show = { name: 'show', when, derive: fact('status', { colour: 'white', text: 'yes' }) }
    expect(new Game({ packs: [packOf([show])] }).statuses()).toHaveLength(1)
  })

  it('fits the published schema, unless an expression calls what packs may not', () => {
    const schema = readFileSync(new URL('../pack.schema.json', import.meta.url), 'utf8')
    const fits = new Ajv({ strict: false }).compile(JSON.parse(schema))
    const when = [{ test: 'eq', args: [call('join', []), ''] }]
    expect([fits(hopping), fits(packOf([{ ...hop, when }]))]).toEqual([true, false])
  })
})

it("plays the vocabulary's example as that page says", () => {
  const page = readFileSync(new URL('../../docs/pack-vocabulary.md', import.meta.url), 'utf8')
  const packs = [packOf([JSON.parse(/```json\n(.*?)```/s.exec(page)[1])])]
  const game = new Game({ packs, fen: '7k/p7/8/8/3N4/8/1N6/7K w - - 0 1' })
  const knightMoves = ucis(game).filter((uci) => !uci.startsWith('h1'))
  expect(knightMoves.join(' ')).toBe('b2c4 b2d1 b2d3 d4b3 d4b5 d4c2 d4c6 d4f3 d4f5')
})

describe('a pack is refused at the place in its own file', () => {
  const veto = fact('veto', { move: 'a1a1', reason: 'none' })
  const ply = fact('ply', '?ply')
  const nested = (depth, wrap, core) => (depth === 0 ? core : wrap(nested(depth - 1, wrap, core)))
  const anySquare = (i) => ({
    or: ['file', 'rank'].map((by) => fact('square', { name: `?s${i}`, [by]: `?${by}${i}` })),
  })

  it.each([
    [[{ or: [ply, { attr: 'veto' }] }], veto, 'at when[0].or[1].attr: a pack cannot read "veto"'],
    [
      [{ or: [[ply, fact('piece', { role: 'nite' })]] }],
      veto,
      'at when[0].or[0][1].value.role: "nite"',
    ],
    [
      [{ or: [{ not: [{ or: [{ attr: 'attempt' }] }] }] }],
      veto,
      'at when[0].or[0].not[0].or[0].attr',
    ],
    [[{ or: [{ collect: '?all', of: '?ply', where: [ply] }] }], veto, 'cannot use "collect"'],
    [[{ or: [] }], veto, 'at when[0].or'],
    [
      [{ or: [ply, fact('turn', 'white')] }],
      fact('feature', { text: call('concat', '?ply') }),
      '?ply',
    ],
    [
      [ply, { test: 'eq', args: [call('abs', call('span', 'a1', 'c1')), 1] }],
      veto,
      'unknown function "span"',
    ],
    [[], fact('feature', { text: call('join', []) }), 'unknown function "join"'],
    [
      [],
      fact('change', { id: 'game', attr: call('concat', 'tu', 'rn'), value: 'white' }),
      'at derive.value.attr: a pack can change',
    ],
    [[{ or: Array(200).fill(ply) }], veto, 'at when[0]: this condition is too long'],
    [[{ test: 'eq', args: [nested(100, (inner) => call('abs', inner), 1), 1] }], veto, 'deep'],
    [[nested(100, (inner) => ({ or: [inner] }), ply)], veto, 'deep'],
    [[ply, ...[1, 2, 3, 4, 5, 6].map(anySquare)], veto, 'Rule "mine/r" took one tick past'],
  ])('%#', (when, derive, message) => {
    expect(() => checkPack(packOf([{ name: 'r', when, derive }]))).toThrow(message)
  })
})

describe("negation through recursion names the author's own condition", () => {
  const veto = fact('veto', { move: 'a1a1', reason: 'none' })
  const legal = { attr: 'legal' }
  const status = fact('status', { colour: 'white', text: 'x' })
  const rule = (name, when, derive) => ({ name, when, derive })

  it.each([
    [[rule('r', [fact('ply', 1), legal], veto)], 'Rule "mine/r", at when[1]'],
    [[rule('r', [{ or: [fact('ply', 1), legal] }], veto)], 'Rule "mine/r", at when[0].or[1]'],
    [
      [rule('r', [{ not: [{ attr: 'check' }] }], fact('barrier', { square: 'e5' }))],
      'Rule "mine/r", at when[0]',
    ],
    [
      [
        rule('r', [{ attr: 'candidate' }], fact('halted', { route: 'a1a1' })),
        rule('s', [], status),
      ],
      'Rule "mine/r", at when[0]',
    ],
  ])('%#', (rules, place) => {
    const check = () => checkPack(packOf(rules))
    expect(check).toThrow(place)
    expect(check).toThrow('negation through recursion')
  })

  it('and not that of a preset without which there would be no loop', () => {
    const target = { route: 'a1a1', piece: 0, role: 'rook', colour: 'white', from: 'a1', to: 'a1' }
    const when = [fact('ply', 99), { not: [{ attr: 'halted' }] }]
    const derive = fact('target', { ...target, victim: 0, square: 'a1' })
    const packs = [checkPack(packOf([rule('r', when, derive)], { id: 'a' }))]
    expect(() => new Game({ presets: ['hit-points'], packs })).toThrow('Rule "a/r", at when[1]')
  })
})
