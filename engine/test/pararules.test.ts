// One test for each in pararules' suite, in its order. SPEC.md lists where the values differ.
import { describe, expect, it } from 'vitest'
import { RecursionLimitExceededError } from '../src'
import { firings, insertAll, rule, sessionOf, thrownBy, tickWith } from './support/world'

const eager = (rules, options) => sessionOf(rules, { autoFire: true, ...options })
const count = (session, name) => session.queryAll(name).length

const person = rule('person')
  .has('?id', 'colour', '?colour')
  .has('?id', 'likes', '?likes')
  .has('?id', 'height', '?height')
const people = {
  bob: { colour: 'blue', likes: 'zach', height: 72 },
  alice: { colour: 'green', likes: 'bob', height: 64 },
  charlie: { colour: 'red', likes: 'alice', height: 72 },
}
const circle = rule('circle')
  .has('?b', 'colour', 'blue')
  .has('?y', 'likes', '?z')
  .has('?a', 'colour', 'maize')
  .has('?y', 'follows', '?b')
const circleFacts = {
  bob: { colour: 'blue' },
  yair: { likes: 'zach', follows: 'bob' },
  alice: { colour: 'maize' },
}
const blueAndAnyone = rule('pair')
  .has('?blue', 'colour', 'blue')
  .has('?other', 'colour', '?colour')
  .quiet()
const position = rule('position').has('player', 'x', '?x').has('player', 'y', '?y').query()
const move = rule('move')
  .has('world', 'delta', '?delta')
  .has('player', 'x', '?x')
  .quiet()
  .run('move')
const wrap = rule('wrap')
  .has('world', 'z', '?width')
  .has('player', 'x', '?x')
  .test('ge', '?x', '?width')
  .run('wrap')
const steer = rule('steer')
  .has('world', 'delta', '?delta')
  .has('world', 'keys', { has: 'right' })
  .quiet()
  .has('player', 'x', '?x')
  .quiet()
  .run('stepRight')
const handlers = {
  move: ({ x, delta }, { insert }) => insert('player', 'x', x + delta),
  wrap: (_, { insert }) => insert('player', 'x', 0),
  stepRight: ({ x }, { insert }) => insert('player', 'x', x + 1),
  gather: (matches, { insert }) => insert('summary', 'note', matches),
  aliceToMaize: (_, { insert }) => insert('alice', 'colour', 'maize'),
}
const character = rule('character').has('?id', 'x', '?x').has('?id', 'y', '?y')
const fiveCharacters = Object.fromEntries([...'abcde'].map((id, i) => [id, { x: i, y: i }]))

