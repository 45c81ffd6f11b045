import { describe, expect, it } from 'vitest'
import { WorkLimitExceededError } from '../src'
import { insertAll, link, reachability, rule, sessionOf } from './support/world'

const reaches = (from, to) => ({ attr: 'reaches', value: { from, to } })
const edge = (from, to) => ({ id: `${from}-${to}`, attr: 'edge', value: { from, to } })
const leaf = (fact) => ({ fact, rule: null, bindings: {}, because: [] })

function graph(...edges) {
  const session = sessionOf(reachability)
  for (const [from, to] of edges) link(session, from, to)
  return session
}

describe('why', () => {
  it('gives the tree of rules and facts, and does not run round a cycle', () => {
    expect(graph('ab', 'bc', 'ca').why(reaches('a', 'c'))).toEqual({
      fact: { id: -1, ...reaches('a', 'c') },
      rule: 'onward',
      bindings: { a: 'a', b: 'b', c: 'c' },
      because: [
        {
          fact: { id: -1, ...reaches('a', 'b') },
          rule: 'step',
          bindings: { a: 'a', b: 'b' },
          because: [leaf(edge('a', 'b'))],
        },
        leaf(edge('b', 'c')),
      ],
    })
  })

  it('gives a leaf for a base fact, and null for what does not hold', () => {
    const session = graph('ab')
    expect(session.why(edge('a', 'b'))).toEqual(leaf(edge('a', 'b')))
    expect(session.why({ ...edge('b', 'a'), id: 'a-b' })).toBeNull()
    expect(session.why(reaches('b', 'a'))).toBeNull()
  })

  it.each([
    ['count', (start) => start.count('?n', (c) => c.when('x'))],
    ['sum', (start) => start.sum('?n', (c) => c.when('x', '?x').each('?x'))],
  ])('counts the members of a %s among the reasons', (_, aggregate) => {
    const session = sessionOf([aggregate(rule('r')).derive('total', '?n')])
    insertAll(session, { b: { x: 1 }, a: { x: 1 } })
    const { because } = session.why({ attr: 'total', value: 2 })
    expect(because.map(({ fact }) => fact.id)).toEqual(['a', 'b'])
  })
})

describe('supports', () => {
  it('lists every match that derives a fact, where why picks the shallowest', () => {
    const session = graph('ab', 'bc', 'ac')
    expect(session.supports(reaches('a', 'c'))).toMatchObject([
      { rule: 'step', facts: [edge('a', 'c')] },
      { rule: 'onward', facts: [reaches('a', 'b'), edge('b', 'c')] },
    ])
    expect(session.why(reaches('a', 'c')).rule).toBe('step')
    expect(session.supports(reaches('c', 'a'))).toEqual([])
  })
})

describe('trace', () => {
  it('walks the same supports, and meets each fact as one object', () => {
    const session = graph('ab', 'bc', 'ac', 'ca')
    for (const fact of session.facts('reaches')) {
      const trace = session.trace(fact)
      expect(trace).toMatchObject({ attr: 'reaches', stated: false })
      expect(
        trace.supports().map(({ rule, premises }) => [rule, premises.map((each) => each.fact())]),
      ).toEqual(session.supports(fact).map(({ rule, facts }) => [rule, facts]))
      for (const premise of trace.supports().flatMap(({ premises }) => premises)) {
        expect(premise).toBe(session.trace(premise.fact()))
      }
    }
    expect(session.facts('reaches')).toHaveLength(9)
  })

  it('stops at an inserted fact, and is null for one that does not hold', () => {
    const session = graph('ab')
    const [inserted] = session.trace(reaches('a', 'b')).supports()[0].premises
    expect([inserted.stated, inserted.supports()]).toEqual([true, []])
    expect(session.trace(reaches('b', 'a'))).toBeNull()
  })
})

describe('whyNot', () => {
  const leads = rule('leads')
    .has('?id', 'x', '?x')
    .let('?twice', 'multiply', '?x', 2)
    .test('gt', '?twice', 5)
    .lacks('?rival', 'follows', '?id')
    .otherwise('Somebody follows.')
    .query()
  const session = sessionOf([leads])
  insertAll(session, { low: { x: 1, follows: 'tailed' }, tailed: { x: 9 }, free: { x: 9 } })

  it('gives null for a match', () => {
    expect(session.whyNot(leads, { id: 'free' })).toBeNull()
  })

  it('stops at a missing fact, with no blocker', () => {
    expect(session.whyNot(leads, { id: 'ghost' })).toMatchObject({ index: 0, blockers: [] })
  })

  it('traces a failed test through a computed value to its fact', () => {
    expect(session.whyNot(leads, { id: 'low' })).toEqual({
      index: 2,
      condition: { test: 'gt', args: ['?twice', 5] },
      bindings: { id: 'low', x: 1, twice: 2 },
      blockers: [{ id: 'low', attr: 'x', value: 1 }],
    })
  })

  it('gives what a NOT found, and the text of the condition', () => {
    expect(session.whyNot(leads, { id: 'tailed' })).toMatchObject({
      index: 3,
      condition: { otherwise: 'Somebody follows.' },
      blockers: [{ id: 'low', attr: 'follows', value: 'tailed' }],
    })
  })

  it('keeps to the work limit', () => {
    const wide = sessionOf([rule('r').has('?a', 'x').has('?a', 'y').query()], {
      workLimit: 500,
      autoFire: true,
    })
    for (let id = 0; id < 500; id++) for (const attr of 'xy') wide.insert(id, attr, 1)
    expect(() => wide.whyNot('r')).toThrow(WorkLimitExceededError)
  })
})

it('refuses to explain a value that its attribute cannot hold', () => {
  const loop = { from: 'a', to: {} }
  loop.to = loop
  for (const value of [undefined, { from: 'a' }, Object.freeze(loop)])
    expect(() => sessionOf([]).why({ attr: 'reaches', value })).toThrow(/"reaches" holds/)
})
