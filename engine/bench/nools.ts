import nools from 'nools'
import { cubes, edges, entities, guests, wounded } from './data'

function record() {
  return function Fields(fields) {
    Object.assign(this, fields)
  }
}

/** Each rule is [name, conditions, action, salience]. `fire` resolves to the firings so far. */
function start(rules) {
  nools.deleteFlows()
  const flow = nools.flow('bench', (builder) => {
    for (const [name, conditions, action, salience = 0] of rules) {
      // nools consumes the arrays that it is given.
      builder.rule(
        name,
        { salience },
        conditions.map((condition) => [...condition]),
        action,
      )
    }
  })
  const session = flow.getSession()
  let firings = 0
  session.on('fire', () => firings++)
  return { session, fire: () => session.match().then(() => firings) }
}

const change = (session, fact, fields) => session.modify(Object.assign(fact, fields))

export function manners({ size }) {
  const [Guest, Seating, Path, Chosen, Cursor, Last, Count, State] = Array.from(
    { length: 8 },
    record,
  )
  const state = (is) => [State, 'state', `state.is == '${is}'`]
  const enter = (is) => (facts, session) => change(session, facts.state, { is })
  const seat = ({ count }, session, fields) => {
    session.assert(new Seating({ id: count.is, ...fields }))
    session.assert(new Path({ id: count.is, name: fields.name, seat: fields.seat }))
    change(session, count, { is: count.is + 1 })
  }
  const lastSeating = [
    [Last, 'l'],
    [Seating, 's', 's.seat == l.is'],
  ]
  const rules = [
    [
      'first',
      [state('start'), [Guest, 'g', 'g.name == 1'], [Count, 'count']],
      (facts, session) => {
        seat(facts, session, { parent: 0, done: true, seat: 1, name: 1 })
        enter('assign')(facts, session)
      },
    ],
    [
      'extend',
      [
        state('assign'),
        [Seating, 's', 's.done == true'],
        [Guest, 'a', 'a.name == s.name'],
        [Guest, 'b', 'b.hobby == a.hobby && b.sex != a.sex'],
        [Count, 'count'],
        ['not', Path, 'p', 'p.id == s.id && p.name == b.name'],
        ['not', Chosen, 'c', 'c.id == s.id && c.name == b.name && c.hobby == b.hobby'],
        [Cursor, 'cursor', 'cursor.id == s.id && cursor.name == b.name'],
      ],
      (facts, session) => {
        const { s, b, count, cursor } = facts
        const id = count.is
        seat(facts, session, { parent: s.id, done: false, seat: s.seat + 1, name: b.name })
        session.assert(new Chosen({ id: s.id, name: b.name, hobby: b.hobby }))
        change(session, cursor, { id, name: b.name + 1 })
        enter('copy')(facts, session)
      },
    ],
    [
      'copy',
      [
        state('copy'),
        [Seating, 's', 's.done == false'],
        [Path, 'p', 'p.id == s.parent'],
        ['not', Path, 'q', 'q.id == s.id && q.name == p.name'],
      ],
      ({ s, p }, session) => session.assert(new Path({ ...p, id: s.id })),
      1,
    ],
    [
      'copied',
      [state('copy'), [Seating, 's', 's.done == false']],
      (facts, session) => (
        change(session, facts.s, { done: true }),
        enter('check')(facts, session)
      ),
    ],
    ['full', [state('check'), ...lastSeating], enter('print'), 1],
    ['again', [state('check')], enter('assign')],
    ['report', [state('print'), ...lastSeating, [Path, 'p', 'p.id == s.id']], () => {}, 1],
    ['stop', [state('print')], () => {}],
  ]
  const party = guests(size)
  return async () => {
    const { session, fire } = start(rules)
    for (const guest of party) session.assert(new Guest(guest))
    session.assert(new Last({ is: size }))
    session.assert(new Count({ is: 1 }))
    session.assert(new Cursor({ id: 1, name: 2 }))
    session.assert(new State({ is: 'start' }))
    return { firings: await fire() }
  }
}

