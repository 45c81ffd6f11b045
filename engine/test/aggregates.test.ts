import { expect, it } from 'vitest'
import { RuleFailedError } from '../src'
import { seeded } from './support/random-rules'
import { insertAll, rule, sessionOf, tickWith } from './support/world'

const everyX = (members) => members.has('?id', 'x', '?x').each('?x')
const over = (kind) => sessionOf([rule('r')[kind]('?n', everyX).query()], { autoFire: true })

it('sums nothing to 0', () => {
  expect(over('sum').queryAll('r')).toEqual([{ n: 0 }])
})

it.each([
  ['sum', [{ n: 0 }]],
  ['collect', [{ n: [] }]],
  ['min', []],
  ['max', []],
])('returns %s to its empty state when the group loses its last member', (kind, empty) => {
  const session = over(kind)
  session.insert('a', 'x', 4)
  expect(session.query('r').n).toEqual(kind === 'collect' ? [4] : 4)
  session.retract('a', 'x')
  expect(session.queryAll('r')).toEqual(empty)
})

it('counts each group apart, down to 0', () => {
  const session = sessionOf([
    rule('size')
      .has('?team', 'colour')
      .count('?n', (c) => c.has('?m', 'team', '?team'))
      .query(),
  ])
  tickWith(session, {
    p: { colour: 'red' },
    q: { colour: 'blue' },
    a: { team: 'p' },
    b: { team: 'q' },
  })
  session.insert('b', 'team', 'p')
  expect(session.queryAll('size')).toEqual([
    { team: 'p', n: 2 },
    { team: 'q', n: 0 },
  ])
})

it.each([
  ['min', 1],
  ['max', -1],
])('finds the next %s only once every copy of the extreme has gone', (kind, sign) => {
  const session = over(kind)
  insertAll(session, { a: { x: sign }, b: { x: sign }, c: { x: 5 * sign }, d: { x: 9 * sign } })
  session.retract('a', 'x')
  expect(session.query('r').n).toBe(sign)
  session.retract('b', 'x')
  expect(session.query('r').n).toBe(5 * sign)
})

it('collects in sorted order, with repeats', () => {
  const session = over('collect')
  insertAll(session, { a: { x: 10 }, b: { x: 9 }, c: { x: 10 } })
  expect(session.query('r').n).toEqual([9, 10, 10])
})

it('leaves no rounding behind when a huge member comes and goes', () => {
  const session = over('sum')
  insertAll(session, { a: { x: 0.1 }, b: { x: 1e20 } })
  session.retract('b', 'x')
  expect(session.query('r').n).toBe(0.1)
})

it('rounds a sum once, whatever the order of its members', () => {
  const random = seeded(1)
  for (let trial = 0; trial < 200; trial++) {
    // Whole numbers, so that BigInt gives the true sum and Number rounds it correctly.
    const terms = Array.from(
      { length: 6 },
      () => (random.below(7) - 3) * 2 ** random.pick([0, 1, 52, 53, 54, 106, 107]),
    )
    const session = over('sum')
    terms.forEach((term, id) => session.insert(id, 'x', term))
    expect(session.query('r').n, String(terms)).toBe(
      Number(terms.reduce((sum, term) => sum + BigInt(term), 0n)),
    )
  }
})

it.each([
  ['a string', { a: { note: 'seven' } }, 'cannot sum "seven"'],
  ['an overflow', { a: { note: 1e308 }, b: { note: 1e308 } }, 'too large'],
])('fails the tick when a sum meets %s', (_, entities, problem) => {
  const session = sessionOf([
    rule('r')
      .sum('?n', (c) => c.when('note', '?v').each('?v'))
      .query(),
  ])
  expect(() => tickWith(session, entities)).toThrow(RuleFailedError)
  expect(() => tickWith(session, entities)).toThrow(problem)
  expect(session.query('r')).toEqual({ n: 0 })
})

it('a collected list stays sorted through few changes and through many', () => {
  const heights = rule('heights')
    .collect('?heights', (all) => all.has('?who', 'height', '?height').each('?height'))
    .query()
  const session = sessionOf([heights])
  const held = new Map()
  for (const [step, count] of [3, 100, 1, 40, 7, 2].entries()) {
    for (let id = 0; id < count; id++) {
      held.set(id, (id * 37 + step * 11) % 23)
      session.insert(id, 'height', held.get(id))
    }
    session.fire()
    expect(session.query(heights).heights).toEqual([...held.values()].sort((a, b) => a - b))
  }
})
