import { expect, it } from 'vitest'
import { Layer, SchemaError, Session, WorkLimitExceededError } from '../src'
import { link, reachability, rule, schema, sessionOf, tickWith } from './support/world'

const facts = [
  ...['ab', 'bc'].map(([from, to]) => ({ id: from, attr: 'edge', value: { from, to } })),
  { attr: 'marked', value: 'c' },
]
const far = rule('far')
  .has('?id', 'edge', { to: '?to' })
  .test('isFar', '?to')
  .derive('marked', '?id')
const layer = new Layer({
  schema,
  facts,
  rules: [...reachability, far],
  registry: { predicates: { isFar: (to) => to === 'z' } },
})
const options = rule('options')
  .has('?who', 'likes', '?here')
  .when('reaches', { from: '?here', to: '?to' })

it('serves several sessions, each with facts of its own', () => {
  const [first, second] = [0, 1].map(() => sessionOf([options.run('ignore')], { layer }))
  expect(tickWith(first, { p: { likes: 'a' } })).toBe(2)
  expect(tickWith(second, { p: { likes: 'b' } })).toBe(1)
  expect(first.fork().queryAll('options')).toHaveLength(2)
  first.undo()
  expect(second.queryAll('options')).toEqual([{ who: 'p', here: 'b', to: 'c' }])
})

it('is read like any fact, but is in neither the list of facts nor the hash', () => {
  const session = sessionOf([rule('r').when('marked', '?id').query()], { layer })
  expect(session.get('a', 'edge')).toEqual({ from: 'a', to: 'b' })
  expect(session.queryAll('r')).toEqual([{ id: 'c' }])
  expect([session.facts(), session.hash()]).toEqual([[], sessionOf([]).hash()])
})

it('cannot be written', () => {
  const session = sessionOf([], { layer })
  expect(() => session.insert('a', 'edge', { from: 1, to: 2 })).toThrow('read-only')
  expect(() => session.retract('a', 'edge')).toThrow(SchemaError)
})

it('holds a fact once though the session derives it too, and keeps it afterwards', () => {
  const session = sessionOf([rule('r').when('likes', '?id').derive('marked', '?id')], { layer })
  tickWith(session, { p: { likes: 'c' } })
  expect(session.values('marked')).toEqual(['c'])
  session.undo()
  expect(session.values('marked')).toEqual(['c'])
})

it('lets why follow support into it', () => {
  const session = sessionOf([options.derive('marked', '?to')], { layer })
  tickWith(session, { p: { likes: 'a' } })
  expect(session.why({ attr: 'marked', value: 'b' })).toMatchObject({
    rule: 'options',
    because: [{ rule: null }, { rule: 'step', because: [{ fact: facts[0] }] }],
  })
  expect(session.why({ attr: 'marked', value: 'c' }).rule).toBeNull()
  expect(session.supports({ attr: 'reaches', value: { from: 'a', to: 'c' } })).toMatchObject([
    { rule: 'onward' },
  ])
})

it('answers whyNot for its rules from its own registry and facts', () => {
  const session = sessionOf([], { layer })
  link(session, 'c', 'd')
  expect(session.whyNot('far', { id: 'a' })).toMatchObject({ index: 1, blockers: [facts[0]] })
  expect(session.whyNot('step', { a: 'c' })).toMatchObject({ index: 0 })
})

it("yields a name in whyNot to the session's own rule", () => {
  const session = sessionOf([rule('step').when('flag').query()], { layer })
  expect(session.whyNot('step')).toMatchObject({ condition: { attr: 'flag' } })
})

it('refuses a rule that does not derive, and too much work', () => {
  expect(() => new Layer({ schema, facts, rules: [options.query()] })).toThrow('must derive')
  expect(() => new Layer({ schema, facts, rules: reachability, workLimit: 2 })).toThrow(
    WorkLimitExceededError,
  )
})

it('is refused by a session that types an attribute differently', () => {
  expect(() => new Session({ schema: { facts: { edge: 'string' } }, layer })).toThrow(
    '"edge" another type',
  )
})

it('is refused, and not ignored, when it is only a copy of one', () => {
  expect(() => sessionOf([], { layer: { ...layer } })).toThrow('must come from new Layer()')
})
