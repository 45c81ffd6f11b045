import type { Program } from '../compile/program'
import { inverse, toEvent, type LogEvent } from '../history/events'
import type { History } from '../history/history'
import { parseLog } from '../history/log-reader'
import { difference, EMPTY_SNAPSHOT, type Snapshot } from '../history/snapshot'
import type { Inspector } from '../inspect/inspector'
import { exportNetwork, type NetworkNode } from '../inspect/network-export'
import type { Support, Why } from '../inspect/why'
import type { WhyNot } from '../inspect/why-not'
import { SessionError } from '../language/errors'
import type { Actions } from '../language/registry'
import type { Bindings, Rule, TypedRule } from '../language/rule'
import type { Attr, BaseAttr, Fact, Schema, ValueOf } from '../language/schema'
import type { Trace } from '../language/trace'
import type { Id } from '../language/values'
import type { GivenFact } from '../matching/layer'
import type { Matcher } from '../matching/matcher'
import { noticesTo } from '../matching/notices'
import type { QueryChange } from '../matching/query-watch'
import { factRow, type WorkingMemory } from '../matching/working-memory'
import { compareWmes, toFact, valueOfWme, withFields } from '../network/memory/facts'
import type { Relation } from '../network/memory/relation'
import { STEP } from '../network/scheduling/effort'
import { assemble, type SessionOptions, type SessionParts } from './assembly'
import { Subscriptions, type TickReport } from './subscriptions'
import type { Ticker } from './ticker'

/** Facts, the rules that match them, and the history of both. */
export class Session<const S extends Schema = Schema> implements Actions<S> {
  readonly #options: SessionOptions<S>
  readonly #memory: WorkingMemory
  readonly #matcher: Matcher
  readonly #history: History
  readonly #ticker: Ticker
  readonly #inspector: Inspector
  readonly #subscriptions = new Subscriptions()
  #batching = false

  constructor(options: SessionOptions<S>)
  /** @internal */
  constructor(options: SessionOptions<S>, parts: SessionParts)
  constructor(options: SessionOptions<S>, { ticker, inspector } = assemble(options)) {
    this.#options = { ...options }
    this.#ticker = ticker
    this.#inspector = inspector
    this.#matcher = ticker.matcher
    this.#memory = ticker.matcher.memory
    this.#history = ticker.history
  }

  /** The number of the last tick. A new session is at 0. */
  get tick(): number {
    return this.#history.tick
  }

  /** The sequence number of the last event. */
  get seq(): number {
    return this.#history.seq
  }

