import { WorkLimitExceededError } from '../../language/errors'
import { STEP, type Payer, type Place } from './effort'
import { OrderedSet } from './queue'

export interface Task {
  run(): void
}

/** A task's right to run, and its share of the budget. */
export class Turn implements Payer {
  private readonly order: number

  constructor(
    readonly scheduler: Scheduler,
    readonly place: Place,
  ) {
    this.order = place.order
  }

  /** The first of the rules that this work is done for. */
  get rule(): string {
    return this.place.rules[0] ?? ''
  }

  request(): void {
    this.scheduler.due.add(this.order)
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
  readonly due = new OrderedSet()
  /** The units spent so far. */
  effort = 0
  ceiling = Infinity
  limit = 0
  /** By order. */
  readonly tasks: Task[]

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
    for (let order = this.due.take(); order >= 0; order = this.due.take()) {
      ;(this.tasks[order] as Task).run()
    }
  }
}
