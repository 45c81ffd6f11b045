// The semantics of SPEC.md, written as plainly as possible and sharing no code with the engine.

const text = (value) =>
  JSON.stringify(value, (_, v) =>
    v && typeof v === 'object' && !Array.isArray(v)
      ? Object.fromEntries(Object.entries(v).sort(([a], [b]) => (a < b ? -1 : 1)))
      : v,
  )
const same = (a, b) => text(a) === text(b)
const isVariable = (term) => typeof term === 'string' && term.startsWith('?')
const isObject = (value) => value !== null && typeof value === 'object' && !Array.isArray(value)

const kind = (v) =>
  v === null ? 0 : Array.isArray(v) ? 4 : { boolean: 1, number: 2, string: 3, object: 5 }[typeof v]

export function order(a, b) {
  if (kind(a) !== kind(b)) return kind(a) - kind(b)
  if (isObject(a))
    return order(Object.entries(JSON.parse(text(a))), Object.entries(JSON.parse(text(b))))
  if (!Array.isArray(a)) return a < b ? -1 : a > b ? 1 : 0
  for (let i = 0; i < Math.min(a.length, b.length); i++) {
    if (order(a[i], b[i]) !== 0) return order(a[i], b[i])
  }
  return a.length - b.length
}

const alternativesOf = (condition) => condition.or.map((alternative) => [alternative].flat())

/** The variables that some conditions bind for those after them, in order. */
function variablesOf(conditions) {
  const inTerm = (term) => (isObject(term) ? inTerm(term.as) : isVariable(term) ? [term] : [])
  return conditions.flatMap((c) => {
    if (c.or)
      return alternativesOf(c)
        .map(variablesOf)
        .reduce((a, b) => a.filter((v) => b.includes(v)))
    const terms = c.attr
      ? [c.id, c.value, c.value?.x, c.value?.y]
      : [c.let, c.count, c.sum, c.min, c.max, c.collect]
    return terms.flatMap(inTerm)
  })
}

const attrsIn = (conditions, strict) =>
  conditions.flatMap((c) =>
    c.attr
      ? [{ attr: c.attr, strict }]
      : c.or
        ? attrsIn(c.or.flat(), strict)
        : attrsIn(c.not ?? c.exists ?? c.where ?? [], true),
  )

const sortKey = ({ bindings, parts }) => [
  ...Object.values(bindings),
  ...parts.map((p) => [p.id ?? 0, p.content]),
]
const firingOrder = (a, b) => order(sortKey(a), sortKey(b))

export class NaiveSession {
  base = new Map()
  firings = []
  /** By rule: its matches when the agenda last looked, each with whether it still has to fire. */
  known = new Map()

  constructor(schema, rules, registry) {
    Object.assign(this, { schema, rules, registry })
  }

  insert = (id, attr, value) => void this.base.set(text([attr, id]), { id, attr, value })
  retract = (id, attr) => void this.base.delete(text([attr, id]))
  retractEntity = (id) =>
    Object.keys({ ...this.schema.facts, ...this.schema.events }).forEach((attr) =>
      this.retract(id, attr),
    )

  resolve(term, bindings) {
    if (!isObject(term)) return isVariable(term) ? bindings[term.slice(1)] : term
    if (!term.call) return term.const
    return this.registry.functions[term.call](
      ...term.args.map((arg) => this.resolve(arg, bindings)),
    )
  }

  unify(match, value, bindings) {
    if (bindings === null || match === undefined) return bindings
    if (isObject(match) && ('in' in match || 'has' in match)) {
      const [list, element] =
        'in' in match
          ? [this.resolve(match.in, bindings), value]
          : [value, this.resolve(match.has, bindings)]
      return list.some((e) => same(e, element)) ? this.unify(match.as, value, bindings) : null
    }
    if (isVariable(match) && !(match.slice(1) in bindings))
      return { ...bindings, [match.slice(1)]: value }
    return same(this.resolve(match, bindings), value) ? bindings : null
  }

  matchOr(condition, facts, match) {
    const names = [...new Set(variablesOf([condition]))]
      .map((v) => v.slice(1))
      .filter((name) => !(name in match.bindings))
    const rows = alternativesOf(condition)
      .flatMap((alternative) => this.match(alternative, facts, match))
      .map(({ bindings }) => names.map((name) => bindings[name]))
    return [...new Map(rows.map((row) => [text(row), row])).values()].map((row) => ({
      bindings: {
        ...match.bindings,
        ...Object.fromEntries(names.map((name, i) => [name, row[i]])),
      },
      parts: [...match.parts, { id: -1, content: row }],
    }))
  }

  matchPattern(pattern, fact, match) {
    const type = { ...this.schema.facts, ...this.schema.events, ...this.schema.derived }[fact.attr]
    const byField = isObject(type) && isObject(pattern.value)
    const cells = byField
      ? Object.keys(type).map((field) => [pattern.value[field], fact.value[field]])
      : [[pattern.value, fact.value]]
    const bindings = cells.reduce(
      (partial, [term, value]) => this.unify(term, value, partial),
      this.unify(pattern.id, fact.id, match.bindings),
    )
    if (bindings === null) return []
    const bound = cells
      .filter(([term]) => isVariable(term) || term?.as || term?.call)
      .map(([, value]) => value)
    const content = fact.id === -1 || pattern.trigger ? fact.value : bound
    return [{ bindings, parts: [...match.parts, { id: fact.id, content, quiet: pattern.quiet }] }]
  }

