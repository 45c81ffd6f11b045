/** A Lehmer generator: the same seed gives the same rules and operations on every machine. */
export function seeded(seed) {
  let state = (seed * 7919 + 13) % 2147483647
  const below = (n) => (state = (state * 48271) % 2147483647) % n
  const pick = (list) => list[below(list.length)]
  const shuffled = (list) =>
    list
      .map((element) => [below(1e6), element])
      .sort(([a], [b]) => a - b)
      .map(([, element]) => element)
  return { below, pick, shuffled, chance: (percent) => below(100) < percent }
}

const pair = { x: 'number', y: 'number' }

export const schema = {
  facts: { a: 'number', b: 'number', pair, list: ['number'] },
  events: { ping: 'number' },
  derived: { d: 'number', e: pair, f: pair, g: 'number' },
  // One record of the three is keyed, so that both ways to index a join meet the naive matcher.
  keys: { e: Object.keys(pair)[1] },
}

// Few values, so that joins often succeed, and arithmetic that stays among them, so recursion ends.
const SIZE = 4
const firstNumbers = (bindings) => [
  ...Object.values(bindings).filter((v) => typeof v === 'number'),
  0,
  1,
]

export const registry = {
  predicates: { less: (a, b) => a < b, differs: (a, b) => a !== b },
  functions: { turn: (a, b) => (a + b) % SIZE },
  handlers: {
    nothing: () => {},
    write: (bindings, { insert }) => {
      const [id, value] = firstNumbers(bindings)
      insert(id % SIZE, 'b', value % SIZE)
    },
    // Never settles once it feeds its own rule, so some ticks hit the limit and roll back.
    bump: (bindings, { insert }) => {
      const [id, value] = firstNumbers(bindings)
      insert(id % SIZE, 'b', (value + 1) % SIZE)
    },
    signal: (bindings, { insert }) => {
      const [id, value] = firstNumbers(bindings)
      insert(id % SIZE, 'ping', value % SIZE)
    },
    erase: (bindings, { retract }) => retract(firstNumbers(bindings)[0] % SIZE, 'a'),
  },
}

export const BASE_ATTRS = Object.keys({ ...schema.facts, ...schema.events })

export function randomValue(random, attr) {
  const number = () => random.below(SIZE)
  if (attr === 'pair')
    return random.chance(50) ? { x: number(), y: number() } : { y: number(), x: number() }
  return attr === 'list' ? Array.from({ length: random.below(4) }, number) : number()
}

export function randomChange(random) {
  const [id, attr] = [random.below(SIZE), random.pick(BASE_ATTRS)]
  if (random.chance(4)) return ['retractEntity', id]
  return random.chance(70) ? ['insert', id, attr, randomValue(random, attr)] : ['retract', id, attr]
}

/** Any rule at all. Some negate through recursion, which the engine must refuse. */
export function randomRule(random, name, { acting = true } = {}) {
  const { below, pick, chance } = random
  let variables = 0
  const fresh = (into) => (into.push(`?v${variables++}`), into.at(-1))
  const plain = (scope) =>
    scope.numbers.length > 0 && chance(85) ? pick(scope.numbers) : below(SIZE)
  const expression = (scope) => ({ call: 'turn', args: [known(scope), known(scope)] })
  const known = (scope) => (chance(15) ? expression(scope) : plain(scope))
  const copy = ({ numbers, lists, pairs }) => structuredClone({ numbers, lists, pairs })

  function pattern(scope) {
    const earlier = { numbers: [...scope.numbers], lists: [...scope.lists] }
    const match = () => {
      if (chance(12)) {
        const list = earlier.lists.length > 0 ? pick(earlier.lists) : [below(SIZE), below(SIZE)]
        return chance(50) ? { in: list } : { in: list, as: fresh(scope.numbers) }
      }
      if (chance(8)) return expression(earlier)
      return chance(scope.numbers.length > 0 ? 45 : 85) ? fresh(scope.numbers) : plain(scope)
    }
    const attr = pick(['a', 'a', 'b', 'b', 'pair', 'pair', 'list', 'ping', 'd', 'e', 'e', 'f', 'g'])
    const condition = BASE_ATTRS.includes(attr) && chance(85) ? { attr, id: match() } : { attr }
    if (attr === 'list') condition.value = chance(60) ? fresh(scope.lists) : { has: known(earlier) }
    else if (['pair', 'e', 'f'].includes(attr)) {
      if (chance(12))
        condition.value = scope.pairs.length > 0 ? pick(scope.pairs) : fresh(scope.pairs)
      else condition.value = chance(80) ? { x: match(), y: match() } : { y: match() }
    } else if (chance(88)) condition.value = match()
    return condition
  }

  /** Its alternatives share a variable or none, and keep their others to themselves. */
  function or(scope, depth) {
    const shared = chance(60) ? fresh([]) : null
    const alternatives = Array.from({ length: 1 + below(3) }, () => {
      const inner = copy(scope)
      const all = conditions(inner, shared ? below(2) : 1 + below(2), depth + 1)
      if (shared && chance(30)) all.push({ let: shared, ...expression(inner) })
      else if (shared) all.push({ attr: pick(['a', 'b', 'd', 'g']), value: shared })
      return all.length === 1 && chance(50) ? all[0] : all
    })
    if (shared) scope.numbers.push(shared)
    return { or: alternatives }
  }

  function condition(scope, depth) {
    const inner = copy(scope)
    const roll = below(100)
    if (roll < 46 || depth > 1) return pattern(scope)
    if (roll < 58) return or(scope, depth)
    if (roll < 66) return { test: pick(['less', 'differs']), args: [known(scope), known(scope)] }
    if (roll < 72) {
      const args = [known(scope), known(scope)]
      return { let: fresh(scope.numbers), call: 'turn', args }
    }
    const where = conditions(inner, 1 + below(2), depth + 1)
    if (roll < 88) return { [pick(['not', 'not', 'exists'])]: where }
    const kind =
      inner.numbers.length > 0 ? pick(['count', 'sum', 'min', 'max', 'collect']) : 'count'
    if (kind === 'count') return { count: fresh(scope.numbers), where }
    // A sum is bound but not used again: fed back through recursion it would grow without end.
    const into = { collect: scope.lists, sum: [] }[kind] ?? scope.numbers
    return { [kind]: fresh(into), of: pick(inner.numbers), where }
  }

  const conditions = (scope, count, depth) =>
    Array.from({ length: count }, () => condition(scope, depth))

  const scope = { numbers: [], lists: [], pairs: [] }
  const when = conditions(scope, 1 + below(3), 0)
  if (chance(50)) {
    const attr = pick(Object.keys(schema.derived))
    const record = scope.pairs[0] ?? { x: known(scope), y: known(scope) }
    return {
      name,
      when,
      derive: { attr, value: attr === 'd' || attr === 'g' ? known(scope) : record },
    }
  }
  if (!acting || chance(10)) return { name, when }
  for (const each of when) if (each.attr && chance(20)) each.quiet = true
  if (when[0].attr && !when[0].quiet && chance(30)) when[0].trigger = true
  return {
    name,
    salience: below(2),
    when,
    then: pick(['nothing', 'nothing', 'write', 'bump', 'bump', 'erase', 'signal']),
  }
}
