import type { Operand, RulePlan } from '../compile/plan'
import type { MatchListener } from '../network/nodes/production-node'
import { Queue } from '../network/scheduling/queue'
import { DEAD, readAll, type Token } from '../network/memory/token'
import { Activation, ActivationHeap, type Cause } from './activation'
import { MatchSet } from './match-set'
import { NetChange } from './net-change'

// What a production knows of a match, kept in `Token.count`.
const UNSEEN = 0
const KNOWN = 1
const SUCCEEDED = 2

const NO_MATCHES: readonly Token[] = []

const activationOf = (match: Token): Activation | null => match.note as Activation | null
const isPending = (match: Token): boolean => match.note !== null

/**
 * Decides which of one rule's matches fire. It compares matches by content between one firing and
 * the next, so a match that the network rebuilds on the way counts as having stayed.
 */
export class Production implements MatchListener {
  readonly activations = new ActivationHeap()
  /** Its place in the agenda's order. */
  rank = 0
  /** Set once its matches have changed, until `thenFinally` has run. */
  finallyDue: { readonly cause: Cause | null } | null = null
  private readonly arrived = new Queue<Token>()
  private readonly departed = new Queue<Token>()
  /** The loud parts of the known matches, if any condition is quiet. */
  private readonly loudParts: MatchSet | null
  /** The trigger's facts that have come and gone since the last firing. */
  private readonly triggers: NetChange
  private readonly sortKey: readonly Operand[]
  private isChanged = false

  /** Hears of the matches of the trigger alone. */
  readonly triggerListener: MatchListener = {
    arrive: (match) => this.noteTrigger(match, 1),
    depart: (match) => this.noteTrigger(match, -1),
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

  arrive(match: Token): void {
    this.noteChange()
    this.arrived.push(match)
  }

  depart(match: Token): void {
    if (match.count === UNSEEN) return
    this.noteChange()
    this.departed.push(match)
  }

  /** Turns the net change in matches into activations and cancellations. */
  reconcile(cause: Cause | null): void {
    const { exact, loose } = this.plan.identity
    const { trigger } = this.plan
    this.isChanged = false
    const arrived = this.drain(this.arrived, false)
    const departed = this.drain(this.departed, true)
    if (arrived.length > 0 && departed.length > 0) {
      this.succeed(arrived, departed, exact)
      if (loose !== null) this.succeed(arrived, departed, loose)
    }
    let differs = false
    for (const match of arrived) {
      if (match.count === KNOWN) continue
      match.count = KNOWN
      if (trigger !== null && !this.triggers.hasGained(readAll(match, trigger.identity))) continue
      differs = true
      if (!this.loudParts?.find(match)) this.activate(match, cause)
    }
    for (const match of arrived) this.loudParts?.add(match)
    for (const match of departed) {
      differs ||= trigger === null && match.count !== SUCCEEDED
      match.note = null
      this.loudParts?.remove(match)
    }
    if (trigger !== null) this.triggers.clear()
    if (differs && this.plan.thenFinally !== null) this.finallyDue ??= { cause }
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

  private noteTrigger(match: Token, change: 1 | -1): void {
    this.noteChange()
    this.triggers.record(match, change)
  }

  private drain(queue: Queue<Token>, keepDead: boolean): readonly Token[] {
    if (queue.length === 0) return NO_MATCHES
    const matches: Token[] = []
    for (let match = queue.pop(); match !== null; match = queue.pop()) {
      if (keepDead || match.state !== DEAD) matches.push(match)
    }
    return matches
  }

  /** A match that arrives as its like departs takes over its state: fired, or waiting. */
  private succeed(
    arrived: readonly Token[],
    departed: readonly Token[],
    identity: readonly Operand[],
  ): void {
    const open = departed.filter((match) => match.count === KNOWN)
    const predecessors = new MatchSet(identity)
    // Of several that are alike, one that is waiting speaks for them all.
    for (const match of open) if (isPending(match)) predecessors.add(match)
    for (const match of open) if (!isPending(match)) predecessors.add(match)
    for (const match of arrived) {
      const predecessor = match.count === UNSEEN ? predecessors.find(match) : null
      if (predecessor === null) continue
      match.count = KNOWN
      predecessor.count = SUCCEEDED
      if (isPending(predecessor)) this.activate(match, activationOf(predecessor)?.cause ?? null)
    }
    if (identity === this.plan.identity.exact) return
    for (const match of open) match.count = predecessors.find(match)?.count ?? KNOWN
  }

  private activate(match: Token, cause: Cause | null): void {
    if (this.plan.then === null) return
    const activation = new Activation(match, readAll(match, this.sortKey), cause)
    match.note = activation
    this.activations.push(activation)
  }
}
