import { expect, it } from 'vitest'
import { call, RuleFailedError } from '../src'
import { rule, sessionOf, thrownBy, tickWith } from './support/world'

const functions = { modulo: (a, b) => a % b, divide: (a, b) => a / b, pair: (a, b) => [a, b] }
const next = call('modulo', call('add', '?x', 1), 8)
const start = rule('r').has('?a', 'x', '?x')

function matchesOf(builder) {
  const session = sessionOf([builder.query()], { functions })
  tickWith(session, { edge: { x: 7 }, corner: { x: 0 } })
  return session.queryAll('r')
}

it.each([
  ['a pattern', start.has('?b', 'x', next), [{ a: 'edge', x: 7, b: 'corner' }]],
  ['a NOT', start.not('x', next), [{ a: 'corner', x: 0 }]],
  ['a test', start.test('lt', next, '?x'), [{ a: 'edge', x: 7 }]],
  ['a list test', start.has('corner', 'x', { in: call('pair', next, 5) }), [{ a: 'edge', x: 7 }]],
  [
    'a let',
    start.let('?n', 'multiply', next, 2),
    [
      { a: 'corner', x: 0, n: 2 },
      { a: 'edge', x: 7, n: 0 },
    ],
  ],
])('works in %s, and adds no binding', (_, builder, matches) => {
  expect(matchesOf(builder)).toEqual(matches)
})

it('works in a derived fact, whose type it must still fit', () => {
  const session = sessionOf([start.derive('total', next)], { functions })
  tickWith(session, { a: { x: 7 } })
  expect(session.why({ attr: 'total', value: 0 }).bindings).toEqual({ a: 'a', x: 7 })
  expect(() => session.addRule(start.named('s').derive('total', call('pair', 1, 2)))).toThrow(
    '[1,2] does not fit "total"',
  )
})

it('is traced by whyNot to the facts behind its variables', () => {
  const session = sessionOf([start.test('gt', next, 3).query()], { functions })
  tickWith(session, { a: { x: 7 } })
  expect(session.whyNot('r')).toMatchObject({ index: 1, blockers: [{ attr: 'x', value: 7 }] })
})

it('names an inner function whose result is no value', () => {
  const session = sessionOf([start.test('lt', call('divide', 1, '?x'), 1).query()], { functions })
  const error = thrownBy(() => tickWith(session, { a: { x: 0 } }))
  expect(error).toBeInstanceOf(RuleFailedError)
  expect(error).toMatchObject({ rule: 'r', bindings: { divide: [1, 0] } })
})
