import type { GivenFact } from '@paratype/rete'
import { isRestriction } from '../packs/restrictions'
import type { Rulebook } from '../packs/rulebook'
import { WORK_LIMITS, workBudget } from '../packs/work-limits'
import { untyped, type ChessSession } from '../vocabulary/session'
import type { Reason } from '../vocabulary/types'
import { described } from './sentence'

/** A pack can give one fact thousands of supports, and nobody reads so many reasons. */
export const MOST_SUPPORTS = 64

/** How far behind a fact to look. Further back, a production's sentence is about something else. */
const MOST_STEPS_BACK = 4

export function distinct(reasons: readonly Reason[]): Reason[] {
  const said = new Set<string>()
  return reasons.filter(({ text }) => !said.has(text) && said.add(text))
}

/** The sentences of the nearest productions behind a derived fact that describe themselves. */
export function descriptions(rulebook: Rulebook, session: ChessSession, fact: GivenFact): Reason[] {
  let frontier: readonly GivenFact[] = [fact]
  const isWithinBudget = workBudget(session, WORK_LIMITS.explanation)
  for (let depth = 0; depth < MOST_STEPS_BACK && frontier.length > 0; depth++) {
    // What lies beside or behind a restriction is the move that it restricts, which is no reason against it.
    const restrictions = frontier.filter(({ attr }) => isRestriction(attr))
    const supports = (restrictions.length > 0 ? restrictions : frontier)
      .flatMap((known) => (isWithinBudget() ? untyped(session).supports(known) : []))
      .slice(0, MOST_SUPPORTS)
    const reasons = supports.flatMap(
      ({ rule, bindings }) => described(rulebook, session, rule, bindings) ?? [],
    )
    if (reasons.length > 0 || restrictions.length > 0) return distinct(reasons)
    frontier = supports.flatMap(({ facts }) => facts.slice(0, depth === 0 ? undefined : 1))
  }
  return []
}
