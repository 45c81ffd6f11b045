import type { Json } from '../values'
import { Entry, type EntryIndex } from './hash-table'
import type { Wme } from './wme'

const MOST_SPARES = 4096

/** Uses index entries again, like `TokenPool`. Nodes read a removed one until they have settled. */
export class EntryPool {
  private spares: Entry<Wme | null> | null = null
  private retired: Entry<Wme | null> | null = null
  private size = 0

  retire(entry: Entry<Wme>): void {
    if (this.size === MOST_SPARES) return
    this.size++
    const spare = entry as Entry<Wme | null>
    spare.next = this.retired
    this.retired = spare
  }

  /** For when no node has a change waiting. */
  reclaim(): void {
    for (let entry = this.retired; entry !== null; entry = this.retired) {
      this.retired = entry.next
      entry.owner = entry.element = entry.sibling = null
      entry.next = this.spares
      this.spares = entry
    }
  }

  make(hash: number, wme: Wme, element: Json, index: EntryIndex<Wme>): Entry<Wme> {
    const { spares } = this
    if (spares === null) return new Entry(hash, wme, element, index, wme.entries)
    this.spares = spares.next
    this.size--
    const entry = spares as Entry<Wme>
    entry.hash = hash
    entry.owner = wme
    entry.element = element
    entry.index = index
    entry.sibling = wme.entries
    entry.removed = false
    return entry
  }
}