  match(conditions, facts, start = { bindings: {}, parts: [] }) {
    return conditions.reduce(
      (matches, c) =>
        matches.flatMap((match) => {
          const { bindings, parts } = match
          const args = () => c.args.map((term) => this.resolve(term, bindings))
          if (c.attr) {
            return facts
              .filter(({ attr }) => attr === c.attr)
              .flatMap((f) => this.matchPattern(c, f, match))
          }
          if (c.or) return this.matchOr(c, facts, match)
          if (c.test) return this.registry.predicates[c.test](...args()) ? [match] : []
          if (c.let) {
            return [
              {
                parts,
                bindings: this.unify(c.let, this.registry.functions[c.call](...args()), bindings),
              },
            ]
          }
          const members = this.match(c.not ?? c.exists ?? c.where, facts, match)
          if (!c.where) return members.length > 0 === Boolean(c.exists) ? [match] : []
          const values = members
            .map((member) => this.resolve(c.of ?? 0, member.bindings))
            .sort(order)
          const [variable, content] = (c.count && [c.count, values.length]) ||
            (c.sum && [c.sum, values.reduce((a, b) => a + b, 0)]) ||
            (c.min && [c.min, values[0]]) ||
            (c.max && [c.max, values.at(-1)]) || [c.collect, values]
          if (content === undefined) return []
          return [
            { bindings: this.unify(variable, content, bindings), parts: [...parts, { content }] },
          ]
        }),
      [start],
    )
  }

  /** Base facts and all that follows from them, worked out from nothing. */
  facts() {
    const deriving = this.rules.filter((rule) => rule.derive)
    const level = {}
    for (let round = 0; round <= deriving.length; round++) {
      for (const { when, derive } of deriving) {
        const needs = attrsIn(when, false).map(
          ({ attr, strict }) => (level[attr] ?? 0) + (strict ? 1 : 0),
        )
        level[derive.attr] = Math.max(level[derive.attr] ?? 0, ...needs)
      }
    }
    const facts = [...this.base.values()]
    const seen = new Set()
    for (let current = 0; current <= deriving.length; current++) {
      for (let size = -1; size !== seen.size;) {
        size = seen.size
        for (const { when, derive } of deriving.filter(
          (rule) => level[rule.derive.attr] === current,
        )) {
          for (const { bindings } of this.match(when, facts)) {
            const value =
              isObject(derive.value) && !derive.value.call
                ? Object.fromEntries(
                    Object.entries(derive.value).map(([f, t]) => [f, this.resolve(t, bindings)]),
                  )
                : this.resolve(derive.value, bindings)
            if (seen.has(text([derive.attr, value]))) continue
            seen.add(text([derive.attr, value]))
            facts.push({ id: -1, attr: derive.attr, value })
          }
        }
      }
    }
    return facts
  }

  results(rule, facts) {
    const all = this.match(rule.when, facts).map(({ bindings }) => bindings)
    return all.sort((a, b) => order(Object.values(a), Object.values(b)))
  }

  lookAtMatches() {
    const facts = this.facts()
    const loud = ({ parts }) => text(parts.filter((part) => !part.quiet))
    const loose = ({ parts }) => text(parts.map((part) => (part.quiet ? part.id : part)))
    const sameFacts = ({ parts }) =>
      text(parts.map((part) => (part.quiet && part.id !== -1 ? part.id : part)))
    const exact = ({ parts }) => text(parts)
    const known = new Map()
    for (const rule of this.rules.filter((r) => r.then)) {
      const before = this.known.get(rule) ?? []
      const now = this.match(rule.when, facts)
      const hasTrigger = rule.when[0].trigger
      now.triggers = hasTrigger ? this.match([rule.when[0]], facts).map(exact) : []
      for (const match of hasTrigger ? now : [])
        match.parts = match.parts.map((part, i) => (i === 0 ? part : { ...part, quiet: true }))
      // Matches that went and came pair off, in order: first the same, then ever less alike.
      const [gone, come] = [before, now].map((matches) => new Set(matches.toSorted(firingOrder)))
      for (const likeness of [exact, sameFacts, loose]) {
        for (const match of come) {
          const old = [...gone].find((other) => likeness(other) === likeness(match))
          if (!old) continue
          match.pending = old.pending
          gone.delete(old)
          come.delete(match)
        }
      }
      for (const match of come) {
        if (hasTrigger) match.pending = !before.triggers?.includes(loud(match))
        else match.pending = !before.some((old) => loud(old) === loud(match))
      }
      known.set(rule, now)
    }
    this.known = known
  }

  silence() {
    this.lookAtMatches()
    for (const matches of this.known.values()) for (const match of matches) match.pending = false
  }

  /** Gives `false` if it has not come to rest within `limit` firings. */
  fire(limit) {
    for (let count = 0; count < limit; count++) {
      this.lookAtMatches()
      const [next] = [...this.known]
        .sort(([a], [b]) => (b.salience ?? 0) - (a.salience ?? 0) || b.when.length - a.when.length)
        .flatMap(([rule, matches]) =>
          matches
            .filter((match) => match.pending)
            .sort(firingOrder)
            .map((match) => ({ rule, match })),
        )
      if (!next) {
        for (const { id, attr } of this.base.values())
          if (attr in this.schema.events) this.retract(id, attr)
        this.silence()
        return true
      }
      next.match.pending = false
      this.firings.push({ rule: next.rule.name, bindings: next.match.bindings })
      this.registry.handlers[next.rule.then](next.match.bindings, this)
    }
    return false
  }
}