/** nools has no truth maintenance, so the rules are guarded, and the cut starts a new session. */
export function closure({ size, edgeCount, acyclic }) {
  const [Edge, Reach] = [record(), record()]
  const unless = (from) => ['not', Reach, 'n', `n.from == ${from}.from && n.to == e.to`]
  const rules = [
    ['base', [[Edge, 'e'], unless('e')], ({ e }, session) => session.assert(new Reach(e))],
    [
      'step',
      [[Reach, 'r'], [Edge, 'e', 'e.from == r.to'], unless('r')],
      ({ r, e }, session) => session.assert(new Reach({ from: r.from, to: e.to })),
    ],
  ]
  const graph = edges(size, edgeCount, acyclic)
  const add = ({ session, fire }, some) => (
    some.forEach((edge) => session.assert(new Edge(edge))),
    fire()
  )
  return async () => {
    const full = await add(start(rules), graph)
    const second = start(rules)
    await add(second, graph.slice(edgeCount / 10))
    return { firings: full + (await add(second, graph.slice(0, edgeCount / 10))) }
  }
}

function world(size, Extra, rule) {
  const [Pos, Vel] = [record(), record()]
  const engine = start([rule(Pos, Vel)])
  const extras = entities(size).map(({ x, y, vx, vy }, e) => {
    const extra = engine.session.assert(new Extra({ e, is: 0 }))
    engine.session.assert(new Pos({ e, x, y }))
    engine.session.assert(new Vel({ e, x: vx, y: vy }))
    return extra
  })
  return { ...engine, extras }
}

export function everythingMoves({ size, ticks }) {
  const [Clock, Stamp] = [record(), record()]
  const { session, fire } = world(size, Stamp, (Pos, Vel) => [
    'move',
    [
      [Clock, 'c'],
      [Stamp, 's', 's.is < c.is'],
      [Pos, 'p', 'p.e == s.e'],
      [Vel, 'v', 'v.e == s.e'],
    ],
    ({ c, s, p, v }, session) => {
      change(session, s, { is: c.is })
      change(session, p, { x: p.x + v.x, y: p.y + v.y })
    },
  ])
  const clock = session.assert(new Clock({ is: 0 }))
  return async () => {
    let firings = 0
    for (let t = 1; t <= ticks; t++) {
      change(session, clock, { is: t })
      firings = await fire()
    }
    return { firings }
  }
}

export async function littleChanges({ size, ticks }) {
  const Hp = record()
  const { session, fire, extras } = world(size, Hp, (Pos, Vel) => [
    'watch',
    [
      [Pos, 'p'],
      [Vel, 'v', 'v.e == p.e'],
      [Hp, 'h', 'h.e == p.e'],
    ],
    () => {},
  ])
  let firings = await fire()
  const batches = wounded(size, ticks)
  return async () => {
    for (const [i, batch] of batches.entries()) {
      for (const e of batch) change(session, extras[e], { is: i + 1 })
      firings = await fire()
    }
    return { firings }
  }
}

export function labelling({ size }) {
  const [Alive, Use, Link] = [record(), record(), record()]
  const rules = [
    [
      'prune',
      [
        [Alive, 'a'],
        [Use, 'u', 'u.candidate == a.candidate'],
        [Link, 'k', 'k.line == u.line && k.from == u.junction'],
        ['not', Use, 'o', 'o.junction == k.to && o.line == u.line && o.label == u.label'],
      ],
      ({ a }, session) => session.retract(a),
    ],
    [
      'sweep',
      [
        [Use, 'u'],
        ['not', Alive, 'a', 'a.candidate == u.candidate'],
      ],
      ({ u }, session) => session.retract(u),
    ],
  ]
  const { candidates, uses, links } = cubes(size)
  return async () => {
    const { session, fire } = start(rules)
    for (const candidate of candidates) session.assert(new Alive({ candidate }))
    for (const use of uses) session.assert(new Use(use))
    for (const link of links) session.assert(new Link(link))
    return { firings: await fire() }
  }
}
