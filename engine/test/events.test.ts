import { describe, expect, it } from 'vitest'
import { ruleBuilder, Session } from '../src'

const schema = {
  facts: { x: 'number', hp: 'number', turn: 'number', wall: 'boolean', rat: 'boolean' },
  events: { order: 'number', spawn: 'string' },
  derived: { hurt: 'id', named: 'string' },
}
const handlers = {
  walk: ({ to }, { insert }) => insert('hero', 'x', to),
  bite: ({ hp }, { insert }) => insert('hero', 'hp', hp - 1),
  spawn: ({ kind }, { insert, newId }) => insert(newId(kind), 'rat', true),
  swap: (_, { insert, retract }) => (retract('a', 'rat'), insert('late', 'rat', true)),
  ignore() {},
}
const rule = ruleBuilder(schema)
const start = (...rules) => new Session({ schema, rules, registry: { handlers } })
const tick = (session, ...facts) =>
  session.transact(() => facts.forEach((fact) => session.insert(...fact)))

describe('an event', () => {
  const walk = rule('walk').has('hero', 'order', '?to').lacks('?to', 'wall').run('walk')

  it('is gone after its tick, so a blocked order never fires later', () => {
    const session = start(walk)
    tick(session, [5, 'wall', true], ['hero', 'order', 5])
    expect(session.facts()).toEqual([{ id: 5, attr: 'wall', value: true }])
    expect(session.transact(() => session.retract(5, 'wall'))).toBe(0)
  })

  it('fires again when it is repeated in the next tick', () => {
    const session = start(walk)
    expect([1, 2].map(() => tick(session, ['hero', 'order', 5]))).toEqual([1, 1])
  })

  it('fires nothing by ending', () => {
    const session = start(rule('wait').when('turn', '?t').not('order').run('ignore'))
    expect(tick(session, ['clock', 'turn', 1], ['hero', 'order', 5])).toBe(0)
    expect(session.fire()).toBe(0)
    expect(tick(session, ['clock', 'turn', 2])).toBe(1)
  })

  it('is logged, replayed and undone', () => {
    const session = start(walk)
    tick(session, ['hero', 'order', 5])
    const log = session.getSince(0)
    expect(log.map(({ type }) => type)).toEqual(['insert', 'fire', 'insert', 'retract'])
    const loaded = start(walk)
    loaded.replay(log)
    expect(loaded.hash()).toBe(session.hash())
    session.undo()
    expect(session.facts()).toEqual([])
  })
})

