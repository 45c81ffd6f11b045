import type { Call } from '../../compile/plan'
import { heft } from '../scheduling/effort'
import type { Json } from '../../language/values'
import { emit, unlink, type BetaMemory } from '../memory/beta-memory'
import { compileFunction, type Argument } from './calls'
import { NO_OUTPUTS, type Producer } from './node'

/** Extends each token by a function's result. */
export class ComputeNode implements Producer {
  outputs = NO_OUTPUTS
  private readonly evaluate: Argument

  constructor(
    readonly memory: BetaMemory,
    call: Call,
  ) {
    this.evaluate = compileFunction(call, memory.place.rules)
  }

  run(): void {
    const { memory } = this
    for (let token = memory.take(), rest; token !== null; token = rest) {
      rest = unlink(token)
      const value = this.evaluate(token.up, token.row, memory)
      memory.spend(heft(value))
      const row = [value, null]
      token.note = row
      memory.store(token, 0)
      emit(this.outputs, token, row, null)
    }
  }

  replay(targets: readonly BetaMemory[]): void {
    for (const token of this.memory.tokens.members())
      emit(targets, token, token.note as Json[], null)
  }

  replayCost(): number {
    return this.memory.tokens.size
  }
}