describe('matching', () => {
  it('1: multiplies a joined match by the facts of an unconnected condition', () => {
    const session = eager([circle.has('?anyone', 'height', '?height').query()])
    insertAll(session, { ...circleFacts, p: { height: 72 }, q: { height: 72 }, r: { height: 72 } })
    expect(session.queryAll('circle').map(({ anyone }) => anyone)).toEqual(['p', 'q', 'r'])
  })

  it('2: finds the one match of ten conditions whose facts come in another order', () => {
    const links = Array.from({ length: 10 }, (_, i) => i)
    const chain = links.reduce(
      (start, i) => start.has(`?n${i}`, 'likes', `?n${i + 1}`),
      rule('chain'),
    )
    const session = eager([chain.query()])
    for (const i of [0, 1, 7, 3, 9, 2, 5, 4, 8, 6]) session.insert(i, 'likes', i + 1)
    expect(session.queryAll('chain')).toEqual([
      Object.fromEntries([...links, 10].map((i) => [`n${i}`, i])),
    ])
  })

  it('3: lets one fact fill two conditions, before and after it is overwritten', () => {
    const session = eager([
      rule('alike')
        .has('?a', 'likes', '?b')
        .has('?a', 'colour', '?c')
        .has('?b', 'colour', '?c')
        .query(),
    ])
    insertAll(session, { bob: { likes: 'bob', colour: 'red' } })
    expect(session.queryAll('alike')).toEqual([{ a: 'bob', b: 'bob', c: 'red' }])
    session.insert('bob', 'colour', 'green')
    expect(session.queryAll('alike')).toEqual([{ a: 'bob', b: 'bob', c: 'green' }])
  })

  it('4: loses a match with its facts, and regains it with them', () => {
    const session = eager([circle.query()])
    insertAll(session, circleFacts)
    expect(count(session, 'circle')).toBe(1)
    session.retract('yair', 'follows')
    expect(count(session, 'circle')).toBe(0)
    session.retract('bob', 'colour')
    expect(count(session, 'circle')).toBe(0)
    insertAll(session, circleFacts)
    expect(count(session, 'circle')).toBe(1)
  })

  it('5: fires again when a bound value is overwritten', () => {
    const session = sessionOf([circle.run('ignore')])
    tickWith(session, circleFacts)
    tickWith(session, { yair: { likes: 'xavier' } })
    expect(firings(session).map(({ bindings }) => bindings.z)).toEqual(['zach', 'xavier'])
    expect(count(session, 'circle')).toBe(1)
  })

  it('6: loses a match when a value tested as a constant is overwritten', () => {
    const session = eager([circle.query()])
    insertAll(session, circleFacts)
    expect(count(session, 'circle')).toBe(1)
    session.insert('bob', 'colour', 'green')
    expect(count(session, 'circle')).toBe(0)
  })

  it('7: gives a fact both to a rule that tests it and to one that binds it', () => {
    const session = eager([
      rule('tests').has('?a', 'likes', 'zach').run('ignore'),
      rule('binds').has('?a', 'likes', '?b').run('ignore'),
    ])
    session.insert('alice', 'likes', 'zach')
    expect(firings(session).map(({ rule }) => rule)).toEqual(['tests', 'binds'])
  })

  it('8: tests an overwritten value afresh', () => {
    const session = eager([circle.test('ne', '?z', 'zach').query()])
    insertAll(session, circleFacts)
    expect(count(session, 'circle')).toBe(0)
    session.insert('yair', 'likes', 'charlie')
    expect(count(session, 'circle')).toBe(1)
  })

  it('9: joins a variable as an id, a value and an id again', () => {
    const session = eager([
      rule('r')
        .has('?b', 'follows', 'alice')
        .has('?y', 'follows', '?b')
        .has('?b', 'colour', 'blue')
        .query(),
    ])
    insertAll(session, { bob: { follows: 'alice', colour: 'blue' }, yair: { follows: 'bob' } })
    expect(session.queryAll('r')).toEqual([{ b: 'bob', y: 'yair' }])
  })

  it('10: never fires past a test that is always false', () => {
    const session = eager([rule('r').has('?b', 'colour', 'blue').test('never').run('ignore')], {
      predicates: { never: () => false },
    })
    session.insert('bob', 'colour', 'blue')
    expect(firings(session)).toEqual([])
  })

  it('11: filters a query by any binding', () => {
    const session = eager([person.query()])
    insertAll(session, people)
    expect(session.query('person', { id: 'bob' })).toEqual({ id: 'bob', ...people.bob })
    expect(session.queryAll('person', { height: 72 })).toHaveLength(2)
  })

  it('12: lists its facts so that another session can load them', () => {
    const [session, copy] = [eager([person.query()]), eager([person.query()])]
    insertAll(session, { ...people, zach: { colour: 'red' } })
    session.retract('zach', 'colour')
    expect(session.facts()).toHaveLength(9)
    for (const { id, attr, value } of session.facts()) copy.insert(id, attr, value)
    expect(copy.query('person', { id: 'bob' })).toEqual({ id: 'bob', ...people.bob })
    expect(copy.queryAll('person', { height: 72 })).toHaveLength(2)
  })

  it('13: takes several rules at once', () => {
    const session = eager([])
    session.addRule(...['bob', 'alice'].map((id) => rule(id).has(id, 'colour').query()))
    insertAll(session, people)
    expect([count(session, 'bob'), count(session, 'alice')]).toEqual([1, 1])
  })

  it('14: does not fire for a quiet fact, even one that makes a new match', () => {
    const session = eager([blueAndAnyone.run('ignore')])
    insertAll(session, { bob: { colour: 'blue' }, alice: { colour: 'red' } })
    session.insert('alice', 'colour', 'maize')
    expect(firings(session)).toHaveLength(1)
    expect(count(session, 'pair')).toBe(2)
  })

  it('15: lets a handler insert a fact that its own rule reads', () => {
    const loud = rule('loud').has('?blue', 'colour', 'blue').has('?other', 'colour', '?colour')
    const session = eager([loud.run('aliceToMaize'), loud.named('twin').run('ignore')], {
      handlers,
    })
    insertAll(session, { bob: { colour: 'blue' } })
    expect(firings(session)).toHaveLength(4)
    insertAll(session, { alice: { colour: 'red' } })
    expect(session.get('alice', 'colour')).toBe('maize')
  })

  it('16: fires once for each match that a handler makes', () => {
    const recolour = (_, actions) =>
      insertAll(actions, { alice: { colour: 'maize' }, charlie: { colour: 'gold' } })
    const session = eager(
      [
        rule('a').has('?b', 'colour', 'blue').run('recolour'),
        rule('b')
          .has('alice', 'colour', '?hers')
          .has('?other', 'colour', '?theirs')
          .test('ne', '?other', 'alice')
          .run('ignore'),
      ],
      { handlers: { recolour } },
    )
    insertAll(session, { alice: { colour: 'red' }, bob: { colour: 'blue' } })
    expect(firings(session, 'b')).toHaveLength(3)
  })

  it('17: runs a chain of rules from one insert', () => {
    const session = eager(
      [
        rule('x').has('?id', 'x').run('setY'),
        rule('y').has('?id', 'y').run('setZ'),
        rule('z').has('?id', 'z').query(),
      ],
      {
        handlers: {
          setY: ({ id }, { insert }) => insert(id, 'y', 1),
          setZ: ({ id }, { insert }) => insert(id, 'z', 1),
        },
      },
    )
    session.insert('bob', 'x', 1)
    expect([...'xyz'].map((name) => count(session, name))).toEqual([1, 1, 1])
  })

  it('18: runs a test when a match arrives, and not when it leaves', () => {
    let allowed = false
    const session = eager([rule('r').has('?a', 'likes', '?b').test('allowed').query()], {
      predicates: { allowed: () => allowed },
    })
    session.insert('alice', 'likes', 'zach')
    allowed = true
    session.insert('alice', 'likes', 'bob')
    expect(count(session, 'r')).toBe(1)
    allowed = false
    session.insert('alice', 'likes', 'zach')
    expect(count(session, 'r')).toBe(0)
  })

  const alice = rule('alice')
    .has('alice', 'colour', '?colour')
    .has('alice', 'height', '?height')
    .query()

  it('19: serves a fixed id and a variable id from the same facts', () => {
    const session = eager([alice, rule('any').has('?id', 'colour').has('?id', 'height').query()])
    insertAll(session, { alice: { colour: 'blue', height: 60 } })
    expect(session.query(alice)).toEqual({ colour: 'blue', height: 60 })
    session.retract('alice', 'colour')
    expect([count(session, 'alice'), count(session, 'any')]).toEqual([0, 0])
  })

  it('20: joins any whole number as an id and as a value', () => {
    const session = eager([rule('r').has('?a', 'likes', '?b').has('?b', 'colour', 'red').query()])
    session.insert('bob', 'likes', 2 ** 40)
    session.insert(2 ** 40, 'colour', 'red')
    expect(session.queryAll('r')).toEqual([{ a: 'bob', b: 2 ** 40 }])
  })

  it('21: follows a reference that has moved, and forgets the old target', () => {
    const session = eager([
      rule('r').has('bob', 'likes', '?id').has('?id', 'colour').has('?id', 'height').query(),
    ])
    insertAll(session, people)
    for (const id of ['alice', 'charlie']) session.insert('bob', 'likes', id)
    expect(session.queryAll('r')).toEqual([{ id: 'charlie' }])
  })

  it('22: ends when a handler writes to the quiet facts of a second join', () => {
    const both = rule('r')
      .has('?a', 'likes', 'bob')
      .has('?a', 'x', '?ax')
      .has('?a', 'y', '?ay')
      .has('?b', 'likes', 'alice')
      .has('?b', 'x', '?bx')
      .quiet()
      .has('?b', 'y', '?by')
      .quiet()
    const place = ({ b }, actions) => insertAll(actions, { [b]: { x: 7, y: 8 } })
    const session = eager([both.run('place')], { handlers: { place } })
    insertAll(session, { alice: { likes: 'bob', x: 0, y: 0 }, bob: { likes: 'alice', x: 1, y: 1 } })
    expect(firings(session)).toHaveLength(1)
    expect(session.query('r')).toMatchObject({ bx: 7, by: 8 })
  })

  it('23: crosses joined matches with one unconnected fact', () => {
    const session = eager([person.has('world', 'delta', '?delta').query()])
    insertAll(session, { bob: people.bob, alice: people.alice, world: { delta: 1 } })
    expect(count(session, 'person')).toBe(2)
  })
})

