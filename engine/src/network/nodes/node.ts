import { singleRow } from '../../language/row'
import { emit, NO_OUTPUTS, type Input } from '../memory/beta-memory'
import type { Task, Turn } from '../scheduling/scheduler'

const NO_ROW = singleRow(null)

export interface Node extends Task {
  /** The counters of its left input. `null` for a node that starts a chain. */
  readonly memory: { readonly created: number; readonly held: number } | null
}

/** A node that others can follow. */
export interface Producer extends Node {
  /** The children that are linked. */
  outputs: readonly Input[]
  /** Sends all that the node has produced to children that were unlinked. */
  replay(targets: readonly Input[]): void
  replayCost(): number
}

/** Starts the rules whose first condition is not a plain pattern, with one empty match. */
export class RootNode implements Producer {
  readonly memory = null
  outputs = NO_OUTPUTS

  constructor(turn: Turn) {
    turn.request()
  }

  run(): void {
    this.replay(this.outputs)
  }

  replay(targets: readonly Input[]): void {
    emit(targets, null, NO_ROW, null)
  }

  replayCost(): number {
    return 1
  }
}
