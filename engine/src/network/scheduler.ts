import { WorkLimitExceededError } from '../errors'
import { RankSet } from './queue'

export interface Task {
  run(): void
}

/** A task's place in the running order. */
export class Turn {
  rank = 0

  constructor(
    readonly scheduler: Scheduler,
    readonly stratum: number,
    /** The rules that this work is done for. */
    readonly rules: string[],
  ) {}

  request(): void {
    this.scheduler.due.add(this.rank)
  }

  spend(): void {
    const { scheduler } = this
    if (++scheduler.work > scheduler.ceiling) {
      throw new WorkLimitExceededError(scheduler.limit, this.rules[0] ?? '')
    }
  }
}

/**
 * Runs nodes in an order where each comes after all that feed it. A node therefore sees a whole
 * batch of changes at once, and builds no match on a state that is only half updated.
 */
export class Scheduler {
  readonly due = new RankSet()
  /** Steps of matching so far. */
  work = 0
  ceiling = Infinity
  limit = 0
  private tasks: Task[] = []

  /** Fixes the order: by stratum, then as listed. Every task gets a first run. */
  arrange(tasks: readonly (Task & { readonly turn: Turn })[]): void {
    const ordered = tasks.toSorted((a, b) => a.turn.stratum - b.turn.stratum)
    this.tasks = ordered
    this.due.reserve(ordered.length)
    ordered.forEach(({ turn }, rank) => {
      turn.rank = rank
      turn.request()
    })
  }

  /** Starts a new budget; 0 is no limit. */
  allow(limit: number): void {
    this.limit = limit
    this.ceiling = limit === 0 ? Infinity : this.work + limit
  }

  settle(): void {
    for (let rank = this.due.take(); rank >= 0; rank = this.due.take()) {
      ;(this.tasks[rank] as Task).run()
    }
  }
}
