import { emit, type BetaMemory } from '../memory/beta-memory'
import type { Task, Turn } from '../scheduling/scheduler'
import { NO_ROW } from '../memory/token'

/** Lists of outputs are replaced and never changed, so that each is no longer than it must be. */
export const NO_OUTPUTS: readonly BetaMemory[] = []

export interface Node extends Task {
  /** `null` for a node that starts a chain. */
  readonly memory: BetaMemory | null
  /** How many tokens it holds, if its memory does not say. */
  readonly held?: number
}

/** A node that others can follow. */
export interface Producer extends Node {
  /** The children that are linked. */
  outputs: readonly BetaMemory[]
  /** Sends all that the node has produced to children that were unlinked. */
  replay(targets: readonly BetaMemory[]): void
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

  replay(targets: readonly BetaMemory[]): void {
    emit(targets, null, NO_ROW, null)
  }

  replayCost(): number {
    return 1
  }
}
