import { describe, expect, it } from 'vitest'
import { SessionError } from '../src'
import { firings, rule, sessionOf, tickWith } from './support/world'

const rules = [
  rule('copy').has('?id', 'x', '?x').run('copy'),
  rule('total').when('y', '?y').derive('total', '?y'),
]
const copy = ({ id, x }, { insert }) => insert(id, 'y', x)

/** A session in which tick n set x to n, and a handler copied it to y. */
function played(ticks, options) {
  const session = sessionOf(rules, { handlers: { copy }, ...options })
  for (let x = 1; x <= ticks; x++) tickWith(session, { a: { x } })
  return session
}

describe('the log', () => {
  it('numbers inserts, firings and retracts, and leaves out derived facts', () => {
    const session = played(1)
    session.transact(() => session.retract('a', 'y'))
    expect(session.getSince(0)).toEqual([
      { seq: 1, tick: 1, type: 'insert', id: 'a', attr: 'x', value: 1 },
      { seq: 2, tick: 1, type: 'fire', rule: 'copy', bindings: { id: 'a', x: 1 } },
      { seq: 3, tick: 1, type: 'insert', id: 'a', attr: 'y', value: 1 },
      { seq: 4, tick: 2, type: 'retract', id: 'a', attr: 'y', value: 1 },
    ])
  })

  it('gives the events after any sequence number', () => {
    const session = played(4)
    const log = session.getSince(0)
    expect(session.seq).toBe(12)
    for (let seq = 0; seq <= 13; seq++) expect(session.getSince(seq)).toEqual(log.slice(seq))
  })

  it('records neither an open tick nor an empty one', () => {
    const session = played(1)
    session.fire()
    session.insert('b', 'x', 1)
    expect([session.tick, session.getSince(3)]).toEqual([1, []])
  })

  it('keeps the bindings as matched, though a handler changes its own', () => {
    const session = played(1, { handlers: { copy: (bindings) => (bindings.x = 99) } })
    expect(firings(session)[0].bindings).toEqual({ id: 'a', x: 1 })
  })
})

describe('rewind', () => {
  it.each([1, 7, undefined])('reaches every tick with a snapshot every %s', (snapshotEvery) => {
    const session = played(65, { history: { snapshotEvery } })
    for (let step = 1; step <= 65; step++) {
      const tick = ((step * 23) % 65) + 1
      session.rewind(tick)
      expect([session.get('a', 'x'), session.values('total')]).toEqual([tick, [tick]])
    }
  })

  it('appends to the log, and fires nothing that had fired', () => {
    const session = played(3)
    const log = session.getSince(0)
    session.rewind(1)
    expect(session.tick).toBe(4)
    expect(session.fire()).toBe(0)
    expect(session.getSince(0).slice(0, log.length)).toEqual(log)
    expect(firings(session)).toHaveLength(3)
  })

  it('to tick 0 lets the matches of an empty session fire again', () => {
    const session = sessionOf([rule('setup').not('flag').run('ignore')])
    session.fire()
    session.rewind(0)
    expect(session.fire()).toBe(1)
  })

  it.each([-1, 1.5, 3, NaN])('refuses tick %s', (tick) => {
    expect(() => played(2).rewind(tick)).toThrow('history holds 0 to 2')
  })
})

describe('undo', () => {
  it('walks back a tick at a time, handlers included, until none is left', () => {
    const session = played(2)
    const steps = [1, 2, 3].map(() => [session.undo(), session.get('a', 'y')])
    expect(steps).toEqual([
      [true, 1],
      [true, undefined],
      [false, undefined],
    ])
  })

  it('skips ticks that were taken back before', () => {
    const session = played(2)
    session.undo()
    tickWith(session, { a: { x: 9 } })
    session.undo()
    expect(session.hash()).toBe(played(1).hash())
    session.undo()
    expect(session.facts()).toEqual([])
  })

  it('is reversed by a rewind', () => {
    const session = played(2)
    session.undo()
    session.rewind(2)
    expect(session.hash()).toBe(played(2).hash())
  })
})

describe('fork', () => {
  it.each([2, 3])('at tick %i shares the past, and nothing after it', (tick) => {
    const session = played(3)
    const fork = session.fork(tick)
    expect(fork.getSince(0)).toEqual(played(tick).getSince(0))
    expect(fork.fire()).toBe(0)
    tickWith(fork, { b: { x: 7 } })
    tickWith(session, { c: { x: 8 } })
    expect([fork.values('total'), session.values('total')]).toEqual([
      [tick, 7],
      [3, 8],
    ])
    fork.rewind(1)
    expect(fork.hash()).toBe(played(1).hash())
  })
})

