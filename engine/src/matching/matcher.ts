import { Agenda, type Firing } from '../agenda/agenda'
import type { Operand, RulePlan } from '../compile/plan'
import type { Program } from '../compile/program'
import { WorkLimitExceededError } from '../language/errors'
import type { Row } from '../language/row'
import type { Bindings } from '../language/rule'
import { canonical, equal, type Id } from '../language/values'
import { Layout } from '../network/layout'
import { BaseWme, DEAD, type Fired, type Token } from '../network/memory/elements'
import { bindingsOf, read, readAll } from '../network/memory/operands'
import type { Relation } from '../network/memory/relation'
import { withdraw } from '../network/memory/removal'
import { Network } from '../network/network'
import { ProductionNode, type MatchListener } from '../network/nodes/production-node'
import { noticesTo, type Notice } from './notices'
import { QueryWatch } from './query-watch'
import { sortMatches } from './sorting'
import type { WorkingMemory } from './working-memory'

/** Only forks share a program, and they share its layer too. */
const layouts = new WeakMap<Program, Layout>()

/** Keeps the network and the agenda in step with the facts and the rules. */
export class Matcher {
  readonly agenda: Agenda
  readonly watches = new Map<RulePlan, QueryWatch>()
  network: Network
  /** The network is of no use: an error has left it half updated, or the rules have changed. */
  private broken = false

  constructor(
    public program: Program,
    readonly memory: WorkingMemory,
    recursionLimit: number,
    /** Derived attributes that will be given facts outright. */
    private readonly given: readonly string[] = [],
  ) {
    this.agenda = new Agenda(recursionLimit)
    this.network = this.build()
  }

  get isBroken(): boolean {
    return this.broken
  }

  /** Goes over to other rules, which are matched at the next `settle`. */
  discardNetwork(program: Program): void {
    this.program = program
    this.broken = true
  }

  /** Gives one base fact, which is `wme` if it exists, a new row. `null` retracts it. */
  write(
    relation: Relation,
    id: Id,
    wme: BaseWme | undefined,
    row: Row | null,
    author: Fired | null,
  ): void {
    if (row === null) relation.byId.delete(id)
    else {
      if (wme === undefined) relation.byId.set(id, (wme = new BaseWme(relation.attribute, row)))
      wme.row = row
      wme.author = author
    }
    if (this.broken || wme === undefined) return
    this.broken = true
    withdraw(wme)
    if (row !== null) this.network.add(wme)
    this.broken = false
  }

  settle(): void {
    if (this.broken) this.rebuild()
    this.broken = true
    this.network.scheduler.settle()
    this.broken = false
  }

  /** The next firing, given the one that has just run. */
  nextFiring(previous: Firing | null): Firing | null {
    this.settle()
    try {
      return this.agenda.next(previous)
    } catch (error) {
      throw this.afterAgendaFailed(error)
    }
  }

  /** Counts every current match as having fired. */
  silence(): void {
    this.settle()
    try {
      this.agenda.silence()
    } catch (error) {
      throw this.afterAgendaFailed(error)
    }
  }

  /** An agenda that ran out of budget stopped halfway, so what it knows of the matches is void. */
  private afterAgendaFailed(error: unknown): unknown {
    if (error instanceof WorkLimitExceededError) {
      this.agenda.adopt([])
      this.broken = true
    }
    return error
  }

  /** Forgets what has fired, so that every match is new again. */
  restart(): void {
    this.agenda.adopt([])
    this.rebuild()
  }

  /** The calls that are due to the listeners of queries. */
  takeQueryNotices(): Notice[] {
    const notices: Notice[] = []
    for (const [plan, watch] of this.watches) {
      if (!this.network.layout.ends.has(plan)) this.watches.delete(plan)
      const change = watch.take()
      if (change !== null) notices.push(...noticesTo(watch.listeners, change))
    }
    return notices
  }

  results(plan: RulePlan, filter: Bindings = {}): Bindings[] {
    const { variables, operands } = plan
    let matches: Token[] = this.network.terminal(plan)?.matches() ?? []
    for (const [name, wanted] of Object.entries(filter)) {
      const operand = operands[variables.indexOf(name)] as Operand
      matches = matches.filter((match) => equal(read(match, operand), wanted))
    }
    if (plan.head !== null && plan.sharedVariables.size > 0) {
      // In a rule that derives, each alternative of an OR is kept as a support of its own.
      const keyOf = (match: Token): string => canonical(readAll(match, plan.identity.exact))
      matches = [...new Map(matches.map((match) => [keyOf(match), match])).values()]
    }
    return sortMatches(matches, operands).map((match) => bindingsOf(match, plan))
  }

  /** Matches all facts afresh. Listeners see every match go and return, which nets to nothing. */
  private rebuild(): void {
    for (const plan of this.network.layout.ends.keys()) {
      const terminal = this.network.terminal(plan)
      if (!(terminal instanceof ProductionNode)) continue
      const listener = this.listenerFor(plan)
      for (const match of terminal.matches()) {
        terminal.memory.tokens.remove(match)
        match.phase = DEAD
        listener.depart(match)
      }
    }
    const { limit, effort } = this.network.scheduler
    this.broken = true
    this.network = this.build()
    this.network.scheduler.record(effort)
    this.network.scheduler.allow(limit)
    for (const wme of this.memory.base()) {
      wme.entries = wme.tokens = null
      this.network.add(wme)
    }
    this.broken = false
  }

  private build(): Network {
    this.agenda.adopt(this.program.plans)
    return new Network(this.layout(), this.memory.relations, (plan) => this.listenerFor(plan))
  }

  private layout(): Layout {
    const { program, memory, given } = this
    let layout = layouts.get(program)
    if (layout === undefined) {
      const stated = memory.relations.flatMap(({ attribute, layer }) =>
        !attribute.derived || layer !== null || given.includes(attribute.name) ? attribute : [],
      )
      layouts.set(program, (layout = new Layout(program, stated)))
    }
    return layout
  }

  private listenerFor(plan: RulePlan): MatchListener {
    const production = this.agenda.listenerFor(plan)
    const watch = this.watches.get(plan) ?? new QueryWatch(plan)
    this.watches.set(plan, watch)
    return {
      arrive(match: Token): void {
        production?.arrive(match)
        watch.arrive(match)
      },
      depart(match: Token): void {
        production?.depart(match)
        watch.depart(match)
      },
    }
  }
}
