import type { Attribute, Row } from '../../language/schema'
import type { Json } from '../../language/values'
import { Entry, type Chained, type EntryIndex } from './hash-table'
import { NO_ROW } from './token'
import { Wme } from './wme'

const MOST_SPARES = 4096

/** Members that have left their table, and wait a while before they are used again. */
class Spares<T extends Chained<T>> {
  private ready: T | null = null
  private retired: T | null = null
  private size = 0

  retire(member: T): void {
    if (this.size === MOST_SPARES) return
    this.size++
    member.next = this.retired
    this.retired = member
  }

  /** Makes one retired member ready, and gives it. */
  reclaimOne(): T | null {
    const member = this.retired
    if (member === null) return null
    this.retired = member.next
    member.next = this.ready
    return (this.ready = member)
  }

  take(): T | null {
    const member = this.ready
    if (member === null) return null
    this.ready = member.next
    this.size--
    return member
  }
}

/**
 * Uses derived facts and index entries again, like `TokenPool`. Nodes read removed ones until they
 * have settled.
 */
export class FactPool {
  private readonly wmes = new Spares<Wme>()
  private readonly entries = new Spares<Entry<Wme>>()

  retireWme(wme: Wme): void {
    // A caller may still hold its trace.
    if (wme.trace === null) this.wmes.retire(wme)
  }

  retireEntry(entry: Entry<Wme>): void {
    this.entries.retire(entry)
  }

  /** For when no node has a change waiting. Spares let go of what they held. */
  reclaim(): void {
    for (let wme; (wme = this.wmes.reclaimOne()) !== null;) wme.row = NO_ROW as Row
    for (let entry: Entry<Wme | null> | null; (entry = this.entries.reclaimOne()) !== null;) {
      entry.owner = entry.element = entry.sibling = null
    }
  }

  makeWme(attribute: Attribute, row: Row): Wme {
    const wme = this.wmes.take()
    if (wme === null) return new Wme(attribute, row)
    wme.attribute = attribute
    wme.row = row
    return wme
  }

  makeEntry(hash: number, wme: Wme, element: Json, index: EntryIndex<Wme>): Entry<Wme> {
    const entry = this.entries.take()
    if (entry === null) return new Entry(hash, wme, element, index, wme.entries)
    entry.hash = hash
    entry.owner = wme
    entry.element = element
    entry.index = index
    entry.sibling = wme.entries
    entry.removed = false
    return entry
  }
}
