import { describe, expect, it } from 'vitest'
import { RecursionLimitExceededError, RuleError, Session } from '../src'
import { NaiveSession, order } from './support/naive'
import {
  BASE_ATTRS,
  randomChange,
  randomRule,
  registry,
  schema,
  seeded,
} from './support/random-rules'

const SEEDS = Number(process.env.PROPERTY_SEEDS ?? 100)
const ATTRS = [...BASE_ATTRS, ...Object.keys(schema.derived)]

/** Adds a random rule, unless it would negate through recursion. */
function tryRule(session, rule) {
  try {
    session.addRule(rule)
    return true
  } catch (error) {
    if (error instanceof RuleError && error.problem.startsWith('negation through')) return false
    throw error
  }
}

function stratifiedRules(random, count, options) {
  const session = new Session({ schema, registry })
  return Array.from({ length: count }, (_, i) => randomRule(random, `r${i}`, options)).filter(
    (rule) => tryRule(session, rule),
  )
}

const sortedFacts = (facts) =>
  facts.toSorted((a, b) => order([a.attr, a.id, a.value], [b.attr, b.id, b.value]))

const firingsSince = (session, seq) =>
  session
    .getSince(seq)
    .flatMap(({ type, rule, bindings }) => (type === 'fire' ? [{ rule, bindings }] : []))

function expectSameMatches(session, naive, context) {
  const facts = naive.facts()
  expect(sortedFacts(ATTRS.flatMap((attr) => session.facts(attr))), context).toEqual(
    sortedFacts(facts),
  )
  for (const rule of naive.rules) {
    const results = naive.results(rule, facts)
    expect(session.queryAll(rule.name), `${context} ${rule.name}`).toEqual(results)
    expect(session.whyNot(rule.name) === null, `${context} ${rule.name}`).toBe(results.length > 0)
  }
}

function runScenario(seed, tally) {
  const random = seeded(seed)
  const rules = stratifiedRules(random, 8 + random.below(10))
  const history = { snapshotEvery: 1 + random.below(5) }
  let session = new Session({ schema, registry, rules, history, recursionLimit: 12 })
  const naive = new NaiveSession(schema, rules, registry)
  let states = [new Map()]
  /** For each tick, the one that first reached its state. */
  let origins = [0]

  const restore = (tick) => {
    naive.base = new Map(states[tick])
    naive.known = new Map()
    if (origins[tick] !== 0) naive.silence()
  }
  const travelled = (tick) => {
    restore(tick)
    states.push(states[tick])
    origins.push(origins[tick])
  }

  for (let step = 0; step < 25; step++) {
    const context = `seed ${seed} step ${step}`
    const roll = random.below(100)
    const tick = random.below(session.tick + 1)
    if (roll < 6) {
      session.rewind(tick)
      travelled(tick)
    } else if (roll < 12) {
      const origin = origins.at(-1)
      expect(session.undo(), context).toBe(origin > 0)
      if (origin > 0) travelled(origin - 1)
    } else if (roll < 17) {
      session = session.fork(tick)
      states = states.slice(0, tick + 1)
      origins = origins.slice(0, tick + 1)
      restore(tick)
    } else {
      const rulesBefore = naive.rules
      const seq = session.seq
      for (let changes = 1 + random.below(step === 0 ? 30 : 7); changes > 0; changes--) {
        const [method, ...args] = randomChange(random)
        session[method](...args)
        naive[method](...args)
        // Looking in the middle of a tick must not change what fires.
        if (random.chance(15)) expectSameMatches(session, naive, context)
      }
      const rule = randomRule(random, `added${step}`)
      if (session.tick > 0 && roll < 24 && tryRule(session, rule))
        naive.rules = [...naive.rules, rule]
      else if (session.tick > 0 && roll < 28 && naive.rules.length > 0) {
        const removed = random.pick(naive.rules)
        session.removeRule(removed.name)
        naive.rules = naive.rules.filter((other) => other !== removed)
      }
      try {
        session.fire()
        naive.firings = []
        expect(naive.fire(5000), context).toBe(true)
        expect(firingsSince(session, seq), context).toEqual(naive.firings)
        tally.firings += naive.firings.length
        if (session.tick === states.length) {
          states.push(new Map(naive.base))
          origins.push(session.tick)
        }
      } catch (error) {
        if (!(error instanceof RecursionLimitExceededError)) throw error
        naive.rules = rulesBefore
        restore(session.tick)
        tally.rollbacks++
      }
    }
    expectSameMatches(session, naive, context)
    tally.derived += naive.facts().length - naive.base.size
  }
  const replayed = new Session({ schema, registry, rules: session.rules })
  replayed.replay(JSON.parse(JSON.stringify(session.getSince(0))))
  expect(replayed.hash()).toBe(session.hash())
}

describe('on seeded random rules and operations', () => {
  it('matches and fires as the naive matcher does, through rewinds, forks and rule changes', () => {
    const tally = { firings: 0, derived: 0, rollbacks: 0 }
    for (let seed = 1; seed <= SEEDS; seed++) runScenario(seed, tally)
    // Guards against a generator whose rules never match.
    expect(tally.firings).toBeGreaterThan(10 * SEEDS)
    expect(tally.derived).toBeGreaterThan(20 * SEEDS)
    expect(tally.rollbacks).toBeGreaterThan(0)
  })

  it('fires the same whatever the order of the changes in a tick', () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = seeded(seed)
      const rules = stratifiedRules(random, 8)
      const sessions = [0, 1].map(() => new Session({ schema, registry, rules }))
      for (let tick = 0; tick < 6; tick++) {
        const changes = Array.from({ length: 8 }, () => randomChange(random)).filter((c) => c[2])
        const distinct = [...new Map(changes.map((c) => [`${c[1]} ${c[2]}`, c])).values()]
        const [first, second] = sessions.map((session) => {
          const seq = session.seq
          for (const [method, ...args] of random.shuffled(distinct)) session[method](...args)
          try {
            session.fire()
          } catch (error) {
            return error.message
          }
          return [session.hash(), firingsSince(session, seq)]
        })
        expect(second, `seed ${seed}`).toEqual(first)
      }
    }
  })

  it('matches a rule the same alone as among rules that share its nodes', () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = seeded(seed)
      const rules = stratifiedRules(random, 6, { acting: false })
      const sharers = rules.flatMap(({ name, when }) =>
        when.map((_, i) => ({ name: `${name} up to ${i}`, when: when.slice(0, i + 1) })),
      )
      const alone = new Session({ schema, registry, rules })
      const crowded = new Session({
        schema,
        registry,
        rules: random.shuffled([...rules, ...sharers]),
      })
      for (let step = 0; step < 30; step++) {
        const [method, ...args] = randomChange(random)
        for (const session of [alone, crowded]) session[method](...args)
        for (const { name } of rules)
          expect(crowded.queryAll(name), `seed ${seed}`).toEqual(alone.queryAll(name))
      }
    }
  })
})
