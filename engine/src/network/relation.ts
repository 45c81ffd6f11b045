import type { JoinPlan } from '../compile/plan'
import type { Attribute, Row } from '../schema'
import { equal, mix, type Id, type Json } from '../values'
import { AlphaIndex } from './alpha-index'
import { passes } from './alpha-network'
import { HashTable, type Entry } from './hash-table'
import type { Wme } from './wme'

/** The facts of one attribute: base facts by entity, derived facts by content. */
export class Relation {
  readonly byId = new Map<Id, Wme>()
  byContent = new HashTable<Wme>()
  /** It is a finished layer's. */
  frozen = false
  private readonly sharedIndexes = new Map<string, HashTable<Entry<Wme>> | null>()

  constructor(
    readonly attribute: Attribute,
    /** The layer's facts of the same attribute, if it has any. */
    readonly layer: Relation | null,
  ) {}

  size(): number {
    return this.byId.size + this.byContent.size + (this.layer?.size() ?? 0)
  }

  own(): Wme[] {
    if (!this.attribute.derived) return [...this.byId.values()]
    return this.byContent.members().filter(({ stamp }) => stamp > 0)
  }

  all(): Wme[] {
    return this.layer === null ? this.own() : this.layer.own().concat(this.own())
  }

  hash(row: Row): number {
    const columns = this.attribute.contentColumns
    let hash = 0
    for (let i = 0; i < columns.length; i++) hash = mix(hash, row[columns[i] as number] as Json)
    return hash
  }

  find(row: Row, hash: number): Wme | null {
    const columns = this.attribute.contentColumns
    for (let wme = this.byContent.chain(hash); wme !== null; wme = wme.next) {
      if (wme.hash !== hash) continue
      const known = wme.row
      let same = true
      for (const column of columns) same &&= equal(known[column] as Json, row[column] as Json)
      if (same) return wme
    }
    return null
  }

  /** An index over a layer's facts, built once for all the sessions on that layer. */
  sharedIndex(plan: JoinPlan): HashTable<Entry<Wme>> | null {
    let table = this.sharedIndexes.get(plan.indexKey)
    if (table === undefined) {
      const index = new AlphaIndex(plan, null)
      for (const wme of this.own()) if (passes(plan.alpha, wme)) index.add(wme)
      table = index.isEmpty() ? null : index.table
      this.sharedIndexes.set(plan.indexKey, table)
    }
    return table
  }
}