describe('firing', () => {
  it('24: fires when quiet facts complete a match, and not for an equal value', () => {
    const session = eager([
      rule('r')
        .has('?id', 'x', '?x')
        .quiet()
        .has('?id', 'y', '?y')
        .quiet()
        .has('world', 'delta', '?delta')
        .run('ignore'),
    ])
    const [quiet, loud] = [{ bob: { x: 1, y: 2 } }, { world: { delta: 3 } }]
    const totals = [
      () => insertAll(session, { ...loud, ...quiet }),
      () => {
        for (const id of ['bob', 'world']) session.retractEntity(id)
        insertAll(session, { ...quiet, ...loud })
      },
      () => insertAll(session, quiet),
      () => insertAll(session, loud),
    ].map((step) => (step(), firings(session).length))
    expect(totals).toEqual([1, 2, 2, 2])
  })

  it('25: fires once per match, however many of its facts came in the tick', () => {
    const session = sessionOf([person.run('ignore')])
    expect(tickWith(session, { bob: people.bob, alice: people.alice })).toBe(2)
    expect(tickWith(session, { alice: { colour: 'green' } })).toBe(0)
  })

  it('26: gathers all matches into one fact with thenFinally', () => {
    const session = sessionOf(
      [person.runFinally('gather'), rule('reader').has('summary', 'note', '?all').run('ignore')],
      { handlers },
    )
    const state = () => [session.query('reader').all.length, firings(session, 'reader').length]
    tickWith(session, { bob: people.bob, alice: people.alice })
    expect(state()).toEqual([2, 1])
    session.transact(() => session.retract('alice', 'colour'))
    expect(state()).toEqual([1, 2])
  })

  it('27: shows a handler no mix of old and new derived facts, in any rule order', () => {
    const input = rule('').has('input', 'x', '?x')
    const rules = [
      input.named('sign').let('?sign', 'sign', '?x').derive('marked', '?sign'),
      input.named('double').let('?twice', 'multiply', '?x', 2).derive('total', '?twice'),
      rule('record').when('total', '?twice').when('marked', '?sign').run('ignore'),
    ]
    for (const ordered of [rules, rules.toReversed()]) {
      const session = eager(ordered, { functions: { sign: (x) => (x > 0 ? '+' : '-') } })
      for (const x of [-1, 1]) session.insert('input', 'x', x)
      expect(firings(session).map(({ bindings }) => bindings)).toEqual([
        { twice: -2, sign: '-' },
        { twice: 2, sign: '+' },
      ])
    }
  })

  it('28: cancels the firings whose match an earlier one has removed', () => {
    const blue = (name) => rule(name).has('alice', 'colour', 'blue')
    const session = sessionOf(
      [blue('a').run('aliceToMaize'), blue('b').run('ignore'), blue('c').run('ignore')],
      { handlers },
    )
    expect(tickWith(session, { alice: { colour: 'blue' } })).toBe(1)
  })

  it('29: holds a fact from its insert to its retract', () => {
    const session = eager([])
    session.insert('bob', 'colour', 'blue')
    expect(session.get('bob', 'colour')).toBe('blue')
    session.retract('bob', 'colour')
    expect(session.get('bob', 'colour')).toBeUndefined()
  })

  it('30: keeps apart two sessions that share rules', () => {
    const [first, second] = [eager([person.query()]), eager([person.query()])]
    insertAll(first, { alice: { colour: 'blue', likes: 'bob', height: 60 } })
    insertAll(second, people)
    expect(first.queryAll('person')).toEqual([
      { id: 'alice', colour: 'blue', likes: 'bob', height: 60 },
    ])
  })

  it('31: settles a cycle that copies a value, and names one that keeps changing it', () => {
    const ring = (step) =>
      sessionOf(
        ['xy', 'yz', 'zx'].map(([from, to]) => rule(from).has('a', from, '?n').run(to)),
        {
          handlers: Object.fromEntries(
            [...'xyz'].map((attr) => [attr, ({ n }, { insert }) => insert('a', attr, n + step)]),
          ),
        },
      )
    expect(tickWith(ring(0), { a: { x: 1 } })).toBe(3)
    const error = thrownBy(() => tickWith(ring(1), { a: { x: 1 } }))
    expect(error).toBeInstanceOf(RecursionLimitExceededError)
    expect(error.rules).toEqual(['y', 'z', 'x', 'y'])
  })
})

