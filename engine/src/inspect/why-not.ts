import { columnMatches } from '../compile/pattern'
import type { Vocabulary } from '../compile/scope'
import { GLANCE, heft, STEP, type Payer } from '../effort'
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

/** The price of copying one binding or one fact of an attempt. */
const COPYING = 2 * GLANCE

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
  private readonly finder: FactFinder

  constructor(
    private readonly memory: WorkingMemory,
    private readonly vocabulary: Vocabulary,
    private readonly payer: Payer,
  ) {
    this.finder = new FactFinder(payer)
  }

  extend(condition: Condition, attempt: Attempt): Attempt[] {
    this.payer.spend(COPYING * (attempt.bound.size + attempt.wmes.length))
    if ('attr' in condition) return this.matchPattern(condition, attempt)
    if ('args' in condition) {
      const args = condition.args.map((term) => resolve(term, attempt))
      this.payer.spend(STEP + heft(args as Json[]))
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
    this.payer.spend(heft(values))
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
    this.payer.spend(STEP * (1 + matches.length))
    const price = STEP + heft(tests.map(({ known }) => known))
    const wmes = candidates.filter((wme) => {
      this.payer.spend(price + heft(wme.row))
      return tests.every((test) => passes(wme, test))
    })
    // Each match copies the bindings once for every variable that it adds.
    const copies = attempt.wmes.length + matches.length * (attempt.bound.size + matches.length)
    this.payer.spend(wmes.length * (STEP + COPYING * copies))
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
  { when }: Rule,
  given: Bindings,
  memory: WorkingMemory,
  vocabulary: Vocabulary,
  payer: Payer,
): WhyNot | null {
  const tracer = new Tracer(memory, vocabulary, payer)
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
