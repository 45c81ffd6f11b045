import { expect, it } from 'vitest'
import { RuleError } from '../src'
import { meaningless, misshapen } from './support/refusals'
import { rule, sessionOf, thrownBy } from './support/world'

const refusals = [...misshapen, ...meaningless].map(([json, place, problem]) => ({
  json,
  place,
  problem,
}))

it.each(refusals)('refuses a rule at $place with $problem', ({ json, place, problem }) => {
  const session = sessionOf([])
  const error = thrownBy(() => session.addRule(json))
  expect(error).toBeInstanceOf(RuleError)
  expect(error).toMatchObject({ rule: json?.name || '(unnamed)', place })
  expect(error.message).toContain(problem)
  expect(session.rules).toEqual([])
})

it('refuses a second rule of the same name', () => {
  const twin = rule('twin').when('x').query()
  expect(() => sessionOf([twin, twin])).toThrow('Rule "twin", at name: another rule has this name.')
})

it('names every rule of a loop through negation', () => {
  const session = sessionOf([rule('p').not('total').derive('marked', 1)])
  expect(() => session.addRule(rule('q').when('marked').derive('total', 1))).toThrow(
    /negation through recursion.*\(p, q\)/,
  )
})

it('blames the condition that closed a loop through negation, and names no rule off its path', () => {
  const library = [
    rule('negates').not('total').derive('marked', 1),
    rule('detour').when('marked', '?id').derive('reaches', { from: '?id', to: '?id' }),
    rule('detour-back').when('reaches', { from: '?id' }).derive('marked', '?id'),
  ]
  const own = rule('own').when('x').when('marked').derive('total', 1)
  const later = rule('later').when('y').derive('total', 2)
  const error = thrownBy(() => sessionOf([...library, own, later]))
  expect(error).toMatchObject({ rule: 'own', place: 'when[1]' })
  expect(error.message).toContain('(negates, own), and on that way "negates" negates')
})
