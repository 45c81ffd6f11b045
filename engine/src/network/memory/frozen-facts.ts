import type { AlphaPlan, JoinPlan } from '../../compile/plan'
import type { Payer } from '../scheduling/effort'
import { passes } from './alpha-tests'
import type { Entry, Wme } from './elements'
import { FactIndex } from './fact-index'
import type { HashTable } from './hash-table'

/** A network is built before any budget applies, so building must not grow with the facts. */
const MOST_FACTS_TO_SIFT = 128

/** A finished layer's facts of one attribute, and what the sessions on it have asked of them. */
export class FrozenFacts {
  private readonly indexes = new Map<string, HashTable<Entry<Wme>> | null>()
  private readonly occupancy = new Map<string, boolean>()

  constructor(readonly wmes: readonly Wme[]) {
    for (const wme of wmes) wme.shared = true
  }

  /** False only if none passes these tests. It looks through a few facts at most. */
  mayHave(alpha: AlphaPlan): boolean {
    const { wmes, occupancy } = this
    const found =
      occupancy.get(alpha.key) ??
      (wmes.length > MOST_FACTS_TO_SIFT || wmes.some((wme) => passes(alpha, wme, null)))
    occupancy.set(alpha.key, found)
    return found
  }

  /** Built once for all the sessions on the layer. `null` if it is empty. */
  index(plan: JoinPlan, payer: Payer): HashTable<Entry<Wme>> | null {
    let table = this.indexes.get(plan.index.key)
    if (table === undefined) {
      const index = new FactIndex(plan, payer)
      index.fill(this.wmes)
      table = index.table.size === 0 ? null : index.table
      this.indexes.set(plan.index.key, table)
    }
    return table
  }
}
