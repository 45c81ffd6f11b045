import { sameContent, type Row } from '../../language/row'
import type { Attribute } from '../../language/schema'
import { mix, type Id, type Json } from '../../language/values'
import { heft, type Payer } from '../scheduling/effort'
import { DerivedWme, type BaseWme, type Wme } from './elements'
import { FrozenFacts } from './frozen-facts'
import { HashTable } from './hash-table'

const MOST_FACTS_PER_KEY = 32

/** For derived attributes, which have no entities. It stays empty. */
const NO_ENTITIES = new Map<Id, BaseWme>()

/** The facts of one attribute: base facts by entity, derived facts by content. */
export class Relation {
  readonly byId: Map<Id, BaseWme>
  byContent = new HashTable<DerivedWme>()
  /** All of its facts, once it is a finished layer's. */
  frozen: FrozenFacts | null = null
  private hashedColumns: readonly number[]

  constructor(
    readonly attribute: Attribute,
    /** The layer's facts of the same attribute, if it has any. */
    readonly layer: Relation | null,
  ) {
    const { derived, keyColumn, contentColumns } = attribute
    this.byId = derived ? NO_ENTITIES : new Map<Id, BaseWme>()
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
    this.frozen = new FrozenFacts(this.own())
  }

  own(): Wme[] {
    if (this.frozen !== null) return this.frozen.wmes.slice()
    if (!this.attribute.derived) return [...this.byId.values()]
    return this.byContent.members().filter(({ stamp }) => stamp > 0)
  }

  all(): Wme[] {
    return this.layer === null ? this.own() : this.layer.own().concat(this.own())
  }

  /** The derived fact with this content. */
  find(row: Row, payer: Payer | null = null, hash = this.hash(row)): DerivedWme | null {
    for (let wme = this.byContent.first(hash, payer); wme !== null; wme = wme.next) {
      if (sameContent(this.attribute, wme.row, row)) return wme
      payer?.spend(heft(row))
    }
    return null
  }

  findOrCreate(row: Row, payer: Payer): DerivedWme {
    const hash = this.hash(row)
    const known = this.find(row, payer, hash)
    if (known !== null) return known
    const wme = new DerivedWme(this.attribute, row, hash)
    this.byContent.add(wme, null)
    if (this.hashedColumns !== this.attribute.contentColumns) this.distrustKeyIfShared(wme, payer)
    return wme
  }

  private hash(row: Row): number {
    const columns = this.hashedColumns
    let hash = 0
    for (let i = 0; i < columns.length; i++) hash = mix(hash, row[columns[i] as number] as Json)
    return hash
  }

  /** A key that many facts share after all would make each search as long as their list. */
  private distrustKeyIfShared(newest: DerivedWme, payer: Payer): void {
    let alike = 0
    for (let wme = newest.next; wme !== null; wme = wme.next) alike++
    if (alike < MOST_FACTS_PER_KEY) return
    this.hashedColumns = this.attribute.contentColumns
    const members = this.byContent.members()
    this.byContent = new HashTable()
    for (const wme of members) {
      wme.hash = this.hash(wme.row)
      this.byContent.add(wme, payer)
    }
  }
}
