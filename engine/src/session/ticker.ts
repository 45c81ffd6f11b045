import type { Firing } from '../agenda/agenda'
import type { Program } from '../compile/program'
import { inverse, isChange, type Happening } from '../history/events'
import type { History } from '../history/history'
import { RuleFailedError, SessionError } from '../language/errors'
import type { Actions, Callable } from '../language/registry'
import { sameContent, type Row } from '../language/row'
import { MINTED } from '../language/schema'
import type { Id } from '../language/values'
import type { Matcher } from '../matching/matcher'
import { factRow } from '../matching/working-memory'
import type { BaseWme, Fired } from '../network/memory/elements'
import { toBindings } from '../network/memory/operands'
import type { Relation } from '../network/memory/relation'
import { purely } from './purity'

export interface TickerOptions {
  readonly workLimit: number
  readonly guardPurity: boolean
}

const holds = (wme: BaseWme | undefined, row: Row | null): boolean =>
  wme === undefined || row === null
    ? wme === undefined && row === null
    : sameContent(wme.attribute, wme.row, row)

/** Runs ticks: journals each change, fires the agenda, and takes a failed tick back whole. */
export class Ticker {
  /** Rule code is running, and must not reach back into the session. */
  private running = false
  /** The open tick, after any speculative ones. */
  private journal: Happening[] = []
  private tickStart = 0
  private speculations = 0
  /** The rules as they were when the open tick began. */
  private committedProgram: Program
  /** No tick has fired the matches that the rules have from the start. */
  private unstarted: boolean
  /** The firing whose handler is running. */
  private author: Fired | null = null

  readonly actions: Actions = {
    insert: (id, attr, value) => {
      this.requireRunning()
      const relation = this.matcher.memory.writable(id, attr)
      this.write(relation, id, factRow(relation.attribute, id, value))
    },
    retract: (id, attr) => {
      this.requireRunning()
      this.write(this.matcher.memory.writable(id, attr), id, null)
    },
    retractEntity: (id) => {
      this.requireRunning()
      for (const relation of this.matcher.memory.relations)
        if (relation.attribute.name !== MINTED) this.write(relation, id, null)
    },
    newId: (prefix = '') => {
      this.requireRunning()
      const { memory } = this.matcher
      let minted = (memory.get(`${prefix}`, MINTED) ?? 0) as number
      while (memory.hasEntity(`${prefix}#${++minted}`));
      this.actions.insert(`${prefix}`, MINTED, minted)
      return `${prefix}#${minted}`
    },
  }

  constructor(
    readonly matcher: Matcher,
    readonly history: History,
    private readonly options: TickerOptions,
  ) {
    this.committedProgram = matcher.program
    this.unstarted = history.atStart
    this.renewBudget()
  }

  get speculating(): boolean {
    return this.speculations > 0
  }

  /** Changes one base fact, unless it has this value already. `null` retracts it. */
  write(relation: Relation, id: Id, row: Row | null): void {
    const old = relation.byId.get(id)
    if (!holds(old, row)) this.replace(relation, id, old, row, this.author)
  }

  /** Puts a fact back as it once was, with the firing that wrote it then. */
  rewrite(attribute: number, id: Id, row: Row | null, author: Fired | null): void {
    const relation = this.matcher.memory.relations[attribute] as Relation
    const old = relation.byId.get(id)
    if (!holds(old, row) || (old !== undefined && old.author !== author))
      this.replace(relation, id, old, row, author)
  }

  private replace(
    relation: Relation,
    id: Id,
    old: BaseWme | undefined,
    after: Row | null,
    author: Fired | null,
  ): void {
    const { attribute } = relation
    const formerAuthor = old?.author ?? null
    this.journal.push({ attribute, id, before: old?.row ?? null, after, formerAuthor, author })
    this.matcher.write(relation, id, old, after, author)
  }

