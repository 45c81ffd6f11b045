import { expect, it } from 'vitest'
import { rule, sessionOf, tickWith } from './support/world'

it('forgets a thenFinally that was due in a failed tick which also added a rule', () => {
  const anyX = (name) => rule(name).has('?id', 'x', '?x')
  const idle = ['p', 'q', 'r', 's', 't'].map((name) => rule(name).when('z').run('ignore'))
  const session = sessionOf([anyX('watch').runFinally('ignore'), ...idle], {
    handlers: {
      swap: ({ id }, { insert, retract }) => (retract(id, 'x'), insert(id, 'y', 1)),
      fail: () => expect.unreachable('refused'),
    },
  })
  session.fire()
  session.addRule(
    anyX('swap').salience(1).run('swap'),
    rule('bad').when('y').salience(1).run('fail'),
  )
  expect(() => tickWith(session, { a: { x: 1 } })).toThrow('Rule "bad" failed')
  session.insert('a', 'x', 1)
  session.queryAll('watch')
  session.retract('a', 'x')
  expect(session.fire()).toBe(0)
})
