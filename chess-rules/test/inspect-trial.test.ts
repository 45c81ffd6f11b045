import { describe, expect, test } from 'vitest'
import { inspect } from '../src/inspect'
import { after } from './support'

const trial = (moves, move, options = {}) => {
  const game = after(moves, options)
  return inspect(game).trial(game.history().length, move)
}

const failedStage = ({ stages }) => stages.find(({ state }) => state === 'failed')?.name ?? null

test.each([
  ['', 'g1g3', {}, 'reach', 'kernel:move'],
  ['', 'Bc4', {}, 'route or target', 'kernel:move'],
  ['', 'O-O', {}, 'candidate', 'option:castling'],
  ['e4 e5 Ke2 a6 Ke1 a5', 'O-O', {}, 'candidate', 'option:castling-playable'],
  ['', 'N@f3', { presets: ['crazyhouse'] }, 'candidate', 'crazyhouse/drop'],
  ['d4 e6 Nc3 Bb4', 'Ne4', {}, 'veto', 'kernel:legal'],
  ['e4 d5', 'a3', { presets: ['antichess'] }, 'legal', 'kernel:legal'],
  ['e4', 'a10a8', { variant: 'grand' }, 'route or target', 'kernel:move'],
])('after "%s", %s under %j fails at %s, in %s', (moves, move, options, stage, rule) => {
  const report = trial(moves, move, options)
  const [tried] = report.moves.items
  expect([report.legal, failedStage(tried), tried.stops.items[0].rule]).toEqual([
    false,
    stage,
    rule,
  ])
})

test('shows the condition that fails, with its values and what blocks it', () => {
  const [stop] = trial('', 'f1c4').moves.items[0].stops.items
  expect(stop).toMatchObject({
    derives: 'route',
    written: '?blockers = ?screens',
    filled: '1 = 0',
    bindings: expect.stringContaining('?path = [e2, d3]'),
    sentence: 'The pawn on e2 is in the way.',
  })
  expect(stop.blockers.items.map(({ text }) => text)).toContain(
    '{role: pawn, colour: white, square: e2}',
  )
})

test('opens a veto and a legal move to their proofs, and changes nothing', () => {
  const game = after('d4 e6 Nc3 Bb4')
  const before = [game.hash(), game.events()]
  const ruleBehind = (ply, move, stage) => {
    const { stages } = inspect(game).trial(ply, move).moves.items[0]
    const [{ address }] = stages.find(({ name }) => name === stage).facts.items
    return inspect(game).support(address).matches.items[0].rule
  }
  expect(ruleBehind(4, 'Ne4', 'veto')).toBe('kernel:royal-safety')
  expect(ruleBehind(3, 'Bb4+', 'legal')).toBe('kernel:legal')
  expect([game.hash(), game.events()]).toEqual(before)
})

test('a legal castling needs no reach, and text that is no move gets nowhere', () => {
  const [castling] = trial('e4 e5 Nf3 Nf6 Be2 Be7', 'O-O').moves.items
  expect(castling.stages.map(({ state }) => state).join()).toBe(
    'not needed,not needed,passed,passed,passed',
  )
  expect(castling.stops.total).toBe(0)
  expect(trial('', 'hello')).toMatchObject({ legal: false, moves: { total: 0 } })
})

describe("a pack's own productions come first", () => {
  const pack = (rules, schema = {}) => ({
    version: 2,
    id: 'mine',
    name: 'Mine',
    description: 'x',
    schema,
    rules,
    examples: [
      { name: 'a', fen: '7k/p7/8/8/8/8/8/K5N1 w - - 0 1', move: 'g1g3', legal: true },
      { name: 'b', move: 'g1g4', legal: false },
    ],
  })
  const noQueen = { not: [{ attr: 'piece', value: { role: 'queen' } }] }

  test('down to the attribute of its own that is missing', () => {
    const knight = { role: 'knight', colour: '?colour' }
    const rules = [
      { name: 'calm', when: [noQueen], derive: { attr: 'calm', value: { is: true } } },
      {
        name: 'hop',
        when: [
          { id: '?piece', attr: 'piece', value: { ...knight, square: 'g1' } },
          { attr: 'calm' },
        ],
        derive: {
          attr: 'route',
          value: { ...knight, route: 'g1g3', piece: '?piece', from: 'g1', to: 'g3' },
        },
      },
    ]
    const packs = [pack(rules, { derived: { calm: { is: 'boolean' } } })]
    const [hop, calm] = trial('', 'Ng1g3', { packs }).moves.items[0].stops.items
    expect(hop).toMatchObject({ rule: 'mine/hop', place: 2, written: 'mine/calm' })
    expect(calm).toMatchObject({ rule: 'mine/calm', place: 1, blockers: { total: 2 } })
  })

  test('though they only give a gait', () => {
    const powers = { screens: 0, moves: true, captures: false }
    const value = { name: 'dash', role: 'knight', directions: 'forward', min: 2, max: 2, ...powers }
    const packs = [pack([{ name: 'dash', when: [noQueen], derive: { attr: 'gait', value } }])]
    const [first] = trial('', 'g1g3', { packs }).moves.items[0].stops.items
    expect(first).toMatchObject({ rule: 'mine/dash', written: 'NOT piece {role: queen}' })
  })
})

test('tells a1 from a10, in a square and in a search, and names the variant', () => {
  // Under Cooldown every move has a `lift`, which names its far end only inside the move.
  const inspection = inspect(after('', { variant: 'grand', presets: ['cooldown'] }))
  const routes = (square, search) =>
    inspection
      .facts(0, square, search)
      .derived.items.find(({ attr }) => attr === 'lift')
      .items.map(({ text }) => /move: (\w+)/.exec(text)[1])
  expect(routes('a10', '')).toContain('a10b10')
  expect(routes('b10', '')).toContain('a10b10')
  for (const found of [routes('a1', ''), routes(null, 'a1'), routes('b1', '')])
    expect(found.filter((move) => move.includes('10'))).toEqual([])
  expect(inspection.network(0).packs.items[0].name).toBe('Grand')
  expect(inspect(after('')).network(0).packs.items[0].name).toBe('Standard rules')
})
