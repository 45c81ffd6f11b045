import { ruleBuilder, Session } from '../dist/index.js'
import { cubes, edges, entities, guests, wounded } from './data'

// Neither peer keeps a history, so ours is off unless it is asked for.
const history = process.env.BENCH_HISTORY ? {} : false
const unlimited = { history, recursionLimit: 0, workLimit: 0 }
const numbers = (...fields) => Object.fromEntries(fields.map((field) => [field, 'number']))

export function manners({ size }) {
  const schema = {
    facts: {
      guest: { name: 'number', sex: 'string', hobby: 'number' },
      seating: { ...numbers('parent', 'seat', 'name'), done: 'boolean' },
      path: numbers('seating', 'name', 'seat'),
      chosen: numbers('seating', 'name', 'hobby'),
      cursor: numbers('seating', 'name'),
      ...numbers('last', 'count'),
      state: 'string',
    },
  }
  const addPath = (insert, seating, name, seat) =>
    insert(seating * 1000 + name, 'path', { seating, name, seat })
  const enter =
    (state) =>
    (_, { insert }) =>
      insert(0, 'state', state)
  const handlers = {
    first({ c }, { insert }) {
      insert(c, 'seating', { parent: 0, done: true, seat: 1, name: 1 })
      addPath(insert, c, 1, 1)
      insert(0, 'count', c + 1)
      insert(0, 'state', 'assign')
    },
    extend({ s, t, b, h, c }, { insert }) {
      insert(c, 'seating', { parent: s, done: false, seat: t + 1, name: b })
      addPath(insert, c, b, t + 1)
      insert(c, 'chosen', { seating: s, name: b, hobby: h })
      insert(0, 'count', c + 1)
      insert(0, 'cursor', { seating: c, name: b + 1 })
      insert(0, 'state', 'copy')
    },
    copy: ({ s, a, t }, { insert }) => addPath(insert, s, a, t),
    copied({ s, p, t, a }, { insert }) {
      insert(s, 'seating', { parent: p, done: true, seat: t, name: a })
      insert(0, 'state', 'check')
    },
    full: enter('print'),
    again: enter('assign'),
    nothing() {},
  }
  const rule = ruleBuilder(schema)
  const inState = (name, state) => rule(name).when('state', state)
  const rules = [
    inState('first', 'start').when('guest', { name: 1 }).when('count', '?c').run('first'),
    inState('extend', 'assign')
      .has('?s', 'seating', { done: true, seat: '?t', name: '?a' })
      .when('guest', { name: '?a', sex: '?x', hobby: '?h' })
      .when('guest', { name: '?b', sex: '?y', hobby: '?h' })
      .test('ne', '?x', '?y')
      .when('count', '?c')
      .not('path', { seating: '?s', name: '?b' })
      .not('chosen', { seating: '?s', name: '?b', hobby: '?h' })
      .when('cursor', { seating: '?s', name: '?b' })
      .run('extend'),
    inState('copy', 'copy')
      .salience(1)
      .has('?s', 'seating', { parent: '?p', done: false })
      .when('path', { seating: '?p', name: '?a', seat: '?t' })
      .not('path', { seating: '?s', name: '?a' })
      .run('copy'),
    inState('copied', 'copy')
      .has('?s', 'seating', { done: false, parent: '?p', seat: '?t', name: '?a' })
      .run('copied'),
    inState('full', 'check')
      .salience(1)
      .when('last', '?l')
      .when('seating', { seat: '?l' })
      .run('full'),
    inState('again', 'check').run('again'),
    inState('report', 'print')
      .salience(1)
      .when('last', '?l')
      .has('?s', 'seating', { seat: '?l' })
      .when('path', { seating: '?s' })
      .run('nothing'),
    inState('stop', 'print').run('nothing'),
  ]
  const party = guests(size)
  return () => {
    const session = new Session({ schema, rules, registry: { handlers }, ...unlimited })
    party.forEach((guest, id) => session.insert(id, 'guest', guest))
    session.insert(0, 'last', size)
    session.insert(0, 'count', 1)
    session.insert(0, 'cursor', { seating: 1, name: 2 })
    session.insert(0, 'state', 'start')
    return { firings: session.fire(), check: () => session.facts('path').length }
  }
}

