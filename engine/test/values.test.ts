import { expect, it } from 'vitest'
import { Layer, SchemaError, Session } from '../src'

const schema = { facts: { pet: { kind: 'string', age: 'number' } } }
const pet = (id, kind, age) => ({ id, attr: 'pet', value: { kind, age } })

it('gives only the values that have some fields, from the layer too', () => {
  const layer = new Layer({ schema, facts: [pet(1, 'cat', 3), pet(2, 'dog', 3)] })
  const session = new Session({ schema, layer })
  session.insert(3, 'pet', { kind: 'cat', age: 5 })
  expect(session.values('pet', { kind: 'cat' }).map(({ age }) => age)).toEqual([3, 5])
  expect(session.values('pet', { kind: 'cat', age: 4 })).toEqual([])
  expect(() => session.values('pet', { name: 'x' })).toThrow(SchemaError)
})

it('tells the work that a layer took, which grows with what it derives', () => {
  const pairs = {
    name: 'pair',
    when: [
      { attr: 'pet', id: '?a' },
      { attr: 'pet', id: '?b' },
    ],
    derive: { attr: 'pair', value: { a: '?a', b: '?b' } },
  }
  const workFor = (length) =>
    new Layer({
      schema: { ...schema, derived: { pair: { a: 'id', b: 'id' } } },
      rules: [pairs],
      facts: Array.from({ length }, (_, id) => pet(id, 'cat', 1)),
    }).work
  expect(workFor(40)).toBeGreaterThan(3 * workFor(20))
})
