import { columnMatches } from '../compile/pattern'
import type { Vocabulary } from '../compile/scope'
import { WorkLimitExceededError } from '../errors'
import { accumulators } from '../network/accumulators'
import { compareWmes, type Wme } from '../network/wme'
import type { Callable } from '../registry'
import {
  AGGREGATES,
  isVariable,
  type Bindings,
  type Condition,
  type Pattern,
  type Rule,
} from '../rule'
import type { Fact } from '../schema'
import { equal, frozenCopy, isRecord, type Json, type JsonRecord } from '../values'
import type { WorkingMemory } from '../working-memory'
import { cell, FactFinder, passes, type ColumnTest } from './fact-finder'

/** Where a rule stops matching. */
export interface WhyNot {
  /** The position of the first condition that no partial match gets past. */
  readonly index: number
  readonly condition: Condition
  /** The first partial match to get that far. */
  readonly bindings: Bindings
  /** What a NOT found, or the facts behind the arguments of a test. Empty if a fact is missing. */
  readonly blockers: readonly Fact[]
}

interface Attempt {
  /** By variable, with its `?`: the value, and the facts that gave it. */
  readonly bound: ReadonlyMap<string, { readonly value: Json; readonly from: readonly Wme[] }>
  readonly wmes: readonly Wme[]
}

function resolve(term: Json | undefined, { bound }: Attempt): Json | undefined {
  if (isVariable(term)) return bound.get(term)?.value
  return isRecord(term) ? term['const'] : term
}

function bind(attempt: Attempt, variable: string, value: Json, from: readonly Wme[]): Attempt[] {
  const known = attempt.bound.get(variable)
  if (known && !equal(known.value, value)) return []
  if (known?.from.length) return [attempt]
  return [{ ...attempt, bound: new Map(attempt.bound).set(variable, { value, from }) }]
}

/** Matches a rule against the facts directly, so it can start from bindings that a caller gives. */
class Tracer {
  private work = 0
  private readonly finder = new FactFinder()

  constructor(
    private readonly rule: string,
    private readonly memory: WorkingMemory,
    private readonly vocabulary: Vocabulary,
    private readonly limit: number,
  ) {}

  extend(condition: Condition, attempt: Attempt): Attempt[] {
    if ('attr' in condition) return this.matchPattern(condition, attempt)
    if ('args' in condition) {
      const args = condition.args.map((term) => resolve(term, attempt))
      const { predicates, functions } = this.vocabulary.callables
      if ('test' in condition)
        return (predicates.get(condition.test) as Callable)(...args) ? [attempt] : []
      const value = frozenCopy((functions.get(condition.call) as Callable)(...args)) ?? null
      return bind(attempt, condition.let, value, this.blockers(condition, attempt))
    }
    const members = this.members(condition, attempt)
    if (!('where' in condition))
      return members.length > 0 === 'exists' in condition ? [attempt] : []
    const kind = AGGREGATES.find((key) => key in condition) ?? 'count'
    const values = members.map(
      (member) => ('of' in condition && resolve(condition.of, member)) ?? null,
    )
    const accumulator = accumulators[kind]()
    for (const value of values) accumulator.add(value)
    const outcome = accumulator.outcome(values.length, () => values)
    if (outcome === undefined) return []
    const from = members.flatMap(({ wmes }) => wmes)
    return bind(attempt, Reflect.get(condition, kind) as string, outcome, from)
  }

  blockers(condition: Condition, attempt: Attempt): Wme[] {
    if ('attr' in condition) return []
    if (!('args' in condition)) return this.members(condition, attempt).flatMap(({ wmes }) => wmes)
    return condition.args.flatMap(
      (term) => (isVariable(term) && attempt.bound.get(term)?.from) || [],
    )
  }

  private members(
    group: Exclude<Condition, Pattern | { args: unknown }>,
    outer: Attempt,
  ): Attempt[] {
    const conditions = 'where' in group ? group.where : 'not' in group ? group.not : group.exists
    return conditions.reduce<Attempt[]>(
      (attempts, condition) => attempts.flatMap((attempt) => this.extend(condition, attempt)),
      [{ ...outer, wmes: [] }],
    )
  }

  private matchPattern(pattern: Pattern, attempt: Attempt): Attempt[] {
    const relation = this.memory.relation(pattern.attr)
    const matches = columnMatches(relation.attribute, pattern)
    const tests = matches.flatMap(({ column, match }): ColumnTest[] => {
      const { in: list, has: element } = isRecord(match) ? match : ({} as JsonRecord)
      const known = resolve(list ?? (element === undefined ? match : element), attempt)
      if (known === undefined) return []
      return [
        {
          column,
          known,
          kind: list !== undefined ? 'in' : element !== undefined ? 'has' : 'equal',
        },
      ]
    })
    const candidates = this.finder.candidates(relation, tests)
    this.work += candidates.length + 1
    if (this.limit > 0 && this.work > this.limit)
      throw new WorkLimitExceededError(this.limit, this.rule)
    const wmes = candidates.filter((wme) => tests.every((test) => passes(wme, test)))
    return wmes.sort(compareWmes).flatMap((wme) =>
      matches.reduce<Attempt[]>(
        (attempts, { column, match }) => {
          const variable = isRecord(match) ? match['as'] : match
          if (!isVariable(variable)) return attempts
          return attempts.flatMap((partial) => bind(partial, variable, cell(wme, column), [wme]))
        },
        [{ ...attempt, wmes: [...attempt.wmes, wme] }],
      ),
    )
  }
}

export function findFailure(
  { name, when }: Rule,
  given: Bindings,
  memory: WorkingMemory,
  vocabulary: Vocabulary,
  workLimit: number,
): WhyNot | null {
  const tracer = new Tracer(name, memory, vocabulary, workLimit)
  const bound = new Map(
    Object.entries(given).map(([key, value]) => [`?${key}`, { value, from: [] }]),
  )
  let attempts: Attempt[] = [{ bound, wmes: [] }]
  for (const [index, condition] of when.entries()) {
    const first = attempts[0] as Attempt
    attempts = attempts.flatMap((attempt) => tracer.extend(condition, attempt))
    if (attempts.length > 0) continue
    return {
      index,
      condition,
      bindings: Object.fromEntries(
        [...first.bound].map(([key, { value }]) => [key.slice(1), value]),
      ),
      blockers: [...new Set(tracer.blockers(condition, first))].map((wme) => wme.toFact()),
    }
  }
  return null
}