export function closure({ size, edgeCount, acyclic }) {
  const schema = {
    facts: { edge: numbers('from', 'to') },
    derived: { reach: numbers('from', 'to') },
  }
  const rule = ruleBuilder(schema)
  const rules = [
    rule('base').when('edge', { from: '?a', to: '?b' }).derive('reach', { from: '?a', to: '?b' }),
    rule('step')
      .when('reach', { from: '?a', to: '?b' })
      .when('edge', { from: '?b', to: '?c' })
      .derive('reach', { from: '?a', to: '?c' }),
  ]
  const graph = edges(size, edgeCount, acyclic)
  const cut = graph.slice(0, edgeCount / 10)
  const phases = [
    (session) => graph.forEach((edge, id) => session.insert(id, 'edge', edge)),
    (session) => cut.forEach((_, id) => session.retract(id, 'edge')),
    (session) => cut.forEach((edge, id) => session.insert(id, 'edge', edge)),
  ]
  const run = (afterPhase) => {
    const session = new Session({ schema, rules, ...unlimited })
    return phases.map((phase) => (session.transact(() => phase(session)), afterPhase(session)))
  }
  const derivations = (session) =>
    session.network().reduce((sum, node) => sum + (node.kind === 'derive' ? node.tokens : 0), 0)
  // Each derivation that a phase gains counts as a firing.
  const gained = ([full, afterCut, restored]) => full + restored - afterCut
  return () => ({
    firings: gained(run(derivations)),
    check: () => run((session) => session.facts('reach').length).join(),
  })
}

const motion = { pos: numbers('x', 'y'), vel: numbers('x', 'y') }

function populate(session, size, attr) {
  entities(size).forEach(({ x, y, vx, vy }, id) => {
    session.insert(id, attr, 0)
    session.insert(id, 'pos', { x, y })
    session.insert(id, 'vel', { x: vx, y: vy })
  })
}

const moving = (start) =>
  start.has('?e', 'pos', { x: '?x', y: '?y' }).has('?e', 'vel', { x: '?vx', y: '?vy' })

export function everythingMoves({ size, ticks }) {
  const schema = { facts: { ...motion, stamp: 'number', clock: 'number' } }
  const stale = ruleBuilder(schema)('move')
    .when('clock', '?t')
    .has('?e', 'stamp', '?u')
    .test('lt', '?u', '?t')
  const move = ({ t, e, x, y, vx, vy }, { insert }) => {
    insert(e, 'stamp', t)
    insert(e, 'pos', { x: x + vx, y: y + vy })
  }
  const rules = [moving(stale).run('move')]
  const session = new Session({ schema, rules, registry: { handlers: { move } }, history })
  populate(session, size, 'stamp')
  session.transact(() => session.insert(0, 'clock', 0))
  return () => {
    let firings = 0
    for (let t = 1; t <= ticks; t++)
      firings += session.transact(() => session.insert(0, 'clock', t))
    return { firings, check: () => session.values('pos').reduce((sum, { x, y }) => sum + x + y, 0) }
  }
}

export function littleChanges({ size, ticks }) {
  const schema = { facts: { ...motion, hp: 'number' } }
  const rules = [moving(ruleBuilder(schema)('watch')).has('?e', 'hp', '?hp').run('nothing')]
  const session = new Session({ schema, rules, registry: { handlers: { nothing() {} } }, history })
  populate(session, size, 'hp')
  let firings = session.fire()
  const batches = wounded(size, ticks)
  return () => {
    batches.forEach((batch, i) => {
      for (const id of batch) session.insert(id, 'hp', i + 1)
      firings += session.fire()
    })
    return { firings }
  }
}

export function labelling({ size }) {
  const schema = {
    facts: {
      alive: 'boolean',
      use: { ...numbers('candidate', 'junction', 'line'), label: 'string' },
      link: numbers('line', 'from', 'to'),
    },
  }
  const handlers = {
    prune: ({ c }, { retract }) => retract(c, 'alive'),
    sweep: ({ u }, { retract }) => retract(u, 'use'),
  }
  const rule = ruleBuilder(schema)
  const rules = [
    rule('prune')
      .has('?c', 'alive')
      .when('use', { candidate: '?c', junction: '?j', line: '?l', label: '?v' })
      .when('link', { line: '?l', from: '?j', to: '?o' })
      .not('use', { junction: '?o', line: '?l', label: '?v' })
      .run('prune'),
    rule('sweep').has('?u', 'use', { candidate: '?c' }).lacks('?c', 'alive').run('sweep'),
  ]
  const { candidates, uses, links } = cubes(size)
  return () => {
    const session = new Session({ schema, rules, registry: { handlers }, ...unlimited })
    for (const id of candidates) session.insert(id, 'alive', true)
    uses.forEach((use, id) => session.insert(id, 'use', use))
    links.forEach((link, id) => session.insert(id, 'link', link))
    return { firings: session.fire(), check: () => session.facts('alive').length }
  }
}

/** Units, and then as many players. Every unit has the same owner, or each has its own. */
export function ownership({ size, oneOwner }) {
  const schema = { facts: { owner: 'id', gold: 'number' } }
  const owned = ruleBuilder(schema)('owned')
    .has('?u', 'owner', '?p')
    .has('?p', 'gold', '?g')
    .query()
  return () => {
    const session = new Session({ schema, rules: [owned], ...unlimited })
    session.transact(() => {
      session.insert(0, 'gold', 0)
      for (let unit = 0; unit < size; unit++) session.insert(unit, 'owner', oneOwner ? 0 : unit)
    })
    session.transact(() => {
      for (let player = 1; player < size; player++) session.insert(player, 'gold', player)
    })
    return { firings: 0, check: () => session.network().at(-1).tokens }
  }
}
