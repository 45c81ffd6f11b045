import { expect, it } from 'vitest'
import { firings, insertAll, rule, sessionOf, tickWith } from './support/world'

const unfollowed = rule('unfollowed').has('?id', 'x').lacks('?fan', 'follows', '?id').run('ignore')
const ids = (session, name) => session.queryAll(name).map(({ id }) => id)

it('keeps NOT blocked while one of two blockers remains', () => {
  const session = sessionOf([unfollowed], { autoFire: true })
  insertAll(session, { b: { follows: 'a' }, c: { follows: 'a' }, a: { x: 1 } })
  session.retract('b', 'follows')
  expect(ids(session, 'unfollowed')).toEqual([])
  session.retract('c', 'follows')
  expect(ids(session, 'unfollowed')).toEqual(['a'])
})

it('does not revive a blocked match that went before its blocker', () => {
  const session = sessionOf([unfollowed], { autoFire: true })
  insertAll(session, { b: { follows: 'a' }, a: { x: 1 } })
  session.retract('a', 'x')
  session.retract('b', 'follows')
  expect(ids(session, 'unfollowed')).toEqual([])
  expect(firings(session)).toEqual([])
})

it('judges a nested negated conjunction for each binding apart', () => {
  const allReady = rule('all-ready')
    .has('?id', 'colour')
    .none((member) =>
      member.has('?m', 'team', '?id').none((ready) => ready.has('?m', 'x').has('?m', 'y')),
    )
    .query()
  const session = sessionOf([allReady])
  insertAll(session, {
    red: { colour: 'red' },
    blue: { colour: 'blue' },
    ann: { team: 'red', x: 1, y: 1 },
    ben: { team: 'blue', x: 1 },
  })
  expect(ids(session, 'all-ready')).toEqual(['red'])
  session.insert('ben', 'y', 1)
  session.retract('ann', 'x')
  expect(ids(session, 'all-ready')).toEqual(['blue'])
})

it.each([
  ['one pattern', (start) => start.exists('follows', '?id')],
  ['a conjunction', (start) => start.some((c) => c.has('?f', 'follows', '?id').has('?f', 'y'))],
])('fires EXISTS over %s once, however many facts fit', (_, followed) => {
  const session = sessionOf([followed(rule('r').has('?id', 'x')).run('ignore')])
  expect(tickWith(session, { a: { x: 1 }, b: { follows: 'a', y: 1 } })).toBe(1)
  expect(tickWith(session, { c: { follows: 'a', y: 1 } })).toBe(0)
})

it('matches a rule that starts with NOT while there are no facts', () => {
  const session = sessionOf([rule('empty').not('x').run('ignore')])
  expect(session.fire()).toBe(1)
  expect(session.fire()).toBe(0)
})
