import { STEP, type Payer } from './effort'
import { WorkLimitExceededError } from '../../language/errors'
import { FactPool } from '../memory/fact-pool'
import type { Place } from '../layout'
import { Queue, RankSet } from './queue'
import type { Token } from '../memory/token'
import { TokenPool } from '../memory/token-pool'

export interface Task {
  run(): void
}

/** A task's right to run, and its share of the budget. */
export class Turn implements Payer {
  private readonly rank: number

  constructor(
    readonly scheduler: Scheduler,
    readonly place: Place,
  ) {
    this.rank = place.rank
  }

  /** The first of the rules that this work is done for. */
  get rule(): string {
    return this.place.rules[0] ?? ''
  }

  request(): void {
    this.scheduler.due.add(this.rank)
  }

  spend(units: number): void {
    const { scheduler } = this
    if ((scheduler.effort += units) > scheduler.ceiling)
      throw new WorkLimitExceededError(scheduler.limit, this.rule)
  }
}

/**
 * Runs nodes in an order where each comes after all that feed it. A node therefore sees a whole
 * batch of changes at once, and builds no match on a state that is only half updated.
 */
export class Scheduler {
  readonly due = new RankSet()
  /** The units spent so far. */
  effort = 0
  ceiling = Infinity
  limit = 0
  /** By rank. */
  readonly tasks: Task[]
  /** For the task that is running, which leaves it empty. */
  readonly scratch = new Queue<Token>()
  readonly spareTokens = new TokenPool()
  readonly spareFacts = new FactPool()

  constructor(taskCount: number) {
    this.tasks = new Array<Task>(taskCount)
    this.due.reserve(taskCount)
  }

  /** Starts a new budget, in steps; 0 is no limit. */
  allow(limit: number): void {
    this.limit = limit
    this.ceiling = limit === 0 ? Infinity : this.effort + limit * STEP
  }

  /** Counts work that had a budget of its own. */
  record(units: number): void {
    this.effort += units
    this.ceiling += units
  }

  settle(): void {
    for (let rank = this.due.take(); rank >= 0; rank = this.due.take()) {
      ;(this.tasks[rank] as Task).run()
    }
    this.spareFacts.reclaim()
  }
}
