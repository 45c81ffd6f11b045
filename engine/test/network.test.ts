import { describe, expect, it } from 'vitest'
import { insertAll, rule, sessionOf, tickWith } from './support/world'

const placed = (name, id = '?id') => rule(name).has(id, 'x').has(id, 'y')
const joinOn = (session, attr) =>
  session.network().find(({ kind, subject }) => kind === 'join' && subject === attr)

it('exports parents first, with counters, and shares nodes across variable names', () => {
  const session = sessionOf([
    placed('p').query(),
    placed('q', '?e').test('ne', '?e', 'a').lacks('?e', 'z').query(),
  ])
  insertAll(session, { a: { x: 1, y: 1 }, b: { x: 1, y: 1 }, c: { x: 1 } })
  session.fire()
  session.retractEntity('b')
  expect(session.network()).toMatchObject([
    { id: 0, parent: null, kind: 'pattern', subject: 'x', rules: ['p', 'q'] },
    { id: 1, parent: 0, kind: 'join', subject: 'y', rules: ['p', 'q'], tokens: 2, received: 3 },
    { id: 2, parent: 1, kind: 'production', subject: 'p', tokens: 1, received: 2 },
    { id: 3, parent: 1, kind: 'not', subject: 'z', tests: ['ne'], tokens: 0, received: 1 },
    { id: 4, parent: 3, kind: 'production', subject: 'q', rules: ['q'] },
  ])
})

describe('left unlinking', () => {
  const start = rule('r').has('?id', 'x', '?x')

  it.each([
    ['a pattern', start.has('world', 'flag')],
    ['a join', start.has('?id', 'x').has('world', 'flag')],
    ['a NOT', start.lacks('?id', 'z').has('world', 'flag')],
    ['a computed value', start.let('?y', 'add', '?x', 1).has('world', 'flag')],
    [
      'an aggregate',
      start.max('?m', (c) => c.has('?id', 'x', '?v').each('?v')).has('world', 'flag'),
    ],
    ['the start of a group', start.some((c) => c.has('world', 'flag').has('?id', 'x'))],
  ])('after %s skips a join that has no facts, and catches up when one comes', (_, built) => {
    const session = sessionOf([built.run('ignore')])
    const moveBoth = (x) => tickWith(session, { a: { x }, b: { x } })
    moveBoth(0)
    expect(joinOn(session, 'flag')).toMatchObject({ linked: false, received: 0 })
    for (const round of [1, 2]) {
      expect(tickWith(session, { world: { flag: true } })).toBe(2)
      expect(joinOn(session, 'flag')).toMatchObject({ linked: true, tokens: 2 })
      session.retract('world', 'flag')
      for (let step = 1; step <= 300; step++) moveBoth(1000 * round + step)
      const unlinked = joinOn(session, 'flag')
      expect(unlinked).toMatchObject({ linked: false, tokens: 0 })
      moveBoth(round)
      expect(joinOn(session, 'flag').received).toBe(unlinked.received)
    }
    session.insert('world', 'flag', true)
    expect(session.queryAll('r')).toMatchObject([
      { id: 'a', x: 2 },
      { id: 'b', x: 2 },
    ])
  })
})

describe('right unlinking', () => {
  it('finds, for the first token, the facts that came and went while there was none', () => {
    const gate = (name) => rule(name).has('world', 'flag')
    const session = sessionOf(
      [
        gate('join').has('?id', 'x').query(),
        gate('count')
          .count('?n', (c) => c.has('?id', 'x'))
          .query(),
      ],
      { autoFire: true },
    )
    session.insert('old', 'x', 1)
    let previous = 'old'
    for (const id of ['a', 'b', 'c']) {
      session.insert(id, 'x', 1)
      session.retract(previous, 'x')
      session.insert('world', 'flag', true)
      expect([session.queryAll('join'), session.queryAll('count')]).toEqual([[{ id }], [{ n: 1 }]])
      session.retract('world', 'flag')
      previous = id
    }
  })
})

describe('an index that no token uses', () => {
  it('has the right facts when it wakes, each time that it has slept', () => {
    const gate = (name) => rule(name).has('world', 'flag')
    const session = sessionOf([
      gate('join').has('?id', 'x').query(),
      gate('count')
        .count('?n', (c) => c.has('?id', 'x'))
        .query(),
      rule('busy').has('?id', 'y').has('?id', 'x', '?x').query(),
    ])
    tickWith(session, { steady: { x: 1, y: 0 } })
    for (const id of ['a', 'b', 'c']) {
      for (let step = 0; step <= 200; step++) tickWith(session, { [id]: { x: step } })
      session.insert('world', 'flag', true)
      expect(session.queryAll('join')).toEqual([{ id }, { id: 'steady' }])
      session.retract(id, 'x')
      expect(session.queryAll('count')).toEqual([{ n: 1 }])
      session.retract('world', 'flag')
    }
    session.retract('steady', 'x')
    expect(session.queryAll('busy')).toEqual([])
  })
})

describe('a NOT of facts that nothing can derive', () => {
  const unmarked = rule('unmarked').has('?id', 'x').test('ne', '?id', 'b').not('marked', '?id')

  it('has no node, and keeps the tests before it', () => {
    const session = sessionOf([unmarked.query()])
    insertAll(session, { a: { x: 1 }, b: { x: 1 } })
    expect(session.network().map(({ kind, tests }) => [kind, tests])).toEqual([
      ['pattern', []],
      ['production', ['ne']],
    ])
    expect(session.queryAll('unmarked')).toEqual([{ id: 'a' }])
  })

  it('blocks once a rule is added that can', () => {
    const session = sessionOf([unmarked.query()])
    insertAll(session, { a: { x: 1, y: 1 }, c: { x: 1 } })
    session.addRule(rule('mark').has('?id', 'y').derive('marked', '?id'))
    expect(session.queryAll('unmarked')).toEqual([{ id: 'c' }])
  })
})

it('sends a changed count to its tests once, however many facts changed it', () => {
  const tooMany = (limit) =>
    rule(`over ${limit}`)
      .count('?n', (c) => c.when('x'))
      .test('gt', '?n', limit)
      .query()
  const session = sessionOf(Array.from({ length: 50 }, (_, i) => tooMany(1000 + i)))
  session.fire()
  const built = session.work
  session.transact(() => {
    for (let id = 0; id < 500; id++) session.insert(id, 'x', 1)
  })
  expect(session.work - built).toBeLessThan(1000)
})

it('joins 5,000 facts that share one key with no more work than if their keys were spread', () => {
  const workWith = (ownerOf) => {
    const session = sessionOf([rule('owned').when('team', '?owner').has('?owner', 'x').query()])
    session.transact(() => {
      session.insert(0, 'x', 0)
      for (let unit = 0; unit < 5000; unit++) session.insert(unit, 'team', ownerOf(unit))
    })
    session.transact(() => {
      for (let player = 1; player < 5000; player++) session.insert(player, 'x', 0)
    })
    expect(session.queryAll('owned')).toHaveLength(5000)
    return session.work
  }
  expect(workWith(() => 0)).toBeLessThan(1.05 * workWith((unit) => unit))
})
