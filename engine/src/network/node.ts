import type { Json } from '../values'
import { emit, type BetaMemory } from './beta-memory'
import type { Task, Turn } from './scheduler'

export const NO_ROW: readonly Json[] = [null]

export interface Node extends Task {
  readonly turn: Turn
  /** `null` for a node that starts a chain. */
  readonly memory: BetaMemory | null
  /** How many tokens it holds, if its memory does not say. */
  readonly held?: number
}

/** A node that others can follow. */
export interface Producer extends Node {
  /** The children that are linked. */
  readonly outputs: BetaMemory[]
  /** Sends all that the node has produced to a child that was unlinked. */
  replay(target: BetaMemory): void
  replayCost(): number
}

/** Starts the rules whose first condition is not a plain pattern, with one empty match. */
export class RootNode implements Producer {
  readonly memory = null
  readonly outputs: BetaMemory[] = []

  constructor(readonly turn: Turn) {}

  run(): void {
    emit(this.outputs, null, NO_ROW, null)
  }

  replay(target: BetaMemory): void {
    target.receive(null, NO_ROW, null)
  }

  replayCost(): number {
    return 1
  }
}