  /** Steps of matching so far: a measure of cost that is the same on every machine. */
  get work(): number {
    return Math.floor(this.#matcher.network.scheduler.effort / STEP)
  }

  /** The rules, as JSON. */
  get rules(): Rule[] {
    return this.#matcher.program.plans.map(({ rule }) => rule)
  }

  insert<A extends BaseAttr<S>>(id: Id, attr: A, value: ValueOf<S, A>): void {
    const relation = this.#memory.writable(id, attr)
    const row = factRow(relation.attribute, id, value)
    this.#change(() => this.#ticker.write(relation, id, row))
  }

  retract(id: Id, attr: BaseAttr<S>): void {
    const relation = this.#memory.writable(id, attr)
    this.#change(() => this.#ticker.write(relation, id, null))
  }

  retractEntity(id: Id): void {
    this.#change(() => this.#ticker.actions.retractEntity(id))
  }

  /** An id that no entity has had, such as `rat#3` for the prefix `rat`. It is a change like any other. */
  newId(prefix?: string): string {
    return this.#change(() => this.#ticker.actions.newId(prefix))
  }

  addRule(...rules: Rule[]): void {
    this.#changeRules(this.#matcher.program.with(rules))
  }

  removeRule(rule: string | Rule): void {
    this.#changeRules(this.#matcher.program.without(nameOf(rule)))
  }

  /** Fires until no match is waiting, which ends the tick. Gives the number of firings. */
  fire(): number {
    if (this.#batching) throw new SessionError('A transaction fires by itself, when it ends.')
    const firings = this.#ticker.guarded(() => this.#ticker.fireAll())
    this.#commit()
    return firings
  }

  /** Makes several changes and fires, as one tick. If `changes` throws, none is made. */
  transact(changes: () => void): number {
    this.#ticker.requireOutsideRules('start a transaction')
    if (this.#batching) throw new SessionError('Transactions do not nest.')
    this.#batching = true
    try {
      changes()
    } catch (error) {
      this.#ticker.rollBack()
      throw error
    } finally {
      this.#batching = false
    }
    return this.fire()
  }

  /** Runs `explore`, then takes back its ticks, which neither the log nor a listener sees. */
  speculate<T>(explore: () => T): T {
    this.#ticker.requireBetweenTicks('speculate')
    return this.#ticker.speculate(explore)
  }

  get<A extends BaseAttr<S>>(id: Id, attr: A): ValueOf<S, A> | undefined {
    return this.#memory.get(id, attr) as ValueOf<S, A> | undefined
  }

  /** The facts of one attribute or, with none named, the session's own base facts. Sorted. */
  facts<A extends Attr<S> = BaseAttr<S>>(attr?: A): Fact<S, A>[] {
    const wmes = attr === undefined ? this.#memory.base() : this.#settled(attr).all()
    return wmes.sort(compareWmes).map(toFact) as Fact<S, A>[]
  }

  /** The values of `facts(attr)`, or those of them that have these fields. */
  values<A extends Attr<S>>(attr: A, fields?: Partial<ValueOf<S, A>>): ValueOf<S, A>[] {
    const relation = this.#settled(attr)
    if (relation.size() === 0) return []
    const all = relation.all()
    const wmes = (fields ? withFields(relation.attribute, all, fields) : all).sort(compareWmes)
    return wmes.map(valueOfWme) as ValueOf<S, A>[]
  }

  /** Every match of a rule that has these bindings, sorted. */
  queryAll<B = Bindings>(rule: string | TypedRule<B>, filter?: Partial<B>): B[] {
    this.#settle()
    return this.#inspector.matches(nameOf(rule), filter) as B[]
  }

  /** The first of `queryAll`. */
  query<B = Bindings>(rule: string | TypedRule<B>, filter?: Partial<B>): B | undefined {
    return this.queryAll(rule, filter)[0]
  }

  /** Calls a listener after each tick. Gives a function that stops it. */
  onTick(listener: (report: TickReport) => void): () => void {
    const { tickListeners } = this.#subscriptions
    tickListeners.add(listener)
    return () => void tickListeners.delete(listener)
  }

  /** Calls a listener after each tick that changed a rule's matches. */
  onQuery<B = Bindings>(
    rule: string | TypedRule<B>,
    listener: (change: QueryChange<B>) => void,
  ): () => void {
    this.#settle()
    const watch = this.#matcher.watches.get(this.#matcher.program.plan(nameOf(rule)))
    if (!watch) throw new SessionError(`"${nameOf(rule)}" derives. Watch a query on its facts.`)
    const notify = (change: QueryChange): void => listener(change as QueryChange<B>)
    watch.listeners.add(notify)
    return () => void watch.listeners.delete(notify)
  }

  /** The tree of productions and facts behind a fact, or `null` if it does not hold. */
  why(fact: GivenFact<S>): Why | null {
    this.#settle()
    return this.#inspector.why(fact)
  }

  /** Every match that derives a fact. */
  supports(fact: GivenFact<S>): Support[] {
    this.#settle()
    return this.#inspector.supports(fact)
  }

  /** A fact's place in the graph of supports, or `null` if it does not hold. */
  trace(fact: GivenFact<S>): Trace | null {
    this.#settle()
    return this.#inspector.trace(fact)
  }

  /** The first condition of a rule that fails for these bindings, or `null` if it matches. */
  whyNot<B = Bindings>(rule: string | TypedRule<B>, bindings?: Partial<B>): WhyNot | null {
    this.#settle()
    return this.#inspector.whyNot(nameOf(rule), bindings)
  }

  /** The nodes of the network, parents first, with their counters. */
  network(): NetworkNode[] {
    this.#settle()
    return exportNetwork(this.#matcher.network)
  }

  /** The sha256 of the base facts, as hex. */
  hash(): string {
    return this.#memory.hash()
  }

  /** The logged events after a sequence number. */
  getSince(seq: number): LogEvent[] {
    return this.#history.since(seq)
  }

  /** Takes back the last tick that has not been taken back. Gives `false` if there is none. */
  undo(): boolean {
    this.#requireCommitted('undo')
    const last = this.#history.undoable()
    if (last === null) return false
    this.#travel(last.tick - 1, () => this.#ticker.apply(inverse(last.happenings)))
    return true
  }

  /** Restores the facts as they were after a tick. The log goes on, so this can be reversed. */
  rewind(tick: number): void {
    this.#requireCommitted('rewind')
    const [now, then] = [this.#history.snapshotAt(this.tick), this.#history.snapshotAt(tick)]
    this.#travel(tick, () => this.#writeDifference(now, then))
  }

  /** An independent session as of a tick. It shares rules, layer, values and past, not listeners. */
  fork(tick = this.tick): Session<S> {
    this.#requireCommitted('fork')
    const parts = assemble(this.#options, this.#matcher.program, this.#history.upTo(tick))
    const fork = new Session<S>(this.#options, parts)
    if (fork.#history.atStart) return fork
    fork.#ticker.restore(() => {
      if (tick !== this.tick)
        return fork.#writeDifference(EMPTY_SNAPSHOT, this.#history.snapshotAt(tick))
      this.#memory.relations.forEach(({ byId }, index) => {
        const relation = fork.#memory.relations[index] as Relation
        for (const [id, wme] of byId)
          fork.#matcher.write(relation, id, undefined, wme.row, wme.author)
      })
    })
    return fork
  }

  /** Applies logged events, a tick at a time. It runs no handler: what they did is in the log. */
  replay(events: readonly LogEvent[]): void {
    this.#requireCommitted('replay')
    for (const happenings of parseLog(events, this.#memory)) {
      this.#ticker.guarded(() => {
        this.#ticker.apply(happenings)
        this.#ticker.resume(false)
      })
      this.#commit()
    }
  }

  #change<T>(change: () => T): T {
    const outcome = this.#ticker.guarded(change)
    if (this.#options.autoFire && !this.#batching) this.fire()
    return outcome
  }

  #changeRules(program: Program): void {
    if (this.#ticker.speculating) throw new SessionError('Cannot change rules while speculating.')
    this.#change(() => {
      this.#matcher.discardNetwork(program)
      this.#matcher.settle()
    })
  }

  #settle(): void {
    this.#ticker.guarded(() => this.#matcher.settle())
  }

