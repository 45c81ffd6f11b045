import { NetChange } from '../agenda/net-change'
import type { RulePlan } from '../compile/plan'
import type { Bindings } from '../language/rule'
import { compareLists, type Json } from '../language/values'
import type { Token } from '../network/memory/elements'
import { toBindings } from '../network/memory/operands'
import type { MatchListener } from '../network/nodes/production-node'

export interface QueryChange<B = Bindings> {
  readonly added: readonly B[]
  readonly removed: readonly B[]
}

const sortedBindings = (plan: RulePlan, rows: Json[][]): Bindings[] =>
  rows.sort(compareLists).map((values) => toBindings(plan.variables, values))

/** The net change in one rule's results since it was last taken. */
export class QueryWatch implements MatchListener {
  readonly listeners = new Set<(change: QueryChange) => void>()
  private readonly change: NetChange

  constructor(private readonly plan: RulePlan) {
    this.change = new NetChange(plan.operands)
  }

  arrive(match: Token): void {
    if (this.listeners.size > 0) this.change.record(match, 1)
  }

  depart(match: Token): void {
    if (this.listeners.size > 0) this.change.record(match, -1)
  }

  take(): QueryChange | null {
    const { plan, change } = this
    if (change.isEmpty) return null
    const added = sortedBindings(plan, change.rows(1))
    const removed = sortedBindings(plan, change.rows(-1))
    change.clear()
    return { added, removed }
  }
}