  /** Runs what may call rule code. If it throws, the open tick is rolled back. */
  guarded<T>(work: () => T): T {
    if (this.running)
      throw new SessionError('Rule code may use its arguments, but not the session.')
    this.running = true
    try {
      return this.options.guardPurity ? purely(work) : work()
    } catch (error) {
      this.rollBack()
      throw error
    } finally {
      this.running = false
    }
  }

  /** Fires until the agenda is empty, and gives the number of firings. */
  fireAll(): number {
    const { matcher } = this
    let firings = 0
    for (let firing: Firing | null = null; ; firings++) {
      firing = matcher.nextFiring(firing)
      if (firing === null) break
      this.callHandler(firing)
    }
    this.endEvents()
    return firings
  }

  /** Their going fires nothing, or a rule for "no order was given" would follow every order. */
  private endEvents(): void {
    const { length } = this.journal
    for (const relation of this.matcher.memory.events)
      for (const id of relation.byId.keys()) this.write(relation, id, null)
    if (this.journal.length > length) this.matcher.silence()
  }

  /** Closes the open tick. Gives what happened in it, or `null` if it leaves no record. */
  commit(origin?: number): readonly Happening[] | null {
    const happenings = this.journal
    this.committedProgram = this.matcher.program
    this.unstarted = origin === 0
    this.renewBudget()
    if (this.speculating) this.tickStart = happenings.length
    if (this.speculating || (happenings.length === 0 && origin === undefined)) return null
    this.journal = []
    this.history.append(happenings, origin)
    return happenings
  }

  /** Settles on a state that has been reached before, in which every match has fired. */
  resume(unstarted: boolean): void {
    if (unstarted) this.matcher.restart()
    else this.matcher.silence()
  }

  rollBack(): void {
    const program = this.committedProgram
    this.revertTo(this.tickStart, this.unstarted, program === this.matcher.program ? null : program)
  }

  speculate<T>(explore: () => T): T {
    const { tickStart, unstarted } = this
    this.speculations++
    try {
      return explore()
    } finally {
      this.speculations--
      this.revertTo(tickStart, unstarted, null)
      this.tickStart = tickStart
      this.unstarted = unstarted
    }
  }

  requireOutsideRules(action: string): void {
    if (this.running) throw new SessionError(`Rule code cannot ${action}.`)
  }

  requireBetweenTicks(action: string): void {
    this.requireOutsideRules(action)
    if (this.journal.length > this.tickStart || this.committedProgram !== this.matcher.program) {
      throw new SessionError(`Cannot ${action} while a tick is open. Call fire() first.`)
    }
  }

  apply(happenings: readonly Happening[]): void {
    for (const past of happenings) {
      if (isChange(past)) this.rewrite(past.attribute.index, past.id, past.after, past.author)
      else this.journal.push(past)
    }
  }

  /** Goes to a state that has been matched before, so no limit applies, and leaves no record. */
  restore(changes: () => void, unstarted = false, journalLength = 0): void {
    this.matcher.network.scheduler.allow(0)
    changes()
    this.journal.length = journalLength
    this.resume(unstarted)
    this.renewBudget()
  }

  private requireRunning(): void {
    if (this.running) return
    throw new SessionError('A handler must act before it returns, so it cannot be async.')
  }

  private revertTo(length: number, unstarted: boolean, program: Program | null): void {
    if (program !== null) this.matcher.discardNetwork(program)
    this.restore(() => this.apply(inverse(this.journal.slice(length))), unstarted, length)
  }

  private renewBudget(): void {
    this.matcher.network.scheduler.allow(this.options.workLimit)
  }

  private callHandler({ plan, rule, values }: Firing): void {
    const { variables } = plan
    const bindings = values === null ? null : toBindings(variables, values)
    this.journal.push((this.author = { rule, variables, values }))
    const handler = (bindings === null ? plan.thenFinally : plan.then) as Callable
    try {
      handler(bindings ?? this.matcher.results(plan), this.actions)
    } catch (cause) {
      throw this.matcher.isBroken ? cause : new RuleFailedError(rule, bindings ?? {}, cause)
    } finally {
      this.author = null
    }
  }
}
