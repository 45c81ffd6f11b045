import type { Operand } from '../compile/plan'
import { canonical, type Json } from '../language/values'
import type { Token } from '../network/memory/elements'
import { readAll } from '../network/memory/operands'
import { heft } from '../network/scheduling/effort'

/** Counts matches in and out by some of their values, so that one which returns is no change. */
export class NetChange {
  private readonly balance = new Map<string, { values: Json[]; count: number }>()

  constructor(private readonly operands: readonly Operand[]) {}

  get isEmpty(): boolean {
    return this.balance.size === 0
  }

  record(match: Token, change: 1 | -1): void {
    const values = readAll(match, this.operands)
    const key = canonical(values)
    const count = (this.balance.get(key)?.count ?? 0) + change
    if (count === 0) this.balance.delete(key)
    else this.balance.set(key, { values, count })
  }

  /** Whether the values that `operands` read from some other match are among those gained. */
  hasGained(match: Token, operands: readonly Operand[]): boolean {
    const values = readAll(match, operands)
    match.memory.spend(heft(values))
    return (this.balance.get(canonical(values))?.count ?? 0) > 0
  }

  /** The values of the matches that were gained (1) or lost (-1). */
  rows(sign: 1 | -1): Json[][] {
    return [...this.balance.values()].flatMap(({ values, count }) =>
      Array.from({ length: Math.max(0, count * sign) }, () => values),
    )
  }

  clear(): void {
    this.balance.clear()
  }
}
