import { describe, expect, it } from 'vitest'
import { firings, link, rule, sessionOf, tickWith } from './support/world'

const lowOrFlagged = rule('flee').or(
  (c) => c.has('?who', 'x', '?x').test('lt', '?x', 3),
  (c) => c.has('?who', 'flag', true),
)

it('binds what every alternative binds, and fires once where several hold', () => {
  const session = sessionOf([lowOrFlagged.run('ignore')])
  tickWith(session, { low: { x: 1 }, both: { x: 1, flag: true }, neither: { x: 5 } })
  expect(firings(session).map(({ bindings }) => bindings)).toEqual([
    { who: 'both' },
    { who: 'low' },
  ])
})

it('does not fire again while one alternative takes over from another', () => {
  const session = sessionOf([lowOrFlagged.run('ignore')])
  tickWith(session, { a: { x: 1 } })
  tickWith(session, { a: { flag: true } })
  tickWith(session, { a: { x: 5 } })
  expect(firings(session)).toHaveLength(1)
  expect(session.queryAll('flee')).toEqual([{ who: 'a' }])
  tickWith(session, { a: { flag: false } })
  expect(session.queryAll('flee')).toEqual([])
})

it('takes a lone condition as an alternative in JSON', () => {
  const or = [
    { attr: 'x', id: '?id' },
    [
      { attr: 'y', id: '?id' },
      { attr: 'flag', id: '?id' },
    ],
  ]
  const session = sessionOf([{ name: 'either', when: [{ or }] }])
  tickWith(session, { a: { x: 1 }, b: { y: 1 }, c: { y: 1, flag: true } })
  expect(session.queryAll('either')).toEqual([{ id: 'a' }, { id: 'c' }])
})

it('is counted once by an aggregate, whose proof has the facts of both alternatives', () => {
  const either = (c) =>
    c.or(
      (d) => d.has('?id', 'x'),
      (d) => d.has('?id', 'y'),
    )
  const session = sessionOf([rule('count').count('?n', either).derive('total', '?n')])
  tickWith(session, { a: { y: 1, x: 1 }, b: { y: 1 } })
  const { because } = session.why({ attr: 'total', value: 2 })
  expect(because.map(({ fact }) => `${fact.id}.${fact.attr}`)).toEqual(['a.x', 'a.y', 'b.y'])
})

it('recurses, and lets no cycle hold itself up', () => {
  const reach = rule('reach')
    .or(
      (c) => c.when('edge', { from: '?a', to: '?c' }),
      (c) => c.when('reaches', { from: '?a', to: '?b' }).when('edge', { from: '?b', to: '?c' }),
    )
    .derive('reaches', { from: '?a', to: '?c' })
  const session = sessionOf([reach])
  for (const [from, to] of ['ab', 'bc', 'cb']) link(session, from, to)
  const fromA = () => session.values('reaches').filter(({ from }) => from === 'a')
  expect(fromA().map(({ to }) => to)).toEqual(['b', 'c'])
  session.retract('a-b', 'edge')
  expect(fromA()).toEqual([])
})

describe('explaining an OR', () => {
  const session = sessionOf([lowOrFlagged.derive('marked', '?who')])
  tickWith(session, { both: { x: 1, flag: true }, flagged: { x: 5, flag: true }, high: { x: 5 } })

  it('proves a fact by the alternative that holds', () => {
    expect(session.why({ attr: 'marked', value: 'flagged' }).because).toMatchObject([
      { fact: { id: 'flagged', attr: 'flag' } },
    ])
  })

  it('gives a support for each alternative that holds, and one match', () => {
    const supports = session.supports({ attr: 'marked', value: 'both' })
    expect(supports.map(({ facts }) => facts.map(({ attr }) => attr))).toEqual([['flag'], ['x']])
    expect(session.queryAll('flee', { who: 'both' })).toHaveLength(1)
  })

  it('says where each alternative stops', () => {
    const x = { id: 'high', attr: 'x', value: 5 }
    expect(session.whyNot('flee', { who: 'high' })).toMatchObject({
      index: 0,
      blockers: [x],
      alternatives: [
        { index: 1, condition: { test: 'lt' }, bindings: { x: 5 }, blockers: [x] },
        { index: 0, condition: { attr: 'flag' }, blockers: [] },
      ],
    })
  })
})

it('grows with the number of ORs, and not with their combinations', () => {
  let many = rule('many').has('?id', 'x')
  for (let i = 0; i < 40; i++)
    many = many.or(
      (c) => c.has('?id', 'y'),
      (c) => c.has('?id', 'z'),
    )
  const session = sessionOf([many.run('ignore')], { workLimit: 2000 })
  expect(tickWith(session, { a: { x: 1, y: 1, z: 1 } })).toBe(1)
})
