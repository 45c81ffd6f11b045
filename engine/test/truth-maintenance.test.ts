import { expect, it } from 'vitest'
import { link, reachability, rule, sessionOf, tickWith } from './support/world'

const spread = [
  rule('seed').has('?id', 'flag', true).derive('marked', '?id'),
  rule('spread').when('marked', '?a').when('edge', { from: '?a', to: '?b' }).derive('marked', '?b'),
]

it('keeps a derived fact until its last support goes', () => {
  const session = sessionOf([rule('liked').when('likes', '?id').derive('marked', '?id')])
  tickWith(session, { a: { likes: 'c' }, b: { likes: 'c' } })
  session.retract('a', 'likes')
  expect(session.values('marked')).toEqual(['c'])
  session.retract('b', 'likes')
  expect(session.values('marked')).toEqual([])
})

it('does not let a cycle support itself', () => {
  const session = sessionOf(spread, { autoFire: true })
  for (const [from, to] of ['ab', 'bc', 'ca']) link(session, from, to)
  session.insert('a', 'flag', true)
  session.insert('c', 'flag', true)
  session.retract('a', 'flag')
  expect(session.values('marked')).toEqual(['a', 'b', 'c'])
  session.retract('c', 'flag')
  expect(session.values('marked')).toEqual([])
})

it('does not fire again for a fact that only changed its support', () => {
  const session = sessionOf([
    ...reachability,
    rule('r').when('reaches', { from: 'a', to: 'c' }).run('ignore'),
  ])
  expect(session.transact(() => link(session, 'a', 'c'))).toBe(1)
  session.retract('a-c', 'edge')
  link(session, 'a', 'b')
  link(session, 'b', 'c')
  expect(session.fire()).toBe(0)
})

it('derives, explains and retracts a chain of 100,000 links', () => {
  const session = sessionOf(spread, { history: false })
  for (let i = 0; i < 100_000; i++) session.insert(i, 'edge', { from: i, to: i + 1 })
  session.transact(() => session.insert(0, 'flag', true))
  expect(session.why({ attr: 'marked', value: 100_000 }).bindings).toEqual({
    a: 99_999,
    b: 100_000,
  })
  session.transact(() => session.retract(0, 'flag'))
  expect(session.values('marked')).toEqual([])
})
