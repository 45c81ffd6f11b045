import { expect, it } from 'vitest'
import { liveMegabytes, rule, sessionOf } from './support/world'

const rules = [
  rule('pair').has('?id', 'x', '?x').has('?id', 'y', '?y').lacks('?id', 'flag').run('ignore'),
  rule('mark').has('?id', 'x').derive('marked', '?id'),
  rule('sum')
    .sum('?n', (c) => c.when('y', '?y').each('?y'))
    .derive('total', '?n'),
]

it('holds 1,000 ticks of a 32-piece game, with every snapshot, in under 10 MB', ({ annotate }) => {
  const before = liveMegabytes()
  const session = sessionOf(rules)
  for (let tick = 0; tick < 1000; tick++) {
    for (let piece = 0; piece < 32; piece++) {
      if (tick > 0 && piece % 8 !== tick % 8) continue
      for (const attr of ['x', 'y', 'z']) session.insert(piece, attr, tick)
    }
    session.fire()
  }
  session.rewind(500)
  const used = liveMegabytes() - before
  expect(session.tick).toBe(1001)
  expect(used).toBeLessThan(10)
  return annotate(`${used.toFixed(2)} MB`)
})

it('gives its memory back when every fact is retracted', ({ annotate }) => {
  const session = sessionOf(rules, { history: false })
  const everyEntity = (change) =>
    session.transact(() => {
      for (let id = 0; id < 30_000; id++) change(id)
    })
  const empty = liveMegabytes()
  everyEntity((id) => ['x', 'y'].forEach((attr) => session.insert(id, attr, id)))
  const full = liveMegabytes() - empty
  everyEntity((id) => session.retractEntity(id))
  const left = liveMegabytes() - empty
  expect(session.network().filter(({ subject }) => subject === 'pair')).toMatchObject([
    { tokens: 0 },
  ])
  expect(left).toBeLessThan(full / 10)
  return annotate(`${full.toFixed(2)} MB full, ${left.toFixed(2)} MB left`)
})
