import { expect, it } from 'vitest'
import { rule, sessionOf, thrownBy, tickWith } from './support/world'

const anyX = rule('r').has('?id', 'x', '?x')
const guarded = (act) => sessionOf([anyX.run('act')], { handlers: { act }, guardPurity: true })
const fire = (session) => tickWith(session, { a: { x: 1 } })

it.each([
  ['Math.random', () => Math.random()],
  ['Date.now', () => Date.now()],
  ['new Date()', () => new Date()],
  ['Date()', () => Date()],
  ['performance.now', () => performance.now()],
  ['crypto.randomUUID', () => crypto.randomUUID()],
  ['process.hrtime', () => process.hrtime()],
  ['setTimeout', () => setTimeout(() => {})],
  ['queueMicrotask', () => queueMicrotask(() => {})],
  ['fetch', () => fetch('data:,')],
  ['console.log', () => console.log('impure')],
])('fails the tick when a handler calls %s', (name, act) => {
  const session = guarded(act)
  expect(thrownBy(() => fire(session)).message).toContain(`Rule "r" failed: ${name} is not pure`)
  expect(session.facts()).toEqual([])
})

it('guards predicates too', () => {
  const session = sessionOf([anyX.test('lucky').query()], {
    predicates: { lucky: () => Math.random() < 1 },
    guardPurity: true,
  })
  expect(() => fire(session)).toThrow('Math.random is not pure')
})

it('allows a date made from a fact, and leaves listeners free', () => {
  const session = guarded(({ x }, { insert }) => insert('a', 'y', new Date(x).getUTCFullYear()))
  const times = []
  session.onTick(() => times.push(Date.now()))
  fire(session)
  expect([session.get('a', 'y'), times.length]).toEqual([1970, 1])
})

it('puts every global back after a failure', () => {
  const globals = () => [
    Date,
    Date.now,
    Math.random,
    setTimeout,
    fetch,
    performance.now,
    console.log,
  ]
  const before = globals()
  expect(() => fire(guarded(() => Math.random()))).toThrow()
  expect(globals()).toEqual(before)
})

it('is off unless asked for', () => {
  expect(fire(sessionOf([anyX.run('act')], { handlers: { act: () => Math.random() } }))).toBe(1)
})
