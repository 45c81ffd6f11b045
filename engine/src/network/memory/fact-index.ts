import type { JoinPlan } from '../../compile/plan'
import { distinctElements, mix, type Json } from '../../language/values'
import { heft, STEP, type Payer } from '../scheduling/effort'
import { passes } from './alpha-tests'
import { Entry, type EntryIndex, type Wme } from './elements'
import { HashTable } from './hash-table'

const ENTRY = STEP / 2

/** The facts that pass an alpha memory's tests, hashed on the columns that some joins compare. */
export class FactIndex implements EntryIndex<Wme> {
  readonly table = new HashTable<Entry<Wme>>()

  constructor(
    protected readonly plan: JoinPlan,
    protected readonly payer: Payer,
  ) {}

  /** Enters those of the facts that pass the tests. */
  fill(wmes: readonly Wme[]): void {
    for (const wme of wmes) if (passes(this.plan.alpha, wme, this.payer)) this.hashIn(wme)
  }

  remove(entry: Entry<Wme>): void {
    entry.index = null
    this.table.remove(entry)
  }

  protected hashIn(wme: Wme): void {
    const { columns, listColumn } = this.plan.index
    const { row } = wme
    let hash = 0
    let units = listColumn < 0 ? 0 : heft(row[listColumn] as Json)
    for (let i = 0; i < columns.length; i++) {
      const value = row[columns[i] as number] as Json
      hash = mix(hash, value)
      units += heft(value)
    }
    this.payer.spend(units)
    if (listColumn < 0) this.enter(wme, hash, null)
    else {
      for (const element of distinctElements(row[listColumn] as Json))
        this.enter(wme, mix(hash, element), element)
    }
  }

  protected enter(wme: Wme, hash: number, element: Json): Entry<Wme> {
    const entry = new Entry(wme, wme.row, hash, element, this, wme.entries)
    this.payer.spend(ENTRY)
    this.table.add(entry, this.payer)
    if (!wme.shared) wme.entries = entry
    return entry
  }
}
