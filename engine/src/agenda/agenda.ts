import type { RulePlan } from '../compile/plan'
import { RecursionLimitExceededError } from '../language/errors'
import type { MatchListener } from '../network/nodes/production-node'
import { Queue, RankSet } from '../network/scheduling/queue'
import type { Json } from '../language/values'
import type { Cause } from './activation'
import { Production } from './production'

export interface Firing extends Cause {
  readonly plan: RulePlan
  /** The match's bindings in order, or `null` for `thenFinally`. */
  readonly values: readonly Json[] | null
}

/** The rules of the last loop in a chain of firings, or all of them if there is none. */
function cycleOf(last: Cause): string[] {
  const rules = [last.rule]
  for (let link = last.cause; link !== null; link = link.cause) {
    rules.unshift(link.rule)
    if (link.rule === last.rule) break
  }
  return rules
}

/** Orders firings by salience, more conditions, rule order and bindings: never by arrival. */
export class Agenda {
  private ranked: Production[] = []
  private byPlan = new Map<RulePlan, Production>()
  private byTrigger = new Map<RulePlan | undefined, MatchListener>()
  private readonly changed = new Queue<Production>()
  private readonly waiting = new RankSet()

  constructor(private readonly recursionLimit: number) {}

  /** Takes on a new list of rules. Those it already had keep their state. */
  adopt(plans: readonly RulePlan[]): void {
    this.ranked = plans
      .filter((plan) => plan.then !== null || plan.thenFinally !== null)
      .sort(
        ({ rule: a }, { rule: b }) =>
          (b.salience ?? 0) - (a.salience ?? 0) || b.when.length - a.when.length,
      )
      .map((plan) => this.byPlan.get(plan) ?? new Production(plan, this.changed))
    this.ranked.forEach((production, rank) => (production.rank = rank))
    this.byPlan = new Map(this.ranked.map((production) => [production.plan, production]))
    this.byTrigger = new Map(this.ranked.map((p) => [p.plan.trigger?.query, p.triggerListener]))
    this.waiting.reserve(2 * this.ranked.length)
  }

  /** Whoever must hear of the matches of a rule, or of a rule's trigger. */
  listenerFor(plan: RulePlan): MatchListener | undefined {
    return this.byPlan.get(plan) ?? this.byTrigger.get(plan)
  }

  /** The next firing, given the one that has just run. */
  next(previous: Cause | null): Firing | null {
    const { ranked, waiting } = this
    this.reconcile(previous)
    // Ranks past the last rule stand for `thenFinally`, which waits for every plain firing.
    for (let rank = waiting.take(); rank >= 0; rank = waiting.take()) {
      const production = ranked[rank % ranked.length] as Production
      if (rank < ranked.length) {
        const activation = production.activations.pop()
        if (activation === null) continue
        waiting.add(rank)
        return this.firing(production.plan, activation.values, activation.cause)
      }
      const due = production.finallyDue
      production.finallyDue = null
      if (due !== null) return this.firing(production.plan, null, due.cause)
    }
    return null
  }

  /** Counts every current match as having fired. */
  silence(): void {
    this.reconcile(null)
    for (const production of this.ranked) production.silence()
    while (this.waiting.take() >= 0);
  }

  private reconcile(cause: Cause | null): void {
    const { changed, ranked, waiting } = this
    for (let production = changed.pop(); production !== null; production = changed.pop()) {
      if (ranked[production.rank] !== production) continue
      production.reconcile(cause)
      waiting.add(production.rank)
      if (production.finallyDue !== null) waiting.add(ranked.length + production.rank)
    }
  }

  private firing(plan: RulePlan, values: readonly Json[] | null, cause: Cause | null): Firing {
    const limit = this.recursionLimit
    // With no limit the chain is never reported, and keeping it would only hold memory.
    const kept = limit === 0 ? null : cause
    const firing = {
      rule: plan.rule.name,
      depth: (kept?.depth ?? 0) + 1,
      cause: kept,
      plan,
      values,
    }
    if (limit > 0 && firing.depth > limit)
      throw new RecursionLimitExceededError(limit, cycleOf(firing))
    return firing
  }
}