describe('speculate', () => {
  it('fires rules, returns the answer and leaves no trace', () => {
    const session = played(1)
    const answer = session.speculate(() => {
      tickWith(session, { a: { x: 2 } })
      const deeper = session.speculate(
        () => (tickWith(session, { a: { x: 3 } }), session.get('a', 'y')),
      )
      return [deeper, session.get('a', 'y')]
    })
    expect(answer).toEqual([3, 2])
    expect(session.fire()).toBe(0)
    expect([session.facts(), session.getSince(0)]).toEqual([
      played(1).facts(),
      played(1).getSince(0),
    ])
  })

  it.each([
    ['undo', (session) => session.undo()],
    ['fork', (session) => session.fork()],
    ['a rule change', (session) => session.removeRule('copy')],
  ])('refuses %s, and takes its ticks back all the same', (_, action) => {
    const session = played(1)
    expect(() =>
      session.speculate(() => (tickWith(session, { a: { x: 2 } }), action(session))),
    ).toThrow(SessionError)
    expect(session.hash()).toBe(played(1).hash())
  })
})

describe('replay', () => {
  it('rebuilds the state and the log from JSON, and runs no handler', () => {
    const original = played(3)
    original.undo()
    const session = played(0, { handlers: { copy: () => expect.unreachable() } })
    session.replay(JSON.parse(JSON.stringify(original.getSince(0))))
    expect(session.fire()).toBe(0)
    expect([session.hash(), session.values('total')]).toEqual([original.hash(), [2]])
    expect(session.getSince(0)).toEqual(original.getSince(0))
  })

  it('catches up from where it stopped', () => {
    const [ahead, behind] = [played(5), played(2)]
    behind.replay(ahead.getSince(behind.seq))
    expect([behind.tick, behind.hash()]).toEqual([5, ahead.hash()])
  })

  const altered = (at, fields) => (log) => log.with(at, { ...log[at], ...fields })

  it.each([
    ['is not a list', () => ({}), 'A log is a list'],
    ['holds a null', (log) => log.with(4, null), 'Event 4 of the log: null is not an event'],
    ['has a gap', (log) => log.toSpliced(4, 1), 'sequence number 6 follows 4'],
    ['repeats an event', (log) => log.toSpliced(4, 0, log[3]), 'sequence number 4 follows 4'],
    ['lacks a tick', altered(4, { tick: undefined }), 'must be whole numbers'],
    ['goes back in time', altered(5, { tick: 1 }), 'tick 1 follows 2'],
    ['has an unknown type', altered(5, { type: 'upsert' }), 'is not an event'],
    ['has bindings that are not JSON', altered(4, { bindings: { x: NaN } }), 'is not an event'],
    ['has an unknown attribute', altered(5, { attr: 'w' }), 'no attribute "w"'],
    ['writes a derived fact', altered(5, { attr: 'total' }), 'is derived'],
    ['has a bad id', altered(5, { id: null }), 'An id is'],
    ['has a bad value', altered(5, { value: 'two' }), '"y" holds'],
  ])('applies nothing of a log that %s', (_, damage, problem) => {
    const session = played(0)
    expect(() => session.replay(damage(played(2).getSince(0)))).toThrow(problem)
    expect([session.tick, session.facts()]).toEqual([0, []])
  })
})

describe('history', () => {
  it.each(['undo', 'rewind', 'fork', 'speculate', 'replay'])(
    'refuses %s in an open tick',
    (method) => {
      const session = played(1)
      session.insert('a', 'x', 5)
      expect(() => session[method](0)).toThrow('Call fire() first')
    },
  )

  it('with a limit keeps that many ticks, and says so of older ones', () => {
    const session = played(100, { history: { limit: 10, snapshotEvery: 4 } })
    expect(session.fork(90).get('a', 'y')).toBe(90)
    expect(session.getSince(270)).toHaveLength(30)
    expect(() => session.rewind(80)).toThrow('There is no tick 80')
    expect(() => session.getSince(0)).toThrow('no longer holds')
  })

  it('with a limit stops undoing at the oldest tick it keeps', () => {
    const session = played(20, { history: { limit: 4, snapshotEvery: 1 } })
    expect([session.undo(), session.undo(), session.undo()]).toEqual([true, true, false])
    expect(session.get('a', 'y')).toBe(18)
  })

  it('turned off still counts ticks, forks the present and speculates', () => {
    const session = played(3, { history: false })
    expect([session.tick, session.seq, session.fork().hash()]).toEqual([3, 9, session.hash()])
    expect(session.speculate(() => tickWith(session, { a: { x: 4 } }))).toBe(1)
    for (const method of ['undo', 'rewind', 'fork', 'getSince']) {
      expect(() => session[method](1)).toThrow('keeps no history')
    }
  })

  it.each([{ limit: 0 }, { snapshotEvery: 0 }, { snapshotEvery: 1.5 }])('refuses %o', (history) => {
    expect(() => played(0, { history })).toThrow('1 or more')
  })
})
