import { expect, it } from 'vitest'
import { RuleError } from '../src'
import { firings, rule, sessionOf, tickWith } from './support/world'

const anyX = (name) => rule(name).has('?id', 'x', '?x')
const names = (session) => session.rules.map(({ name }) => name)

function started(rules, options) {
  const session = sessionOf(rules, options)
  tickWith(session, { a: { x: 1 }, b: { x: 2 } })
  return session
}

it('fires a new rule for the facts that are there, and no old rule again', () => {
  const session = started([anyX('old').run('ignore')])
  session.addRule(anyX('new').run('ignore'))
  session.fire()
  expect(firings(session).map(({ rule }) => rule)).toEqual(['old', 'old', 'new', 'new'])
})

it('withdraws what a removed rule derived, and keeps the base facts', () => {
  const session = started([
    anyX('all').derive('marked', '?id'),
    rule('a').has('a', 'x').derive('marked', 'a'),
  ])
  session.removeRule('all')
  expect(session.values('marked')).toEqual(['a'])
  expect(session.values('x')).toEqual([1, 2])
})

it('drops the waiting firings of a removed rule only', () => {
  const session = started([anyX('goes').run('ignore'), anyX('stays').run('ignore')])
  session.insert('c', 'x', 3)
  session.removeRule(session.rules[0])
  expect(session.fire()).toBe(1)
})

it('adds none of several rules if one is refused', () => {
  const session = started([anyX('r').query()])
  expect(() => session.addRule(anyX('fine').query(), anyX('r').query())).toThrow(RuleError)
  expect(() => session.removeRule('fine')).toThrow('no rule named "fine"')
})

it('takes a rule change back with the tick that fails', () => {
  const fail = () => expect.unreachable('refused')
  const session = started([anyX('old').run('ignore')], { handlers: { fail } })
  session.removeRule('old')
  session.addRule(anyX('bad').run('fail'))
  expect(() => session.fire()).toThrow('Rule "bad" failed')
  expect(names(session)).toEqual(['old'])
  expect(session.fire()).toBe(0)
})

it('keeps the present rules through a rewind, and gives a fork its own', () => {
  const session = started([])
  tickWith(session, { c: { x: 3 } })
  session.transact(() => session.addRule(anyX('late').derive('marked', '?id')))
  session.rewind(1)
  session.fork().removeRule('late')
  expect(session.values('marked')).toEqual(['a', 'b'])
})

it('is untouched when the caller changes a rule that it added', () => {
  const mine = { name: 'r', when: [{ attr: 'x', value: 1 }] }
  const session = started([mine])
  mine.when[0].value = 3
  session.addRule(anyX('other').query())
  expect(session.queryAll('r')).toHaveLength(1)
  expect(session.whyNot('r')).toBeNull()
})
