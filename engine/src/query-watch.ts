import type { RulePlan } from './compile/plan'
import type { MatchListener } from './network/production-node'
import { readAll, toBindings, type Token } from './network/token'
import type { Bindings } from './rule'
import { canonical, compareLists, type Json } from './values'

export interface QueryChange<B = Bindings> {
  readonly added: readonly B[]
  readonly removed: readonly B[]
}

const sortedBindings = (plan: RulePlan, rows: Json[][]): Bindings[] =>
  rows.sort(compareLists).map((values) => toBindings(plan.variables, values))

/** The net change in one rule's results since it was last taken. */
export class QueryWatch implements MatchListener {
  readonly listeners = new Set<(change: QueryChange) => void>()
  private readonly balance = new Map<string, { values: Json[]; count: number }>()

  constructor(private readonly plan: RulePlan) {}

  arrive(match: Token): void {
    this.record(match, 1)
  }

  depart(match: Token): void {
    this.record(match, -1)
  }

  take(): QueryChange | null {
    if (this.balance.size === 0) return null
    const rows = (sign: number): Json[][] =>
      [...this.balance.values()].flatMap(({ values, count }) =>
        Array.from({ length: Math.max(0, count * sign) }, () => values),
      )
    const change = {
      added: sortedBindings(this.plan, rows(1)),
      removed: sortedBindings(this.plan, rows(-1)),
    }
    this.balance.clear()
    return change
  }

  private record(match: Token, change: number): void {
    if (this.listeners.size === 0) return
    const values = readAll(match, this.plan.operands)
    const key = canonical(values)
    const count = (this.balance.get(key)?.count ?? 0) + change
    if (count === 0) this.balance.delete(key)
    else this.balance.set(key, { values, count })
  }
}
