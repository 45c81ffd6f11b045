import type { RulePlan } from '../compile/plan'
import type { Vocabulary } from '../compile/scope'
import type { Bindings, Condition } from '../language/rule'
import type { Fact } from '../language/schema'
import type { WorkingMemory } from '../matching/working-memory'
import { toFact } from '../network/memory/facts'
import type { Payer } from '../network/scheduling/effort'
import { DirectMatcher, type Failure } from './direct-matcher'

/** Where a rule stops matching. */
export interface WhyNot {
  /** The position of the first condition that no partial match gets past. */
  readonly index: number
  readonly condition: Condition
  /** The first partial match to get that far. */
  readonly bindings: Bindings
  /** What a NOT found, or the facts behind the arguments of a test. Empty if a fact is missing. */
  readonly blockers: readonly Fact[]
  /** For an OR, where each alternative stops. Its blockers are all of theirs. */
  readonly alternatives?: readonly WhyNot[]
}

function describe({ index, condition, attempt, blockers, alternatives }: Failure): WhyNot {
  return {
    index,
    condition,
    bindings: Object.fromEntries(
      [...attempt.bound].map(([key, { value }]) => [key.slice(1), value]),
    ),
    blockers: [...new Set(blockers)].map(toFact),
    ...(alternatives && { alternatives: alternatives.map(describe) }),
  }
}

export function findFailure(
  plan: RulePlan,
  given: Bindings,
  memory: WorkingMemory,
  vocabulary: Vocabulary,
  payer: Payer,
): WhyNot | null {
  const bound = new Map(
    Object.entries(given).map(([key, value]) => [`?${key}`, { value, from: [] }]),
  )
  const matcher = new DirectMatcher(plan, memory, vocabulary, payer)
  const failure = matcher.failure(plan.rule.when, { bound, wmes: [] })
  return failure && describe(failure)
}
