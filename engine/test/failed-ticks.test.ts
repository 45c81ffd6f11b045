import { expect, it } from 'vitest'
import {
  RecursionLimitExceededError,
  RuleFailedError,
  SessionError,
  WorkLimitExceededError,
} from '../src'
import { firings, insertAll, rule, sessionOf, thrownBy, tickWith } from './support/world'

const anyX = rule('r').has('?id', 'x', '?x')
const boom = new Error('boom')
const failOnNegative = (x) => {
  if (x < 0) throw boom
  return true
}

it('rolls back the whole tick when a handler throws, and stays usable', () => {
  const copy = ({ id, x }, { insert }) => {
    insert(id, 'y', x)
    failOnNegative(x)
  }
  const session = sessionOf([anyX.run('copy'), anyX.named('d').derive('total', '?x')], {
    handlers: { copy },
  })
  tickWith(session, { a: { x: 1 } })
  const state = () => [session.facts(), session.values('total'), session.getSince(0)]
  const before = state()
  const error = thrownBy(() => tickWith(session, { a: { x: 2 }, b: { x: -1 } }))
  expect(error).toBeInstanceOf(RuleFailedError)
  expect(error).toMatchObject({ rule: 'r', bindings: { id: 'b', x: -1 }, cause: boom })
  expect(state()).toEqual(before)
  expect(tickWith(session, { b: { x: 3 } })).toBe(1)
})

it.each([
  ['a predicate throws', anyX.test('check', '?x').query(), 'boom'],
  ['a function throws', anyX.let('?v', 'check', '?x').query(), 'boom'],
  ['a function returns NaN', anyX.let('?v', 'root', '?x').query(), '"root" returned NaN'],
  ['a derived value does not fit', anyX.derive('marked', '?x'), '-1 does not fit "marked"'],
])('rolls back and names the rule when %s', (_, failing, problem) => {
  const session = sessionOf([failing], {
    predicates: { check: failOnNegative },
    functions: { check: failOnNegative, root: Math.sqrt },
  })
  tickWith(session, { a: { x: 4 } })
  expect(() => tickWith(session, { a: { x: -1 } })).toThrow(`Rule "r" failed: ${problem}`)
  expect(session.queryAll('r')).toMatchObject([{ x: 4 }])
})

it('makes none of the changes of a transaction that throws', () => {
  const session = sessionOf([])
  expect(() => tickWith(session, { a: { x: 1, y: 'one' } })).toThrow('"y" holds "number"')
  expect(session.facts()).toEqual([])
})

it('stops a runaway cross product, and names its rule', () => {
  const cube = rule('cube').has('?a', 'x').has('?b', 'x').has('?c', 'x').query()
  const session = sessionOf([anyX.query(), cube], { workLimit: 50_000 })
  const error = thrownBy(() =>
    session.transact(() => {
      for (let id = 0; id < 1000; id++) session.insert(id, 'x', id)
    }),
  )
  expect(error).toBeInstanceOf(WorkLimitExceededError)
  expect(error.rule).toBe('cube')
  tickWith(session, { a: { x: 1 } })
  expect(session.queryAll(cube)).toHaveLength(1)
})

/** 2 ** `doublings` different texts with one hash. */
const colliding = (doublings) =>
  doublings === 0 ? [''] : colliding(doublings - 1).flatMap((text) => [`${text}bA`, `${text}aÄ`])

const anyColour = rule('r').has('?id', 'colour', '?c')
const plainTexts = colliding(11).map((text, i) => String(i).padEnd(text.length))

it.each([
  ['hash collisions', anyColour.derive('marked', '?c'), colliding(11)],
  ['long values', anyColour.derive('marked', '?c'), plainTexts.map((text) => text.repeat(500))],
])('counts %s as work', (_cause, costly, texts) => {
  const session = sessionOf([costly], { workLimit: 100_000 })
  const tick = (values) =>
    session.transact(() => values.forEach((value, id) => session.insert(id, 'colour', value)))
  expect(() => tick(texts)).toThrow(WorkLimitExceededError)
  tick(plainTexts)
  expect(session.values('marked')).toHaveLength(2048)
})