  #settled(attr: string): Relation {
    const relation = this.#memory.relation(attr)
    this.#settle()
    return relation
  }

  #requireCommitted(action: string): void {
    this.#ticker.requireBetweenTicks(action)
    if (this.#ticker.speculating || this.#batching) {
      throw new SessionError(`Cannot ${action} inside speculate() or transact().`)
    }
  }

  #travel(tick: number, changes: () => void): void {
    const origin = this.#history.originOf(tick)
    this.#ticker.guarded(() => {
      changes()
      this.#ticker.resume(origin === 0)
    })
    this.#commit(origin)
  }

  #writeDifference(from: Snapshot, to: Snapshot): void {
    for (const stored of difference(from, to)) this.#ticker.rewrite(...stored)
  }

  #commit(origin?: number): void {
    const happenings = this.#ticker.commit(origin)
    if (this.#ticker.speculating) return
    const { tick, seq } = this
    const notices = this.#matcher.takeQueryNotices()
    const { tickListeners } = this.#subscriptions
    if (happenings !== null && tickListeners.size > 0) {
      const events = happenings.map((h, i) => toEvent(h, seq - happenings.length + i + 1, tick))
      notices.unshift(...noticesTo(tickListeners, { tick, events }))
    }
    this.#subscriptions.deliver(notices)
  }
}

const nameOf = (rule: string | Rule): string => (typeof rule === 'string' ? rule : rule.name)
