import type { JoinPlan } from '../compile/plan'
import { equal, isList, mix, type Json } from '../values'
import { Entry, HashTable, type EntryIndex } from './hash-table'
import { Queue } from './queue'
import type { Turn } from './scheduler'
import type { Wme } from './wme'

/** A list's elements, each once. Anything else has none. */
export function distinctElements(list: Json): readonly Json[] {
  if (!isList(list)) return []
  if (list.length > 16 && list.every((element) => typeof element !== 'object')) {
    return [...new Set(list)]
  }
  for (let i = 1; i < list.length; i++) {
    for (let j = 0; j < i; j++) {
      if (!equal(list[i] as Json, list[j] as Json)) continue
      return list.filter((a, at) => list.findIndex((b) => equal(a, b)) === at)
    }
  }
  return list
}

/** The changes to an index that one node has yet to see. */
export class RightInput {
  readonly added = new Queue<Entry<Wme>>()
  /** `null` for a join, whose tokens go with their facts. */
  readonly removed: Queue<Entry<Wme>> | null
  /** Its position among the index's successors, or -1 while it is unlinked. */
  position = -1

  constructor(
    readonly turn: Turn,
    seesRemovals: boolean,
  ) {
    this.removed = seesRemovals ? new Queue() : null
  }
}

/** An alpha memory's facts, hashed on the columns that some joins compare. */
export class AlphaIndex implements EntryIndex<Wme> {
  readonly table = new HashTable<Entry<Wme>>()
  private readonly successors: RightInput[] = []
  private readonly columns: readonly number[]
  private readonly listColumn: number

  constructor(
    { columns: compared, hashed, indexedList: list }: JoinPlan,
    /** The same index over the layer's facts. */
    readonly shared: HashTable<Entry<Wme>> | null,
  ) {
    const columns = compared.slice(0, hashed)
    this.columns = list?.side === 'token' ? [...columns, list.column] : columns
    this.listColumn = list?.side === 'fact' ? list.column : -1
  }

  isEmpty(): boolean {
    return this.table.size === 0 && this.shared === null
  }

  add(wme: Wme): void {
    const { columns } = this
    const { row } = wme
    let hash = 0
    for (let i = 0; i < columns.length; i++) hash = mix(hash, row[columns[i] as number] as Json)
    if (this.listColumn < 0) this.enter(wme, hash, null)
    else {
      for (const element of distinctElements(row[this.listColumn] as Json)) {
        this.enter(wme, mix(hash, element), element)
      }
    }
  }

  private enter(wme: Wme, hash: number, element: Json): void {
    const entry = new Entry(hash, wme, element, this, wme.entries)
    if (!wme.shared) wme.entries = entry
    this.table.add(entry)
    const { successors } = this
    for (let i = 0; i < successors.length; i++) {
      const { added, turn } = successors[i] as RightInput
      added.push(entry)
      turn.request()
    }
  }

  remove(entry: Entry<Wme>): void {
    entry.removed = true
    this.table.remove(entry)
    const { successors } = this
    for (let i = 0; i < successors.length; i++) {
      const { removed, turn } = successors[i] as RightInput
      if (removed === null) continue
      removed.push(entry)
      turn.request()
    }
  }

  /** Right unlinking: a node with no tokens need not hear of facts. */
  setLinked(input: RightInput, linked: boolean): void {
    if (linked === input.position >= 0) return
    if (linked) input.position = this.successors.push(input) - 1
    else {
      const last = this.successors.pop() as RightInput
      if (last !== input) this.successors[(last.position = input.position)] = last
      input.position = -1
    }
  }
}
