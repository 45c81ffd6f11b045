import type { AlphaPlan, JoinPlan } from '../../compile/plan'
import { GLANCE, heft, type Payer } from '../scheduling/effort'
import type { Attribute, Row } from '../../language/schema'
import { equal, mix, type Id, type Json } from '../../language/values'
import { AlphaIndex } from './alpha-index'
import { passes } from './alpha-network'
import { FactPool } from './fact-pool'
import { HashTable, type Entry } from './hash-table'
import type { Turn } from '../scheduling/scheduler'
import type { Wme } from './wme'

const MOST_FACTS_PER_KEY = 32

/** A network is built before any budget applies, so building must not grow with the facts. */
const MOST_FACTS_TO_SIFT = 128

/** For derived attributes, which have no entities. It stays empty. */
const NO_ENTITIES = new Map<Id, Wme>()

/** The facts of one attribute: base facts by entity, derived facts by content. */
export class Relation {
  readonly byId: Map<Id, Wme>
  byContent = new HashTable<Wme>()
  /** All of its facts, once it is a finished layer's. */
  frozen: readonly Wme[] | null = null
  private hashedColumns: readonly number[]
  /** What the sessions on a layer have asked of it, by the key of the index or alpha memory. */
  private sharedIndexes: Map<string, HashTable<Entry<Wme>> | null> | null = null
  private occupancy: Map<string, boolean> | null = null

  constructor(
    readonly attribute: Attribute,
    /** The layer's facts of the same attribute, if it has any. */
    readonly layer: Relation | null,
  ) {
    const { derived, keyColumn, contentColumns } = attribute
    this.byId = derived ? NO_ENTITIES : new Map<Id, Wme>()
    this.hashedColumns = keyColumn < 0 ? contentColumns : [keyColumn]
  }

  size(): number {
    return this.ownSize() + (this.layer?.size() ?? 0)
  }

  ownSize(): number {
    return this.byId.size + this.byContent.size
  }

  forgetDerived(): void {
    if (this.byContent.size > 0) this.byContent = new HashTable()
  }

  /** Makes it a layer's: its facts never change again. */
  freeze(): void {
    this.frozen = this.own()
    for (const wme of this.frozen) wme.shared = true
  }

  own(): Wme[] {
    if (this.frozen !== null) return this.frozen.slice()
    if (!this.attribute.derived) return [...this.byId.values()]
    return this.byContent.members().filter(({ stamp }) => stamp > 0)
  }

  all(): Wme[] {
    return this.layer === null ? this.own() : this.layer.own().concat(this.own())
  }

  /** The derived fact with this content. */
  find(row: Row, payer: Payer | null = null, hash = this.hash(row)): Wme | null {
    const columns = this.attribute.contentColumns
    search: for (let wme = this.byContent.chain(hash); wme !== null; wme = wme.next) {
      if (wme.hash !== hash) {
        payer?.spend(GLANCE)
        continue
      }
      const known = wme.row
      for (let i = 0; i < columns.length; i++) {
        const column = columns[i] as number
        if (equal(known[column] as Json, row[column] as Json)) continue
        payer?.spend(heft(row))
        continue search
      }
      return wme
    }
    return null
  }

  findOrCreate(row: Row, turn: Turn): Wme {
    const hash = this.hash(row)
    const known = this.find(row, turn, hash)
    if (known !== null) return known
    const wme = turn.scheduler.spareFacts.makeWme(this.attribute, row)
    wme.hash = hash
    this.byContent.add(wme)
    if (this.hashedColumns !== this.attribute.contentColumns) this.distrustKeyIfShared(wme)
    return wme
  }

  private hash(row: Row): number {
    const columns = this.hashedColumns
    let hash = 0
    for (let i = 0; i < columns.length; i++) hash = mix(hash, row[columns[i] as number] as Json)
    return hash
  }

  /** A key that many facts share after all would make each search as long as their list. */
  private distrustKeyIfShared(newest: Wme): void {
    let alike = 0
    for (let wme = newest.next; wme !== null; wme = wme.next) if (wme.hash === newest.hash) alike++
    if (alike < MOST_FACTS_PER_KEY) return
    this.hashedColumns = this.attribute.contentColumns
    const members = this.byContent.members()
    this.byContent = new HashTable()
    for (const wme of members) {
      wme.hash = this.hash(wme.row)
      this.byContent.add(wme)
    }
  }

  /** False only if none of a layer's facts passes these tests. It looks through a few facts at most. */
  mayHave(alpha: AlphaPlan): boolean {
    const facts = this.frozen ?? []
    this.occupancy ??= new Map()
    const found =
      this.occupancy.get(alpha.key) ??
      (facts.length > MOST_FACTS_TO_SIFT || facts.some((wme) => passes(alpha, wme, null)))
    this.occupancy.set(alpha.key, found)
    return found
  }

  /** An index over a layer's facts, built once for all the sessions on that layer. */
  sharedIndex(plan: JoinPlan, payer: Payer): HashTable<Entry<Wme>> | null {
    this.sharedIndexes ??= new Map()
    let table = this.sharedIndexes.get(plan.index.key)
    if (table === undefined) {
      const index = new AlphaIndex(plan, this, new FactPool(), payer)
      index.fill()
      table = index.table.size === 0 ? null : index.table
      this.sharedIndexes.set(plan.index.key, table)
    }
    return table
  }
}
