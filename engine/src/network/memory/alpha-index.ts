import type { JoinPlan } from '../../compile/plan'
import { GLANCE, heft, STEP, type Payer } from '../scheduling/effort'
import { canonical, equal, isList, mix, type Json } from '../../language/values'
import { passes } from './alpha-network'
import type { FactPool } from './fact-pool'
import { HashTable, type Entry, type EntryIndex } from './hash-table'
import { Queue } from '../scheduling/queue'
import type { Relation } from './relation'
import type { Turn } from '../scheduling/scheduler'
import type { Wme } from './wme'

/** A list's elements, each once. Anything else has none. */
export function distinctElements(list: Json): readonly Json[] {
  if (!isList(list)) return []
  if (list.length > 16) return [...new Map(list.map((one) => [canonical(one), one])).values()]
  for (let i = 1; i < list.length; i++) {
    const element = list[i] as Json
    for (let j = 0; j < i; j++) {
      if (!equal(element, list[j] as Json)) continue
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
const ENTRY = STEP / 2

/**
 * An alpha memory's facts, hashed on the columns that some joins compare. It sleeps, and holds
 * nothing, until one of them has a token.
 */
export class AlphaIndex implements EntryIndex<Wme> {
  readonly table = new HashTable<Entry<Wme>>()
  /** The same index over the layer's facts, from the first token on. */
  shared: HashTable<Entry<Wme>> | null = null
  private readonly successors: RightInput[] = []
  private readonly inLayer: boolean
  /** Waking reads every fact of the attribute, which is too many where constants pick out a few. */
  private readonly maySleep: boolean
  private awake: boolean
  /** While it sleeps: whether a fact may have come. */
  private occupied = false
  /** Facts entered since a node last had a token. */
  private idleFacts = 0

  constructor(
    private readonly plan: JoinPlan,
    private readonly relation: Relation,
    private readonly pool: FactPool,
    private readonly payer: Payer,
  ) {
    this.inLayer = relation.layer?.mayHave(plan.alpha) ?? false
    this.maySleep = plan.alpha.constants.length === 0
    this.awake = !this.maySleep
  }

  isEmpty(): boolean {
    return !this.inLayer && (this.awake ? this.table.size === 0 : !this.occupied)
  }

  /** Makes it ready for a token. */
  wake(): void {
    this.idleFacts = 0
    if (this.inLayer)
      this.shared ??= this.relation.layer?.sharedIndex(this.plan, this.payer) ?? null
    if (this.awake) return
    this.awake = true
    // Nodes that wait for a first fact have no tokens, so they need not hear of these.
    const waiting = this.successors.splice(0)
    this.fill()
    for (const input of waiting) this.successors.push(input)
  }

  /** Enters the facts that the relation has already. */
  fill(): void {
    for (const wme of this.relation.own()) {
      if (passes(this.plan.alpha, wme, this.payer)) this.hashIn(wme)
    }
  }

  add(wme: Wme): void {
    if (!this.awake) {
      if (!this.occupied) for (const { turn } of this.successors) turn.request()
      this.occupied = true
      return
    }
    this.hashIn(wme)
    if (this.successors.length > 0 || !this.maySleep) return
    // Sleep only once staying awake has cost as much as waking again will.
    if (++this.idleFacts > IDLE_GRACE + Math.max(this.table.size, this.relation.ownSize()))
      this.sleep()
  }

  private sleep(): void {
    for (const { owner, removed } of this.table.members()) {
      if (!removed) this.removeEntriesOf(owner)
    }
    this.awake = false
    this.occupied = true
  }

  private removeEntriesOf(wme: Wme): void {
    let entry = wme.entries
    wme.entries = null
    for (let following; entry !== null; entry = following) {
      this.payer.spend(GLANCE)
      following = entry.sibling
      if (entry.index === this) this.remove(entry)
      else {
        entry.sibling = wme.entries
        wme.entries = entry
      }
    }
  }

  private hashIn(wme: Wme): void {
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
      for (const element of distinctElements(row[listColumn] as Json)) {
        this.enter(wme, mix(hash, element), element)
      }
    }
  }

  private enter(wme: Wme, hash: number, element: Json): void {
    const entry = this.pool.makeEntry(hash, wme, element, this)
    if (!wme.shared) wme.entries = entry
    this.table.add(entry)
    const { successors } = this
    this.payer.spend(ENTRY + GLANCE * successors.length)
    for (let i = 0; i < successors.length; i++) {
      const { added, turn } = successors[i] as RightInput
      added.push(entry)
      turn.request()
    }
  }

  remove(entry: Entry<Wme>): void {
    entry.removed = true
    this.table.remove(entry)
    this.pool.retireEntry(entry)
    const { successors } = this
    this.payer.spend(GLANCE * successors.length)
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
