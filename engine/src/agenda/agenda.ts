import type { RulePlan } from '../compile/plan'
import { RecursionLimitExceededError } from '../language/errors'
import type { Json } from '../language/values'
import type { MatchListener } from '../network/nodes/production-node'
import { Queue, OrderedSet } from '../network/scheduling/queue'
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
  private ordered: Production[] = []
  private byPlan = new Map<RulePlan, Production>()
  private byTrigger = new Map<RulePlan | undefined, MatchListener>()
  private readonly changed = new Queue<Production>()
  private readonly waiting = new OrderedSet()

  constructor(private readonly recursionLimit: number) {}

  /** Takes on a new list of rules. Those it already had keep their state. */
  adopt(plans: readonly RulePlan[]): void {
    this.ordered = plans
      .filter((plan) => plan.then !== null || plan.thenFinally !== null)
      .sort(
        ({ rule: a }, { rule: b }) =>
          (b.salience ?? 0) - (a.salience ?? 0) || b.when.length - a.when.length,
      )
      .map((plan) => this.byPlan.get(plan) ?? new Production(plan, this.changed))
    this.ordered.forEach((production, order) => (production.order = order))
    this.byPlan = new Map(this.ordered.map((production) => [production.plan, production]))
    this.byTrigger = new Map(this.ordered.map((p) => [p.plan.trigger?.query, p.triggerListener]))
    this.waiting.reserve(2 * this.ordered.length)
  }

  /** Whoever must hear of the matches of a rule, or of a rule's trigger. */
  listenerFor(plan: RulePlan): MatchListener | undefined {
    return this.byPlan.get(plan) ?? this.byTrigger.get(plan)
  }

  /** The next firing, given the one that has just run. */
  next(previous: Cause | null): Firing | null {
    const { ordered, waiting } = this
    this.reconcile(previous)
    // Numbers past the last rule stand for `thenFinally`, which waits for every plain firing.
    for (let order = waiting.take(); order >= 0; order = waiting.take()) {
      const production = ordered[order % ordered.length] as Production
      if (order < ordered.length) {
        const activation = production.activations.pop()
        if (activation === null) continue
        if (!production.activations.isEmpty) waiting.add(order)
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
    for (const production of this.ordered) production.silence()
    while (this.waiting.take() >= 0);
  }

  private reconcile(cause: Cause | null): void {
    const { changed, ordered, waiting } = this
    for (let production = changed.pop(); production !== null; production = changed.pop()) {
      if (ordered[production.order] !== production) continue
      production.reconcile(cause)
      if (!production.activations.isEmpty) waiting.add(production.order)
      if (production.finallyDue !== null) waiting.add(ordered.length + production.order)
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