it('counts each test and function as work', () => {
  const workWith = (calls) => {
    let tested = anyX
    for (let i = 0; i < calls; i++) tested = tested.test('ge', '?x', -i)
    const session = sessionOf([tested.query()])
    const before = session.work
    session.transact(() => plainTexts.forEach((_, id) => session.insert(id, 'x', id)))
    return session.work - before
  }
  expect(workWith(200)).toBeGreaterThan(20 * workWith(0))
})

it('fires as before once the agenda has run into the limit', () => {
  const quietly = rule('r').has('?id', 'colour', '?c').has('all', 'x').quiet().run('ignore')
  const byColour = anyColour.named('d').derive('marked', '?c')
  const session = sessionOf([quietly, byColour], { workLimit: 30_000 })
  const flood = () =>
    session.transact(() => {
      for (const id of colliding(11)) session.insert(id, 'colour', 'red')
    })
  tickWith(session, { all: { x: 1 } })
  expect(flood).toThrow(WorkLimitExceededError)
  expect(tickWith(session, { [colliding(11)[0]]: { colour: 'red' } })).toBe(1)
})

it('stops a derivation that has no end', () => {
  const endless = rule('endless')
    .when('total', '?n')
    .let('?m', 'add', '?n', 1)
    .derive('total', '?m')
  const session = sessionOf([anyX.derive('total', '?x'), endless], { workLimit: 1000 })
  expect(() => tickWith(session, { a: { x: 0 } })).toThrow('Rule "endless" took one tick past 1000')
  expect(session.values('total')).toEqual([])
})

it('limits the depth of a chain of firings, not their number', () => {
  const countDown = ({ id, x }, { insert }) => x > 1 && insert(id, 'x', x - 1)
  const counter = (options) =>
    sessionOf([anyX.run('countDown')], { handlers: { countDown }, ...options })
  expect(tickWith(counter(), { a: { x: 64 }, b: { x: 64 } })).toBe(128)
  expect(() => tickWith(counter(), { a: { x: 65 } })).toThrow(RecursionLimitExceededError)
  expect(tickWith(counter({ recursionLimit: 0 }), { a: { x: 500 } })).toBe(500)
})

it.each([{ workLimit: -1 }, { recursionLimit: NaN }])('refuses the limit %o', (options) => {
  expect(() => sessionOf([], options)).toThrow(SessionError)
})

it.each([
  ['insert', (session) => session.insert('b', 'y', 1)],
  ['fire', (session) => session.fire()],
  ['undo', (session) => session.undo()],
  ['transact', (session) => tickWith(session, { b: { y: 1 } })],
])('refuses %s from a handler, and leaves the tick intact', (_, reachBack) => {
  const errors = []
  const session = sessionOf([anyX.run('reach')], {
    handlers: { reach: () => errors.push(thrownBy(() => reachBack(session))) },
  })
  insertAll(session, { a: { x: 1 } })
  session.fire()
  expect(errors).toEqual([expect.any(SessionError)])
  expect(session.facts()).toEqual([{ id: 'a', attr: 'x', value: 1 }])
  expect(firings(session)).toHaveLength(1)
})

it('refuses the actions of a handler that has returned', () => {
  let kept
  const session = sessionOf([anyX.run('keep')], {
    handlers: { keep: (_, actions) => (kept = actions) },
  })
  tickWith(session, { a: { x: 1 } })
  expect(() => kept.insert('a', 'x', 2)).toThrow('must act before it returns')
  expect(() => kept.retract('a', 'x')).toThrow(SessionError)
  expect(() => kept.retractEntity('a')).toThrow(SessionError)
  expect(session.get('a', 'x')).toBe(1)
})

it('refuses to fire or to nest inside a transaction', () => {
  const session = sessionOf([])
  expect(() => session.transact(() => session.fire())).toThrow('fires by itself')
  expect(() => session.transact(() => tickWith(session, {}))).toThrow('do not nest')
})

it.each([
  ['the order of firings', rule('r').when('note', '?list').has('?id', 'x')],
  ['a trigger', rule('r').has('a', 'note').trigger().has('?id', 'x')],
])('counts the long values that %s compares as work', (_, built) => {
  const session = sessionOf([built.run('ignore')], { workLimit: 100_000 })
  for (const id of ['a', 'b']) session.insert(id, 'note', Array(20_000).fill(1))
  for (let id = 0; id < 500; id++) session.insert(id, 'x', 1)
  expect(() => session.fire()).toThrow('past 100000 steps')
})
