import type { JoinPlan } from '../../compile/plan'
import type { Json } from '../../language/values'
import { GLANCE, type Payer } from '../scheduling/effort'
import { Queue } from '../scheduling/queue'
import type { Turn } from '../scheduling/scheduler'
import type { Entry, Wme } from './elements'
import { FactIndex } from './fact-index'
import type { HashTable } from './hash-table'
import type { Relation } from './relation'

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
 * An index of a session's facts, which tells its nodes of each change. It sleeps, and holds nothing,
 * until one of them has a token.
 */
export class AlphaIndex extends FactIndex {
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
    plan: JoinPlan,
    private readonly relation: Relation,
    payer: Payer,
  ) {
    super(plan, payer)
    this.inLayer = relation.layer?.frozen?.mayHave(plan.alpha) ?? false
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
      this.shared ??= this.relation.layer?.frozen?.index(this.plan, this.payer) ?? null
    if (this.awake) return
    this.awake = true
    // Nodes that wait for a first fact have no tokens, so they need not hear of these.
    const waiting = this.successors.splice(0)
    this.fill(this.relation.own())
    for (const input of waiting) this.successors.push(input)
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
    for (const { owner, index } of this.table.members()) {
      if (index !== null) this.removeEntriesOf(owner)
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

  protected override enter(wme: Wme, hash: number, element: Json): Entry<Wme> {
    const entry = super.enter(wme, hash, element)
    const { successors } = this
    this.payer.spend(GLANCE * successors.length)
    for (let i = 0; i < successors.length; i++) {
      const { added, turn } = successors[i] as RightInput
      added.push(entry)
      turn.request()
    }
    return entry
  }

  override remove(entry: Entry<Wme>): void {
    super.remove(entry)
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
