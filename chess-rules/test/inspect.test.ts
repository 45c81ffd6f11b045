import { describe, expect, test } from 'vitest'
import { Game, presets, rulesetJson, type GameOptions } from '../src'
import { inspect } from '../src/inspect'

function gameAfter(moves: string, options: GameOptions = {}) {
  const game = new Game(options)
  for (const move of moves.split(' ')) game.play(move)
  return game
}

const factsIn = (groups, attr: string) => groups.items.find((group) => group.attr === attr)?.items
const textsIn = (groups, attr: string) => (factsIn(groups, attr) ?? []).map(({ text }) => text)
const rulesBehind = (firing) => firing.causes.items.flatMap(({ rules }) => rules)

/** The productions and the leaves of the tree that follows each fact's first match. */
function proof(game: Game, fact): string[] {
  if (!fact.address) return [`base ${fact.attr}`]
  const { matches, givenBy } = inspect(game).support(fact.address)
  if (givenBy) return [`${givenBy} gives ${fact.attr}`]
  const [{ rule, facts }] = matches.items
  return [rule, ...facts.items.flatMap((premise) => proof(game, premise))]
}

const veterans = {
  version: 1,
  id: 'veterans',
  name: 'Veterans',
  description: 'A piece that has moved twice is a veteran.',
  schema: { facts: { trips: 'number' }, derived: { veteran: { who: 'id', trips: 'number' } } },
  rules: [
    {
      name: 'count',
      when: [
        { attr: 'played', value: { piece: '?piece' } },
        { sum: '?trips', of: '?n', where: [{ attr: 'trips', id: '?piece', value: '?n' }] },
        { let: '?more', call: 'add', args: ['?trips', 1] },
      ],
      derive: { attr: 'change', value: { id: '?piece', attr: 'trips', value: '?more' } },
    },
    {
      name: 'honour',
      description: 'Two trips make a veteran.',
      when: [
        { attr: 'trips', id: '?piece', value: '?trips' },
        { test: 'ge', args: ['?trips', 2] },
        { not: [{ attr: 'piece', id: '?piece', value: { role: { in: ['king', 'queen'] } } }] },
      ],
      derive: { attr: 'veteran', value: { who: '?piece', trips: '?trips' } },
    },
  ],
  examples: [
    { name: 'A pawn advances.', move: 'e2e4', legal: true },
    { name: 'It goes no further.', move: 'e2e5', legal: false },
  ],
}

const veteranGame = () => gameAfter('Nf3 e6 Ne5', { packs: [veterans] })

describe('a move', () => {
  test('lists the base facts that it left different, and no others', () => {
    const game = gameAfter('e4 d5 exd5')
    const { items } = inspect(game).move(3).changes
    expect(items.filter(({ attr }) => attr === 'piece')).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ before: '{role: pawn, colour: black, square: d5}', after: null }),
        expect.objectContaining({
          before: '{role: pawn, colour: white, square: e4}',
          after: '{role: pawn, colour: white, square: d5}',
        }),
      ]),
    )
    const places = (changes) => changes.map(({ id, attr }) => `${id} ${attr}`).sort()
    expect(places(items)).toEqual(places(game.lastChanges()))
  })

  test('gives the firings of the log in order, each with its causes, premises first', () => {
    const game = gameAfter('e4 f5 Qh5', { presets: ['three-check'] })
    const events = game.events()
    const logged = events.filter((e) => e.type === 'fire' && e.tick === events.at(-1).tick)
    const firings = inspect(game).move(3).firings.items
    expect(firings.map(({ rule }) => rule)).toEqual(logged.map(({ rule }) => rule))
    const order = firings[0].causes.items.map(({ fact }) => fact.attr)
    expect(order.indexOf('played')).toBeGreaterThanOrEqual(0)
    expect(order.indexOf('played')).toBeLessThan(order.indexOf('change'))
    expect(rulesBehind(firings[0])).not.toContain('three-check/count')
    expect(rulesBehind(firings.at(-1))).toContain('three-check/count')
  })

  test('proves a fact that held only in the middle of it', () => {
    const game = gameAfter('a1a8 a8b8', {
      presets: ['hit-points', 'king-heals'],
      fen: 'k7/7p/8/8/8/8/8/R6K w - - 0 1',
    })
    const { causes } = inspect(game).move(2).firings.items.at(-1)
    const { fact } = causes.items.find(({ rules }) => rules.includes('king-heals/heal-fully'))
    expect(proof(game, fact)).toContain('base justMoved')
    const { firing: _, ...afterwards } = fact.address
    expect(() => inspect(game).support(afterwards)).toThrow(/does not hold at ply 2/)
  })

  test('lists the derived facts that it added and took away, each provable when it held', () => {
    const game = gameAfter('e4 f5 Qh5 g6')
    expect(textsIn(inspect(game).move(3).added, 'check')).toEqual(['{colour: black, square: e8}'])
    const { added, removed } = inspect(game).move(4, 'CHECK e8')
    expect(added.total).toBe(0)
    expect(proof(game, factsIn(removed, 'check')[0])).toContain('base piece')
  })

  test('is the same after other moves were played and taken back', () => {
    const game = gameAfter('e4 c5')
    game.undo()
    game.play('e5')
    expect(inspect(game).move(2)).toEqual(inspect(gameAfter('e4 e5 Nf3')).move(2))
  })

  test('does not include a resignation, which the latest position does', () => {
    const game = gameAfter('e4')
    game.resign('black')
    expect(textsIn(inspect(game).move(1).added, 'result')).toEqual([])
    expect(proof(game, factsIn(inspect(game).facts(1, null).derived, 'result')[0])).toContain(
      'base resigned',
    )
  })
})

