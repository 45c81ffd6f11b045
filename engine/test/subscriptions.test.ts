import { expect, it, vi } from 'vitest'
import { rule, sessionOf, tickWith } from './support/world'

const xs = rule('xs').has('?id', 'x', '?x').query()

function watched() {
  const session = sessionOf([xs, rule('d').when('x', '?x').derive('total', '?x')])
  const [ticks, changes] = [[], []]
  const stops = [
    session.onTick((report) => ticks.push(report)),
    session.onQuery(xs, (change) => changes.push(change)),
  ]
  return { session, ticks, changes, stops }
}

it('reports each tick with its events', () => {
  const { session, ticks } = watched()
  tickWith(session, { a: { x: 1 } })
  session.undo()
  expect(ticks).toEqual(session.getSince(0).map((event, i) => ({ tick: i + 1, events: [event] })))
})

it('reports the net change of a query, for an undo too', () => {
  const { session, changes } = watched()
  tickWith(session, { a: { x: 1 } })
  session.insert('a', 'x', 2)
  session.query(xs)
  tickWith(session, { a: { x: 3 } })
  tickWith(session, { a: { y: 1 } })
  session.rewind(1)
  const [one, three] = [[{ id: 'a', x: 1 }], [{ id: 'a', x: 3 }]]
  expect(changes).toEqual([
    { added: one, removed: [] },
    { added: three, removed: one },
    { added: one, removed: three },
  ])
})

it('says nothing of a failed tick, a speculation, a fork or another rule', () => {
  const { session, ticks, changes } = watched()
  tickWith(session, { a: { x: 1 } })
  expect(() => tickWith(session, { b: { x: 1, y: 'bad' } })).toThrow()
  session.speculate(() => tickWith(session, { c: { x: 1 } }))
  tickWith(session.fork(), { d: { x: 1 } })
  session.transact(() => session.removeRule('d'))
  expect([ticks.length, changes.length]).toEqual([1, 1])
})

it('reports the matches of a removed rule as removed', () => {
  const { session, changes } = watched()
  tickWith(session, { a: { x: 1 } })
  session.transact(() => session.removeRule(xs))
  expect(changes[1]).toEqual({ added: [], removed: [{ id: 'a', x: 1 }] })
})

it('stops at once, even from inside another listener', () => {
  const { session, ticks, changes, stops } = watched()
  session.onTick(() => stops.forEach((stop) => stop()))
  tickWith(session, { a: { x: 1 } })
  tickWith(session, { a: { x: 2 } })
  expect([ticks.length, changes.length]).toEqual([1, 0])
})

it('keeps reports in order when a listener starts the next tick', () => {
  const { session, changes } = watched()
  session.onTick(({ tick }) => tick === 1 && tickWith(session, { a: { x: 2 } }))
  tickWith(session, { a: { x: 1 } })
  expect(changes.map(({ added }) => added[0].x)).toEqual([1, 2])
})

it('keeps the tick and tells the other listeners when one throws', () => {
  const { session, changes } = watched()
  const later = vi.fn()
  session.onTick(() => expect.unreachable('broken listener'))
  session.onTick(later)
  expect(() => tickWith(session, { a: { x: 1 } })).toThrow('broken listener')
  expect([session.tick, changes.length, later.mock.calls.length]).toEqual([1, 1, 1])
})

it('refuses to watch a rule that derives', () => {
  expect(() => watched().session.onQuery('d', () => {})).toThrow('Watch a query on its facts')
})
