import type { Operand, RulePlan } from '../compile/plan'
import { DEAD } from '../network/memory/elements'
import { readAll } from '../network/memory/operands'
import type { MatchListener } from '../network/nodes/production-node'
import type { Queue } from '../network/scheduling/queue'
import { ActivationHeap, type Cause, type Match } from './activation'
import { MatchSet, type Likeness } from './match-set'
import { NetChange } from './net-change'

const NO_MATCHES: readonly Match[] = []

/**
 * Decides which of one rule's matches fire. It compares matches by content between one firing and
 * the next, so a match that the network rebuilds on the way counts as having stayed.
 */
export class Production implements MatchListener {
  readonly activations = new ActivationHeap()
  /** Its place in the agenda's order. */
  order = 0
  /** Set once its matches have changed, until `thenFinally` has run. */
  finallyDue: { readonly cause: Cause | null } | null = null
  private arrived: Match[] | null = null
  private departed: Match[] | null = null
  private isChanged = false
  /** The loud parts of the known matches, if any condition is quiet. */
  private readonly loudParts: MatchSet | null
  /** The trigger's facts that have come and gone since the last firing. */
  private readonly triggers: NetChange
  private readonly sortKey: readonly Operand[]

  /** Hears of the matches of the trigger alone. */
  readonly triggerListener: MatchListener = {
    arrive: (match: Match) => this.noteTrigger(match, 1),
    depart: (match: Match) => this.noteTrigger(match, -1),
  }

  constructor(
    readonly plan: RulePlan,
    private readonly changed: Queue<Production>,
  ) {
    const { loose, loud, exact } = plan.identity
    this.loudParts = loose === null || plan.trigger !== null ? null : new MatchSet(loud)
    this.triggers = new NetChange(plan.trigger?.query.identity.exact ?? [])
    const isBound = (a: Operand): boolean =>
      plan.operands.some((b) => a.up === b.up && a.column === b.column)
    this.sortKey = [...plan.operands, ...exact.filter((operand) => !isBound(operand))]
  }

  arrive(match: Match): void {
    this.noteChange()
    if (this.arrived === null) this.arrived = [match]
    else this.arrived.push(match)
  }

  depart(match: Match): void {
    if (match.state === null) return
    this.noteChange()
    if (this.departed === null) this.departed = [match]
    else this.departed.push(match)
  }

  /** Turns the net change in matches into activations and cancellations. */
  reconcile(cause: Cause | null): void {
    const { loudParts } = this
    const { identity, trigger, thenFinally } = this.plan
    const arrived = this.arrived ?? NO_MATCHES
    const departed = this.departed ?? NO_MATCHES
    this.arrived = this.departed = null
    this.isChanged = false

    let lost = this.handOver(departed, arrived, identity.exact)
    if (identity.loose !== null) lost = this.handOver(lost, arrived, identity.loose)
    let differs = trigger === null && lost.length > 0
    for (let i = 0; i < arrived.length; i++) {
      const match = arrived[i] as Match
      if (!isNew(match)) continue
      match.state = 'settled'
      if (trigger !== null && !this.triggers.hasGained(readAll(match, trigger.identity))) continue
      differs = true
      if (loudParts === null || loudParts.find(match) === null) this.activate(match, cause)
    }
    for (let i = 0; i < departed.length; i++) (departed[i] as Match).state = 'settled'
    if (loudParts !== null) {
      for (const match of arrived) if (match.phase !== DEAD) loudParts.add(match)
      for (const match of departed) loudParts.remove(match)
    }
    if (trigger !== null) this.triggers.clear()
    if (differs && thenFinally !== null) this.finallyDue ??= { cause }
  }

  /** Counts every match as having fired. */
  silence(): void {
    while (this.activations.pop() !== null);
    this.finallyDue = null
  }

  private noteChange(): void {
    if (!this.isChanged) this.changed.push(this)
    this.isChanged = true
  }

  private noteTrigger(match: Match, change: 1 | -1): void {
    this.noteChange()
    this.triggers.record(match, change)
  }

  /**
   * A match that arrives as its like departs takes over its state: fired, or waiting. Gives the
   * departed matches that found no heir.
   */
  private handOver(
    departed: readonly Match[],
    arrived: readonly Match[],
    identity: readonly Operand[],
  ): readonly Match[] {
    if (departed.length === 0 || arrived.length === 0) return departed
    const heirless = new MatchSet(identity)
    const likenesses = departed.map((match) => {
      const likeness = heirless.add(match)
      // Of several that are alike, one that is waiting speaks for them all.
      if (likeness.match.state === 'settled') likeness.match = match
      return likeness
    })
    for (const match of arrived) {
      const likeness = isNew(match) ? heirless.find(match) : null
      if (likeness === null) continue
      likeness.count = 0
      const { state } = likeness.match
      match.state = 'settled'
      if (state !== null && state !== 'settled') this.activate(match, state.cause)
    }
    return departed.filter((_, i) => (likenesses[i] as Likeness).count > 0)
  }

  private activate(match: Match, cause: Cause | null): void {
    if (this.plan.then !== null) this.activations.add(match, readAll(match, this.sortKey), cause)
  }
}

const isNew = (match: Match): boolean => match.state === null && match.phase !== DEAD
