import { ruleBuilder, Session } from '../dist/index.js'

const schema = { facts: { x: 'number', team: 'number' } }
const rules = [ruleBuilder(schema)('teams').has('?e', 'x', '?x').has('?e', 'team', '?team').query()]

function cpuMs(work) {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

/** With history on, as in a new session. */
export function latencies() {
  const session = new Session({ schema, rules, autoFire: true })
  for (let id = 0; id < 5000; id++)
    for (const attr of ['x', 'team']) session.insert(id, attr, id % 50)
  const insertMs =
    cpuMs(() => {
      for (let id = 0; id < 1000; id++) session.insert(id, 'x', -1)
    }) / 1000
  const events = session.getSince(session.seq - 1000)
  return { insertMs, replayMs: cpuMs(() => new Session({ schema, rules }).replay(events)) }
}
