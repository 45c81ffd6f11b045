import type { JoinPlan } from '../compile/plan'
import { equal, isList, mix, type Json } from '../values'
import { passes } from './alpha-network'
import { Entry, HashTable, type EntryIndex } from './hash-table'
import { Queue } from './queue'
import type { Relation } from './relation'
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

const IDLE_GRACE = 32

/**
 * An alpha memory's facts, hashed on the columns that some joins compare. It sleeps, and holds
 * nothing, until one of them has a token.
 */
export class AlphaIndex implements EntryIndex<Wme> {
  readonly table = new HashTable<Entry<Wme>>()
  /** The same index over the layer's facts. */
  shared: HashTable<Entry<Wme>> | null = null
  private readonly successors: RightInput[] = []
  private awake = false
  /** While it sleeps: whether a fact may have come. */
  private occupied: boolean
  /** Facts entered since a node last had a token. */
  private idleEntries = 0

  constructor(
    private readonly plan: JoinPlan,
    private readonly relation: Relation,
  ) {
    this.occupied = relation.layer?.hasAny(plan.alpha) ?? false
  }

  isEmpty(): boolean {
    return this.awake ? this.table.size === 0 && this.shared === null : !this.occupied
  }

  wake(): void {
    this.idleEntries = 0
    if (this.awake) return
    const { plan, relation } = this
    this.awake = true
    this.shared = relation.layer?.sharedIndex(plan) ?? null
    // Nodes that wait for a first fact have no tokens, so they need not hear of these.
    const waiting = this.successors.splice(0)
    for (const wme of relation.own()) if (passes(plan.alpha, wme)) this.hashIn(wme)
    this.successors.push(...waiting)
  }

  add(wme: Wme): void {
    if (!this.awake) {
      if (!this.occupied) for (const { turn } of this.successors) turn.request()
      this.occupied = true
      return
    }
    this.hashIn(wme)
    // Waking again means a pass over the facts, so sleep only once staying awake has cost as much.
    if (this.successors.length === 0 && ++this.idleEntries > IDLE_GRACE + this.relation.ownSize())
      this.sleep()
  }

  private sleep(): void {
    for (const entry of this.table.members()) {
      this.table.remove(entry)
      const wme = entry.owner
      let before = wme.entries as Entry<Wme>
      if (before === entry) wme.entries = entry.sibling
      else {
        while (before.sibling !== entry) before = before.sibling as Entry<Wme>
        before.sibling = entry.sibling
      }
    }
    this.awake = false
    this.occupied = true
  }

  private hashIn(wme: Wme): void {
    const { columns, listColumn } = this.plan.index
    const { row } = wme
    let hash = 0
    for (let i = 0; i < columns.length; i++) hash = mix(hash, row[columns[i] as number] as Json)
    if (listColumn < 0) this.enter(wme, hash, null)
    else {
      for (const element of distinctElements(row[listColumn] as Json)) {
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
