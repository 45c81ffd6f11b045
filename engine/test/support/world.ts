import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { ruleBuilder, Session } from '../../src'

const pair = { from: 'id', to: 'id' }

export const schema = {
  facts: {
    ...{ x: 'number', y: 'number', z: 'number', height: 'number', delta: 'number' },
    ...{ colour: 'string', likes: 'id', follows: 'id', team: 'id', flag: 'boolean' },
    ...{ keys: ['string'], edge: pair, note: 'json' },
  },
  derived: { reaches: pair, marked: 'id', total: 'number' },
}

export const rule = ruleBuilder(schema)

const ignore = () => {}

/** A session whose handlers include `ignore`, for rules that only need their firings logged. */
export const sessionOf = (rules, { handlers, predicates, functions, ...options } = {}) =>
  new Session({
    schema,
    rules,
    registry: { handlers: { ignore, ...handlers }, predicates, functions },
    ...options,
  })

/** Inserts `{ entity: { attribute: value } }`. */
export function insertAll(session, entities) {
  for (const [id, values] of Object.entries(entities)) {
    for (const [attr, value] of Object.entries(values)) session.insert(id, attr, value)
  }
}

export const tickWith = (session, entities) => session.transact(() => insertAll(session, entities))

export const firings = (session, name) =>
  session
    .getSince(0)
    .filter((event) => event.type === 'fire' && (name === undefined || event.rule === name))

export const reachability = [
  rule('step').when('edge', { from: '?a', to: '?b' }).derive('reaches', { from: '?a', to: '?b' }),
  rule('onward')
    .when('reaches', { from: '?a', to: '?b' })
    .when('edge', { from: '?b', to: '?c' })
    .derive('reaches', { from: '?a', to: '?c' }),
]

export const link = (session, from, to) => session.insert(`${from}-${to}`, 'edge', { from, to })

export function thrownBy(action) {
  try {
    action()
  } catch (error) {
    return error
  }
  throw new Error('Nothing was thrown.')
}

export function liveMegabytes() {
  setFlagsFromString('--expose-gc')
  const collectGarbage = runInNewContext('gc')
  collectGarbage()
  collectGarbage()
  return process.memoryUsage().heapUsed / 1e6
}