describe('a rule with a trigger', () => {
  const onTurn = rule('bite').has('clock', 'turn').trigger().has('?rat', 'rat')
  const bite = onTurn.has('hero', 'hp', '?hp').run('bite')
  const withRats = (...rats) => {
    const session = start(bite)
    tick(session, ['hero', 'hp', 10], ['clock', 'turn', 0])
    tick(session, ...rats.map((rat) => [rat, 'rat', true]))
    return session
  }

  it('leaves a match that arrives between triggers for the next one', () => {
    const session = withRats('a')
    expect(session.get('hero', 'hp')).toBe(10)
    tick(session, ['clock', 'turn', 1])
    expect(session.get('hero', 'hp')).toBe(9)
  })

  it('fires each match once, with the newest values', () => {
    const session = withRats('a', 'b', 'c')
    expect(tick(session, ['clock', 'turn', 1])).toBe(3)
    expect(session.get('hero', 'hp')).toBe(7)
  })

  const turn = rule('bite').has('clock', 'turn').trigger()
  const rats = rule('rats').has('?rat', 'rat')
  const lists = [rats.derive('hurt', '?rat'), rats.named('names').derive('named', '?rat')]
  const ways = [
    [
      'an OR',
      turn.or(
        (c) => c.has('?rat', 'rat'),
        (c) => c.has('?rat', 'wall'),
      ),
    ],
    ['a derived id', turn.when('hurt', '?rat')],
  ]

  it.each([...ways, ['a derived text', turn.when('named', '?rat')]])(
    'fires once for each match of %s, though its handler changes what it reads',
    (_, found) => {
      const session = start(...lists, found.has('hero', 'hp', '?hp').run('bite'))
      tick(session, ['hero', 'hp', 10], ['a', 'rat', true], ['b', 'rat', true])
      expect(tick(session, ['clock', 'turn', 1])).toBe(2)
    },
  )

  it.each(ways)(
    "does not pass a waiting firing of %s to an entity that takes another's place",
    (_, found) => {
      const swap = turn.named('swap').salience(1).run('swap')
      const session = start(...lists, swap, found.run('ignore'))
      tick(session, ['a', 'rat', true])
      expect(tick(session, ['clock', 'turn', 1])).toBe(1)
    },
  )

  it('is not set off by a change of rules, an undo or a fork', () => {
    const session = withRats('a')
    session.addRule(rule('other').when('x').query())
    expect(session.fire()).toBe(0)
    tick(session, ['clock', 'turn', 1])
    session.undo()
    expect([session.fire(), session.fork().fire()]).toEqual([0, 0])
  })

  it('runs thenFinally on the trigger alone', () => {
    const session = start(onTurn.runFinally('ignore'))
    tick(session, ['clock', 'turn', 0])
    expect(tick(session, ['a', 'rat', true])).toBe(0)
    expect(tick(session, ['clock', 'turn', 1])).toBe(1)
    expect(session.transact(() => session.retractEntity('a'))).toBe(0)
  })

  it('can be a derived fact', () => {
    const hurt = rule('hurt').has('?who', 'hp', '?hp').test('lt', '?hp', 5).derive('hurt', '?who')
    const session = start(
      hurt,
      rule('cry').when('hurt', '?who').trigger().when('rat').run('ignore'),
    )
    tick(session, ['a', 'rat', true])
    expect([4, 3, 9, 2].map((hp) => tick(session, ['hero', 'hp', hp]))).toEqual([1, 0, 0, 1])
  })
})

describe('a new id', () => {
  const breed = rule('breed').when('spawn', '?kind').run('spawn')
  const rats = (session) => session.facts('rat').map(({ id }) => id)
  const spawn = (session) => tick(session, ['nest', 'spawn', 'rat'])

  it('is not that of a living or a dead entity', () => {
    const session = start(breed)
    spawn(session)
    session.retractEntity('rat#1')
    session.retractEntity('rat')
    session.insert('rat#2', 'hp', 1)
    spawn(session)
    expect(rats(session)).toEqual(['rat#3'])
    expect([session.newId(), session.newId()]).toEqual(['#1', '#2'])
  })

  it('is the same after an undo, a look ahead, a fork and a replay', () => {
    const session = start(breed)
    spawn(session)
    const loaded = start(breed)
    loaded.replay(JSON.parse(JSON.stringify(session.getSince(0))))
    const fork = session.fork()
    session.speculate(() => spawn(session))
    spawn(session)
    session.undo()
    for (const copy of [session, loaded, fork]) {
      spawn(copy)
      expect(rats(copy)).toEqual(['rat#1', 'rat#2'])
    }
  })
})

describe('why a base fact holds', () => {
  const walk = rule('walk').has('hero', 'order', '?to').run('walk')
  const whyAt = (session, value) => session.why({ id: 'hero', attr: 'x', value })

  it('names the rule whose handler wrote it, until the caller writes another value', () => {
    const session = start(walk)
    tick(session, ['hero', 'order', 5])
    expect(whyAt(session, 5)).toMatchObject({ rule: 'walk', bindings: { to: 5 }, because: [] })
    tick(session, ['hero', 'x', 6])
    expect(whyAt(session, 6).rule).toBeNull()
  })

  it('is remembered through an undo, a rewind, a fork and a replay', () => {
    const session = start(walk)
    tick(session, ['hero', 'order', 5])
    const loaded = start(walk)
    loaded.replay(session.getSince(0))
    const copies = [loaded, session.fork()]
    tick(session, ['hero', 'x', 6])
    copies.push(session.fork(1))
    session.undo()
    copies.push(session.fork())
    tick(session, ['hero', 'x', 6])
    tick(session, ['hero', 'x', 5])
    session.rewind(1)
    for (const copy of [...copies, session]) expect(whyAt(copy, 5).rule).toBe('walk')
  })
})