describe('a square', () => {
  test('has the facts of its piece, of either colour and in the past', () => {
    const { base, derived } = inspect(gameAfter('e4 Nf6')).facts(0, 'g8')
    expect(base.items.map(({ text }) => text)).toEqual([
      '{role: knight, colour: black, square: g8}',
    ])
    expect(textsIn(derived, 'candidate').map((text) => /g8\w\d/.exec(text)[0])).toEqual([
      'g8f6',
      'g8h6',
    ])
  })

  test('has facts when it is empty, and markers among them', () => {
    const { base, derived, fixed } = inspect(new Game({ presets: ['king-of-the-hill'] })).facts(
      0,
      'e4',
    )
    expect(base.total).toBe(0)
    expect(textsIn(derived, 'candidate')).toEqual([expect.stringContaining('e2e4')])
    expect(textsIn(derived, 'marker')).toEqual([expect.stringContaining('square: e4')])
    expect(textsIn(fixed, 'square')).toEqual(['{name: e4, file: 5, rank: 4}'])
  })

  test('does not take a plain number for its piece', () => {
    const game = veteranGame()
    const { square } = game.pieces().find(({ id }) => id === 2)
    expect(textsIn(inspect(game).facts(3, 'e5').derived, 'veterans/veteran')).toEqual([
      expect.stringContaining('trips: 2'),
    ])
    expect(textsIn(inspect(game).facts(3, square).derived, 'veterans/veteran')).toEqual([])
  })
})

test('support leads through the fixed geometry to the pack that gave a fact', () => {
  const game = new Game({ presets: ['camel-knights'] })
  const [leap] = factsIn(inspect(game).facts(0, 'b1', 'b1c4').derived, 'candidate')
  const tree = proof(game, leap)
  expect(tree).toContain('fide gives square')
  expect(tree).toContainEqual(expect.stringMatching(/^camel-knights gives/))
})

