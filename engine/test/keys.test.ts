import { expect, test } from 'vitest'
import { ruleBuilder, Session } from '../src'

const stock = { shop: 'string', item: 'number' }
const plain = { facts: { order: stock }, derived: { wanted: stock } }
const rule = ruleBuilder(plain)
const copy = { shop: '?shop', item: '?item' }
const rules = [rule('want').when('order', copy).derive('wanted', copy)]

test('a key that many facts share still finds each of them', () => {
  const session = new Session({ schema: { ...plain, keys: { wanted: 'shop' } }, rules })
  for (let id = 0; id < 400; id++) session.insert(id, 'order', { shop: 'a', item: id % 200 })
  session.fire()
  expect(session.values('wanted')).toHaveLength(200)
  expect(session.supports({ attr: 'wanted', value: { shop: 'a', item: 3 } })).toHaveLength(2)
  for (let id = 0; id < 399; id++) session.retract(id, 'order')
  session.fire()
  expect(session.values('wanted')).toEqual([{ shop: 'a', item: 199 }])
})

test.each([
  [{ wanted: 'price' }, 'keys.wanted: "price" is not a field of "wanted".'],
  [{ sold: 'shop' }, 'keys.sold: "shop" is not a field of "sold".'],
])('refuses the keys %j', (keys, message) => {
  expect(() => new Session({ schema: { ...plain, keys }, rules })).toThrow(message)
})
