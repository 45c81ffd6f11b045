import type { Firing } from './agenda/agenda'
import type { Program } from './compile/program'
import { RuleFailedError, SessionError } from './errors'
import { inverse, isChange, type Happening } from './history/events'
import type { History } from './history/history'
import type { Matcher } from './matcher'
import type { Relation } from './network/relation'
import { toBindings } from './network/token'
import { purely } from './purity'
import type { Actions, Callable } from './registry'
import { equal, type Id, type Json } from './values'
import { admitValue } from './working-memory'

export interface TickerOptions {
  readonly workLimit: number
  readonly guardPurity: boolean
}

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

  readonly actions: Actions = {
    insert: (id, attr, value) => {
      this.requireRunning()
      const relation = this.matcher.memory.writable(id, attr)
      this.write(relation, id, admitValue(relation.attribute, value))
    },
    retract: (id, attr) => {
      this.requireRunning()
      this.write(this.matcher.memory.writable(id, attr), id, undefined)
    },
    retractEntity: (id) => {
      this.requireRunning()
      for (const relation of this.matcher.memory.relations) this.write(relation, id, undefined)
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

  write(relation: Relation, id: Id, after: Json | undefined): void {
    const before = relation.byId.get(id)?.value()
    if (before === undefined || after === undefined ? before === after : equal(before, after))
      return
    this.journal.push({ attribute: relation.attribute, id, before, after })
    this.matcher.write(relation, id, after)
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
      if (firing === null) return firings
      this.callHandler(firing)
    }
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
    else {
      this.matcher.settle()
      this.matcher.agenda.silence()
    }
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
    const { relations } = this.matcher.memory
    for (const past of happenings) {
      if (isChange(past))
        this.write(relations[past.attribute.index] as Relation, past.id, past.after)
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
    const bindings = values === null ? null : toBindings(plan.variables, values)
    this.journal.push({ rule, variables: plan.variables, values })
    const handler = (bindings === null ? plan.thenFinally : plan.then) as Callable
    try {
      handler(bindings ?? this.matcher.results(plan), this.actions)
    } catch (cause) {
      throw this.matcher.isBroken ? cause : new RuleFailedError(rule, bindings ?? {}, cause)
    }
  }
}