describe("a player's own pack", () => {
  test('shows in the move, and its support says what must be absent', () => {
    const game = veteranGame()
    const { changes, firings, added } = inspect(game).move(3)
    const { id } = game.pieces().find(({ square }) => square === 'e5')
    expect(changes.items).toContainEqual({ id, attr: 'veterans/trips', before: '1', after: '2' })
    expect(rulesBehind(firings.items[0])).toContain('veterans/count')
    const { matches } = inspect(game).support(factsIn(added, 'veterans/veteran')[0].address)
    expect(matches.items).toMatchObject([
      {
        rule: 'veterans/honour',
        facts: { items: [{ id, attr: 'veterans/trips', text: '2', address: null }] },
        absent: [`NOT ${id} piece {role: in [king, queen]}`],
      },
    ])
  })

  test('reads as WHEN and THEN, and is found by name or by any words', () => {
    const inspection = inspect(veteranGame())
    const honour = {
      name: 'veterans/honour',
      description: 'Two trips make a veteran.',
      when: {
        items: [
          '?piece veterans/trips ?trips',
          '?trips ≥ 2',
          'NOT ?piece piece {role: in [king, queen]}',
        ],
        total: 3,
      },
      then: 'DERIVE veterans/veteran {who: ?piece, trips: ?trips}',
      matches: 1,
    }
    expect(inspection.productions(3, 'veterans/honour').items).toEqual([honour])
    expect(inspection.productions(2, 'make TRIPS').items).toEqual([{ ...honour, matches: 0 }])
    expect(inspection.productions(3, 'veterans/count').items[0].when.items.slice(1)).toEqual([
      'LET ?trips = SUM ?n FROM ?piece veterans/trips ?n',
      'LET ?more = add(?trips, 1)',
    ])
  })

  test('has a network of whole paths, whose counts follow the game', () => {
    const inspection = inspect(veteranGame())
    const ends = (ply, scope) =>
      inspection
        .network(ply, scope)
        .nodes.items.flatMap(({ rule, matches }) => (rule ? `${rule} ${matches}` : []))
    expect(ends(2, 'veterans/honour')).toEqual(['veterans/honour 0'])
    expect(ends(3, 'no-such-pack')).toEqual(['veterans/count 0', 'veterans/honour 1'])
    const { nodes, packs } = inspection.network(3, 'fide')
    expect(packs.items.map(({ id }) => id)).toEqual(['fide', 'veterans'])
    expect(nodes.items).toHaveLength(nodes.total)
    expect(nodes.items.some(({ users }) => users.total > 1)).toBe(true)
    const ids = nodes.items.map(({ id }) => id)
    expect(nodes.items.filter(({ parent }) => parent !== null && !ids.includes(parent))).toEqual([])
  })
})

const textsOf = ({ when, then }) => [...when.items, then]

test.each(presets)('every production of $id is readable', ({ id, requires }) => {
  const chosen = [...requires, id]
  const { items } = inspect(new Game({ presets: chosen })).productions(0)
  expect(items.map(({ name }) => name)).toEqual(rulesetJson(chosen).rules.map(({ name }) => name))
  expect(items.flatMap(textsOf).join('\n')).not.toMatch(/undefined|\[object|"\?|const:/)
})

test('a long list is cut short, says how long it was, and can be searched', () => {
  const inspection = inspect(new Game())
  const lines = (search) => inspection.facts(0, null, search).fixed.items
  const longest = lines('').toSorted((a, b) => b.total - a.total)[0]
  expect(longest.total).toBeGreaterThan(1000)
  expect(longest.items).toHaveLength(40)
  const found = lines('g1f3').find(({ attr }) => attr === longest.attr)
  expect(found.items).toHaveLength(found.total)
})

test('no question changes the hash, the log or what undo does', () => {
  const play = () => gameAfter('e4 d5 exd5 Nf6', { presets: ['atomic', 'three-check'] })
  const [game, untouched] = [play(), play()]
  const inspection = inspect(game)
  for (const ply of [3, 4]) {
    proof(game, inspection.move(ply).firings.items[0].causes.items[0].fact)
    inspection.facts(ply, 'e2')
    inspection.productions(ply)
    inspection.network(ply)
    expect(() => inspection.support({ ply, attr: 'check', value: 7 })).toThrow(/check/)
  }
  const state = (of: Game) => [of.hash(), of.events(), of.lastChanges(), of.legalMoves()]
  expect(state(game)).toEqual(state(untouched))
  game.undo()
  untouched.undo()
  expect(state(game)).toEqual(state(untouched))
})

test.each([
  [['cannon-rooks'], 'fide'],
  [['cooldown', 'portals'], 'cooldown'],
])('under %j, opens the network on %s, the last that does more than draw', (presets, scope) => {
  expect(inspect(new Game({ presets })).network(0).scope).toBe(scope)
})
