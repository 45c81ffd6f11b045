import { createHash } from 'node:crypto'
import { expect, it } from 'vitest'
import { SchemaError, Session } from '../src'
import { insertAll, rule, sessionOf, tickWith } from './support/world'

it('is untouched when the caller changes a value that it inserted', () => {
  const session = sessionOf([])
  const values = { note: { bag: [1] }, keys: ['up'], edge: { from: 1, to: 2 } }
  tickWith(session, { a: values })
  const hash = session.hash()
  values.note.bag.push(2)
  values.keys.pop()
  values.edge.to = 3
  expect(session.hash()).toBe(hash)
  expect(() => session.get('a', 'note').bag.push(2)).toThrow(TypeError)
})

it('compares values by content, whatever the order of their fields', () => {
  const session = sessionOf([rule('r').when('note', '?note').run('ignore')])
  tickWith(session, { a: { note: { p: [1], q: null } } })
  expect(tickWith(session, { a: { note: { q: null, p: [1] } } })).toBe(0)
  expect(session.tick).toBe(1)
})

it('sorts values of every kind', () => {
  const sorted = [null, false, true, -1, 2, 10, '10', '2', [], [1], [1, 0], { a: 1 }, { a: 2 }]
  const session = sessionOf([
    rule('r')
      .collect('?all', (c) => c.when('note', '?v').each('?v'))
      .query(),
  ])
  sorted.toReversed().forEach((value, id) => session.insert(id, 'note', value))
  expect(session.query('r').all).toEqual(sorted)
})

it('retracts one entity whole, and ignores a fact that is absent', () => {
  const session = sessionOf([])
  insertAll(session, { a: { x: 1, colour: 'red' }, b: { x: 2 } })
  session.retractEntity('a')
  session.retract('b', 'y')
  expect(session.facts()).toEqual([{ id: 'b', attr: 'x', value: 2 }])
})

it('hashes the sorted base facts with sha256', () => {
  const session = sessionOf([rule('r').when('x', '?x').derive('total', '?x')])
  tickWith(session, { b: { x: 2 }, a: { x: 1, note: { q: 1, p: 2 } } })
  const text = '[["note","a",{"p":2,"q":1}],["x","a",1],["x","b",2]]'
  expect(session.hash()).toBe(createHash('sha256').update(text).digest('hex'))
})

it.each([
  ['a', 'weight', 1, 'no attribute "weight"'],
  ['a', 'total', 1, '"total" is derived'],
  [-1, 'x', 1, 'An id is'],
  [0.5, 'x', 1, 'An id is'],
  ['a', 'x', NaN, 'not NaN'],
  ['a', 'keys', ['up', 1], '"keys" holds'],
  ['a', 'edge', { from: 1 }, '"edge" holds'],
  ['a', 'edge', { from: 1, to: 2, via: 3 }, '"edge" holds'],
  ['a', 'note', new Map(), 'not JSON'],
  ['a', 'note', undefined, 'not undefined'],
])('refuses to insert (%s, %s, %o), and keeps the open tick', (id, attr, value, problem) => {
  const session = sessionOf([])
  session.insert('b', 'x', 1)
  expect(() => session.insert(id, attr, value)).toThrow(SchemaError)
  expect(() => session.insert(id, attr, value)).toThrow(problem)
  expect(session.facts()).toHaveLength(1)
})

it.each([
  [{}, 'A schema is'],
  [{ facts: { p: { x: 'float' } } }, 'The type of p.x'],
  [{ facts: { x: 'id' }, derived: { x: 'id' } }, 'in both'],
])('refuses the schema %j', (schema, problem) => {
  expect(() => new Session({ schema })).toThrow(problem)
})

it('refuses a query for an unknown rule or binding', () => {
  const session = sessionOf([rule('r').has('?id', 'x').query()])
  expect(() => session.query('s')).toThrow('no rule named "s"')
  expect(() => session.query('r', { who: 1 })).toThrow('"r" binds id, and not "who"')
})
