import Ajv from 'ajv'
import { expect, it } from 'vitest'
import ruleSchema from '../rule.schema.json'
import { randomRule, seeded } from './support/random-rules'
import { misshapen } from './support/refusals'
import { reachability, rule, sessionOf, tickWith } from './support/world'

const conforms = new Ajv({ allowUnionTypes: true }).compile(ruleSchema)
const xs = (members) => members.when('x', '?x').each('?x')

const everyKind = rule('every-kind')
  .describe('Uses all that the builder can say.')
  .salience(2)
  .has('?id', 'keys', { has: 'up', as: '?keys' })
  .quiet()
  .has('?id', 'colour', { in: ['red', 'blue'], as: '?colour' })
  .otherwise('The colour is wrong.')
  .has('?id', 'note', { const: { text: '?literal' } })
  .lacks('?id', 'flag')
  .not('marked')
  .exists('x', 1)
  .none((c) => c.when('y').when('z'))
  .some((c) => c.when('x').when('keys'))
  .count('?count', (c) => c.when('x'))
  .sum('?sum', xs)
  .min('?min', xs)
  .max('?max', xs)
  .collect('?all', xs)
  .let('?spread', 'subtract', '?max', '?min')
  .test('includes', '?all', '?max')
  .test('le', '?min', '?max')
  .run('ignore', 'ignore')

it('gives rules back as it took them, and runs them the same after JSON text', () => {
  const rules = [everyKind, ...reachability]
  const original = sessionOf(rules)
  const revived = sessionOf(JSON.parse(JSON.stringify(original.rules)))
  expect(revived.rules).toStrictEqual(rules)
  for (const session of [original, revived]) {
    tickWith(session, {
      a: { keys: ['up'], colour: 'red', note: { text: '?literal' }, x: 1 },
      b: { x: 4 },
    })
  }
  expect(revived.queryAll('every-kind')).toEqual([
    {
      id: 'a',
      keys: ['up'],
      colour: 'red',
      count: 2,
      sum: 5,
      min: 1,
      max: 4,
      all: [1, 4],
      spread: 3,
    },
  ])
  expect(revived.getSince(0)).toEqual(original.getSince(0))
})

it('has a JSON Schema that accepts built rules and random ones', () => {
  const random = seeded(1)
  const generated = Array.from({ length: 1000 }, (_, i) => randomRule(random, `r${i}`))
  expect([everyKind, ...reachability, ...generated].filter((json) => !conforms(json))).toEqual([])
})

it('has a JSON Schema that rejects every misshapen rule', () => {
  expect(misshapen.filter(([json]) => conforms(json))).toEqual([])
})