describe('a game', () => {
  const clock = rule('clock').has('world', 'z', '?time')
  const copyTime = ({ time }, { insert }) => insert('player', 'x', time)

  it('32: fires a rule of one condition', () => {
    const session = eager([clock.run('ignore')])
    session.insert('world', 'z', 0.5)
    expect(firings(session)).toMatchObject([{ rule: 'clock', bindings: { time: 0.5 } }])
  })

  it('33: keeps a fact that a handler inserts and no rule reads', () => {
    const session = eager([clock.run('copyTime')], { handlers: { copyTime } })
    session.insert('world', 'z', 0.5)
    expect(session.get('player', 'x')).toBe(0.5)
  })

  it('34: treats a rule with no handler as a query', () => {
    const session = eager([position])
    insertAll(session, { player: { x: 0, y: 1 } })
    expect(session.queryAll(position)).toEqual([{ x: 0, y: 1 }])
    expect(session.query('position')).toEqual({ x: 0, y: 1 })
  })

  it('35: shows a query what a handler wrote', () => {
    const session = eager([position, clock.run('copyTime')], { handlers: { copyTime } })
    insertAll(session, { player: { x: 0, y: 1 }, world: { z: 0.5 } })
    expect(session.query(position).x).toBe(0.5)
  })

  it('36: adds to a quiet value once', () => {
    const session = eager([move], { handlers })
    insertAll(session, { player: { x: 0 }, world: { delta: 0.5 } })
    expect(session.get('player', 'x')).toBe(0.5)
  })

  it('37: lets one rule correct what another wrote', () => {
    const session = eager([move, wrap], { handlers })
    insertAll(session, { player: { x: 0 }, world: { z: 100, delta: 100 } })
    expect(firings(session).map(({ rule }) => rule)).toEqual(['move', 'wrap'])
    expect(session.get('player', 'x')).toBe(0)
  })

  it('38: matches inside a list value', () => {
    const session = eager([steer], { handlers })
    insertAll(session, { player: { x: 0 }, world: { keys: ['up', 'right'], delta: 1 } })
    expect(session.get('player', 'x')).toBe(1)
  })

  it('39: answers alike by a fixed id and by a tested one', () => {
    const session = eager([position, character.test('eq', '?id', 'player').query()])
    insertAll(session, { player: { x: 0, y: 1 } })
    expect(session.queryAll(position)).toEqual([{ x: 0, y: 1 }])
    expect(session.queryAll('character')).toEqual([{ id: 'player', x: 0, y: 1 }])
  })

  it('40: matches numbered entities beside a named one', () => {
    const session = eager([character.test('ne', '?id', 'player').query()])
    for (const id of ['player', 0, 1, 2, 3, 4]) for (const attr of 'xy') session.insert(id, attr, 1)
    expect(session.queryAll('character').map(({ id }) => id)).toEqual([0, 1, 2, 3, 4])
  })

  it('41: keeps a gathered list in step with its members', () => {
    const session = sessionOf([character.runFinally('gather')], { handlers })
    tickWith(session, fiveCharacters)
    expect(session.get('summary', 'note')).toHaveLength(5)
    session.transact(() => session.retractEntity('a'))
    expect(session.get('summary', 'note')).toHaveLength(4)
  })

  it('42: leaves derived facts out of what it lists', () => {
    const session = sessionOf([
      rule('census')
        .count('?n', (c) => c.has('?id', 'x'))
        .derive('total', '?n'),
    ])
    tickWith(session, fiveCharacters)
    expect(session.facts('total')).toEqual([{ id: -1, attr: 'total', value: 5 }])
    expect(session.facts()).toHaveLength(10)
  })

  it('43: runs no handler until it is told to fire', () => {
    const session = sessionOf([steer, position], { handlers })
    insertAll(session, { player: { x: 0, y: 1 }, world: { keys: ['right'], delta: 1 } })
    expect(session.query(position).x).toBe(0)
    session.fire()
    expect(session.query(position).x).toBe(1)
  })

  it('44: gives a handler the whole match as one record', () => {
    const seen = []
    const hero = 7
    const session = eager([rule('r').has(hero, 'x', '?x').has(hero, 'y', '?y').run('see')], {
      handlers: { see: (match) => seen.push(match) },
    })
    for (const attr of 'xy') session.insert(hero, attr, 3)
    expect(seen).toEqual([{ x: 3, y: 3 }])
  })

  it('45: combines rules that were added separately', () => {
    const session = sessionOf([move], { handlers })
    session.addRule(wrap, rule('keys').has('world', 'keys', '?keys').query())
    expect(
      tickWith(session, { player: { x: 0 }, world: { z: 100, delta: 100, keys: ['up'] } }),
    ).toBe(2)
    expect(session.get('player', 'x')).toBe(0)
    expect(session.query('keys').keys).toHaveLength(1)
  })
})
