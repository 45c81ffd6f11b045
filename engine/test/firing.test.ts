import { describe, expect, it } from 'vitest'
import { firings, insertAll, rule, sessionOf, tickWith } from './support/world'

const anyX = (name) => rule(name).has('?id', 'x', '?x')

describe('the agenda', () => {
  it('orders by salience, then more conditions, then rule order, then bindings', () => {
    const session = sessionOf([
      anyX('first').run('ignore'),
      anyX('second').run('ignore'),
      anyX('longer').test('gt', '?x', 0).run('ignore'),
      anyX('urgent').salience(1).run('ignore'),
    ])
    tickWith(session, { b: { x: 1 }, a: { x: 2 } })
    expect(firings(session).map(({ rule, bindings }) => `${rule} ${bindings.id}`)).toEqual(
      ['urgent', 'longer', 'first', 'second'].flatMap((name) => [`${name} a`, `${name} b`]),
    )
  })

  it('fires once when one fact fills two conditions', () => {
    const session = sessionOf([anyX('twice').has('?other', 'x', '?x').run('ignore')])
    expect(tickWith(session, { a: { x: 1 } })).toBe(1)
  })

  it('ignores a change that is reversed before the next firing', () => {
    const session = sessionOf([anyX('r').run('ignore', 'ignore')])
    tickWith(session, { a: { x: 1 } })
    session.retract('a', 'x')
    expect(session.queryAll('r')).toEqual([])
    expect(tickWith(session, { a: { x: 1 } })).toBe(0)
  })

  it('fires every new match of a quiet rule when its loud facts first match', () => {
    const session = sessionOf([
      rule('r').has('world', 'delta', '?delta').has('?id', 'x', '?x').quiet().run('ignore'),
    ])
    expect(tickWith(session, { world: { delta: 1 }, a: { x: 0 }, b: { x: 0 } })).toBe(2)
    expect(tickWith(session, { a: { x: 5 }, c: { x: 0 } })).toBe(0)
    expect(tickWith(session, { world: { delta: 2 } })).toBe(3)
  })

  it('gives a waiting firing the newest value of a quiet fact', () => {
    const hit = rule('hit').has('?id', 'delta', '?delta').has('boss', 'x', '?x').quiet().run('hit')
    const session = sessionOf([hit], {
      handlers: { hit: ({ x, delta }, { insert }) => insert('boss', 'x', x - delta) },
    })
    tickWith(session, { boss: { x: 10 }, a: { delta: 1 }, b: { delta: 2 } })
    expect(session.get('boss', 'x')).toBe(7)
  })
})

describe('thenFinally', () => {
  it('runs once, after the plain firings of every rule', () => {
    const session = sessionOf([
      anyX('r').salience(9).run('ignore', 'ignore'),
      anyX('s').run('ignore'),
    ])
    tickWith(session, { a: { x: 1 }, b: { x: 2 } })
    expect(firings(session).map(({ rule, bindings }) => [rule, bindings?.id])).toEqual([
      ['r', 'a'],
      ['r', 'b'],
      ['s', 'a'],
      ['s', 'b'],
      ['r', undefined],
    ])
  })

  it('gets every match after a change, and an empty list after the last has gone', () => {
    const seen = []
    const session = sessionOf([anyX('r').runFinally('see')], {
      handlers: { see: (matches) => seen.push(matches.map(({ x }) => x)) },
      autoFire: true,
    })
    insertAll(session, { b: { x: 2 }, a: { x: 1, y: 1 } })
    session.transact(() => ['a', 'b'].forEach((id) => session.retractEntity(id)))
    expect(seen).toEqual([[2], [1, 2], []])
  })
})

describe('autoFire', () => {
  it('makes a tick of each change, but one of a whole transaction', () => {
    const session = sessionOf([anyX('r').run('ignore')], { autoFire: true })
    insertAll(session, { a: { x: 1 }, b: { x: 1 } })
    tickWith(session, { c: { x: 1 }, d: { x: 1 } })
    expect(firings(session).map(({ tick }) => tick)).toEqual([1, 2, 3, 3])
  })

  it('fires a rule as soon as it is added', () => {
    const session = sessionOf([], { autoFire: true })
    session.insert('a', 'x', 1)
    session.addRule(anyX('late').run('ignore'))
    expect(firings(session, 'late')).toHaveLength(1)
  })
})

it('runs thenFinally when a quiet fact makes a match, but not when it changes value', () => {
  const session = sessionOf([anyX('r').quiet().runFinally('ignore')])
  const ticks = [{ a: { x: 1 } }, { a: { x: 2 } }, { b: { x: 1 } }]
  expect(ticks.map((entities) => tickWith(session, entities))).toEqual([1, 0, 1])
})

it('fires each match of a quiet derived fact once, though its handler changes a quiet value', () => {
  const mark = rule('mark').has('?id', 'flag').derive('marked', '?id')
  const tax = rule('tax').when('delta').when('marked', '?id').quiet().has('bank', 'x', '?x').quiet()
  const handlers = { collect: ({ x }, { insert }) => insert('bank', 'x', x + 1) }
  const session = sessionOf([mark, tax.run('collect')], { handlers })
  expect(
    tickWith(session, { a: { flag: true }, b: { flag: true }, bank: { x: 0, delta: 1 } }),
  ).toBe(2)
})
