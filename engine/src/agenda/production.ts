import type { Operand, RulePlan } from '../compile/plan'
import { DEAD } from '../network/memory/elements'
import { readAll } from '../network/memory/operands'
import type { MatchListener } from '../network/nodes/production-node'
import type { Queue } from '../network/scheduling/queue'
import { ActivationHeap, compareValues, type Cause, type Match } from './activation'
import { MatchSet } from './match-set'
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
    const { loud, exact } = plan.identity
    this.loudParts = loud === null || plan.trigger !== null ? null : new MatchSet(loud)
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
    const { trigger, thenFinally } = this.plan
    const arrived = this.arrived ?? NO_MATCHES
    const departed = this.departed ?? NO_MATCHES
    this.arrived = this.departed = null
    this.isChanged = false

    const lost =
      departed.length > 0 && arrived.length > 0 ? this.handOver(departed, arrived) : departed
    let differs = trigger === null && lost.length > 0
    for (let i = 0; i < arrived.length; i++) {
      const match = arrived[i] as Match
      if (!isNew(match)) continue
      match.state = 'settled'
      if (trigger !== null && !this.triggers.hasGained(match, trigger.identity)) continue
      differs = true
      if (loudParts === null || !loudParts.has(match)) this.activate(match, cause)
    }
    for (let i = 0; i < departed.length; i++) (departed[i] as Match).state = 'settled'
    if (loudParts !== null) {
      for (const match of arrived) if (match.phase !== DEAD) loudParts.add(match)
      for (const match of departed) loudParts.take(match)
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
  private handOver(departed: readonly Match[], arrived: readonly Match[]): readonly Match[] {
    const { exact, looser } = this.plan.identity
    let lost = this.pairOff(departed, arrived, exact)
    for (const identity of looser) {
      const newcomers = arrived.filter(isNew)
      if (lost.length === 0 || newcomers.length === 0) break
      // Several can be alike in this way. They pair off in the order of firing, so none fires twice.
      if (identity === looser.at(-1)) {
        lost.sort((a, b) => this.compare(b, a))
        newcomers.sort((a, b) => this.compare(a, b))
      }
      lost = this.pairOff(lost, newcomers, identity)
    }
    return lost
  }

  private pairOff(
    departed: readonly Match[],
    arrived: readonly Match[],
    identity: readonly Operand[],
  ): Match[] {
    const heirless = new MatchSet(identity)
    for (const match of departed) heirless.add(match)
    for (const heir of arrived) {
      const state = isNew(heir) ? heirless.take(heir)?.state : null
      if (state === 'settled') heir.state = state
      else if (state) this.activate(heir, state.cause)
    }
    return heirless.members()
  }

  private compare(a: Match, b: Match): number {
    return compareValues(readAll(a, this.sortKey), readAll(b, this.sortKey), a.memory)
  }

  private activate(match: Match, cause: Cause | null): void {
    if (this.plan.then !== null) this.activations.add(match, readAll(match, this.sortKey), cause)
  }
}

const isNew = (match: Match): boolean => match.state === null && match.phase !== DEAD
