import { columnMatches } from '../compile/pattern'
import type { RulePlan } from '../compile/plan'
import type { Vocabulary } from '../compile/scope'
import type { Callable, Section } from '../language/registry'
import {
  AGGREGATES,
  isExpression,
  isVariable,
  type Condition,
  type Expression,
  type Pattern,
} from '../language/rule'
import {
  canonical,
  equal,
  frozenCopy,
  isRecord,
  type Json,
  type JsonRecord,
} from '../language/values'
import type { WorkingMemory } from '../matching/working-memory'
import type { Wme } from '../network/memory/elements'
import { compareWmes } from '../network/memory/facts'
import { accumulators } from '../network/nodes/accumulators'
import { GLANCE, heft, STEP, type Payer } from '../network/scheduling/effort'
import { cell, FactFinder, passes, type ColumnTest } from './fact-finder'

/** The price of copying one binding or one fact of an attempt. */
const COPYING = 2 * GLANCE

interface Attempt {
  /** By variable, with its `?`: the value, and the facts that gave it. */
  readonly bound: ReadonlyMap<string, { readonly value: Json; readonly from: readonly Wme[] }>
  readonly wmes: readonly Wme[]
}

export interface Failure {
  readonly index: number
  readonly condition: Condition
  readonly attempt: Attempt
  readonly blockers: readonly Wme[]
  readonly alternatives?: readonly Failure[]
}

type Or = Extract<Condition, { or: unknown }>
type Group = Exclude<Condition, Pattern | Or | { args: unknown }>

const alternativesOf = ({ or }: Or): Condition[][] => or.map((alternative) => [alternative].flat())

/** The facts that gave the variables of some terms their values. */
const sourcesOf = (terms: readonly Json[], attempt: Attempt): Wme[] =>
  terms.flatMap((term) => {
    if (isExpression(term)) return sourcesOf(term.args, attempt)
    return (isVariable(term) && attempt.bound.get(term)?.from) || []
  })

function bind(attempt: Attempt, variable: string, value: Json, from: readonly Wme[]): Attempt[] {
  const known = attempt.bound.get(variable)
  if (known && !equal(known.value, value)) return []
  if (known?.from.length) return [attempt]
  return [{ ...attempt, bound: new Map(attempt.bound).set(variable, { value, from }) }]
}

/** Matches a rule against the facts directly, so it can start from bindings that a caller gives. */
export class DirectMatcher {
  private readonly finder: FactFinder

  constructor(
    private readonly plan: RulePlan,
    private readonly memory: WorkingMemory,
    private readonly vocabulary: Vocabulary,
    private readonly payer: Payer,
  ) {
    this.finder = new FactFinder(payer)
  }

  /** Where some conditions stop matching, or `null` if they match. */
  failure(conditions: readonly Condition[], start: Attempt): Failure | null {
    let attempts = [start]
    for (const [index, condition] of conditions.entries()) {
      const attempt = attempts[0] as Attempt
      attempts = attempts.flatMap((each) => this.extend(condition, each))
      if (attempts.length > 0) continue
      if (!('or' in condition))
        return { index, condition, attempt, blockers: this.blockers(condition, attempt) }
      const alternatives = alternativesOf(condition).flatMap(
        (alternative) => this.failure(alternative, attempt) ?? [],
      )
      const blockers = alternatives.flatMap((alternative) => alternative.blockers)
      return { index, condition, attempt, blockers, alternatives }
    }
    return null
  }

  private resolve(term: Json | undefined, attempt: Attempt): Json | undefined {
    if (isVariable(term)) return attempt.bound.get(term)?.value
    if (isExpression(term)) return this.evaluate(term, attempt)
    return isRecord(term) ? term['const'] : term
  }

  private evaluate({ call, args }: Expression, attempt: Attempt): Json {
    return frozenCopy(this.call('functions', call, args, attempt)) ?? null
  }

  private call(section: Section, name: string, terms: readonly Json[], attempt: Attempt): unknown {
    const args = terms.map((term) => this.resolve(term, attempt))
    this.payer.spend(STEP + heft(args as Json[]))
    return (this.vocabulary.callables[section].get(name) as Callable)(...args)
  }

  private extend(condition: Condition, attempt: Attempt): Attempt[] {
    this.payer.spend(COPYING * (attempt.bound.size + attempt.wmes.length))
    if ('attr' in condition) return this.matchPattern(condition, attempt)
    if ('or' in condition) return this.matchOr(condition, attempt)
    if ('test' in condition)
      return this.call('predicates', condition.test, condition.args, attempt) ? [attempt] : []
    if ('let' in condition) {
      const value = this.evaluate(condition, attempt)
      return bind(attempt, condition.let, value, sourcesOf(condition.args, attempt))
    }
    const members = this.members(condition, attempt)
    if (!('where' in condition))
      return members.length > 0 === 'exists' in condition ? [attempt] : []
    const kind = AGGREGATES.find((key) => key in condition) ?? 'count'
    const values = members.map(
      (member) => ('of' in condition && this.resolve(condition.of, member)) ?? null,
    )
    this.payer.spend(heft(values))
    const accumulator = accumulators[kind]()
    for (const value of values) accumulator.add(value)
    const outcome = accumulator.outcome(values.length, () => values)
    if (outcome === undefined) return []
    const from = members.flatMap(({ wmes }) => wmes)
    return bind(attempt, Reflect.get(condition, kind) as string, outcome, from)
  }

  private blockers(condition: Exclude<Condition, Or>, attempt: Attempt): Wme[] {
    if ('attr' in condition) return []
    if ('args' in condition) return sourcesOf(condition.args, attempt)
    return this.members(condition, attempt).flatMap(({ wmes }) => wmes)
  }

  private members(group: Group, outer: Attempt): Attempt[] {
    const conditions = 'where' in group ? group.where : 'not' in group ? group.not : group.exists
    return this.matchAll(conditions, { ...outer, wmes: [] })
  }

  private matchAll(conditions: readonly Condition[], start: Attempt): Attempt[] {
    return conditions.reduce<Attempt[]>(
      (attempts, condition) => attempts.flatMap((attempt) => this.extend(condition, attempt)),
      [start],
    )
  }

  /** One attempt for each set of values that the alternatives give their shared variables. */
  private matchOr(condition: Or, outer: Attempt): Attempt[] {
    const shared = this.plan.sharedVariables.get(condition) ?? []
    const merged = new Map<string, Attempt>()
    for (const alternative of alternativesOf(condition)) {
      for (const { bound, wmes } of this.matchAll(alternative, outer)) {
        const kept = [...bound].filter(([name]) => outer.bound.has(name) || shared.includes(name))
        const values = shared.map((name) => bound.get(name)?.value ?? null)
        this.payer.spend(STEP + heft(values) + COPYING * bound.size)
        const key = canonical(values)
        if (!merged.has(key)) merged.set(key, { bound: new Map(kept), wmes })
      }
    }
    return [...merged.values()]
  }

  private matchPattern(pattern: Pattern, attempt: Attempt): Attempt[] {
    const relation = this.memory.relation(pattern.attr)
    const matches = columnMatches(relation.attribute, pattern)
    const tests = matches.flatMap(({ column, match }): ColumnTest[] => {
      const { in: list, has: element } = isRecord(match) ? match : ({} as JsonRecord)
      const known = this.resolve(list ?? (element === undefined ? match : element), attempt)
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
