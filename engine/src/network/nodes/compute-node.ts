import type { Call } from '../../compile/plan'
import { singleRow, type Row } from '../../language/row'
import type { Json } from '../../language/values'
import { emit, NO_OUTPUTS, type BetaMemory, type Evaluate, type Input } from '../memory/beta-memory'
import { heft } from '../scheduling/effort'
import { compileFunction } from './calls'
import type { Producer } from './node'

/** Extends each token by a function's result. */
export class ComputeNode implements Producer {
  outputs = NO_OUTPUTS
  private readonly evaluate: Evaluate<Json>

  constructor(
    readonly memory: BetaMemory<Row>,
    call: Call,
  ) {
    this.evaluate = compileFunction(call, memory.place.rules)
  }

  run(): void {
    const { memory } = this
    for (let token = memory.take(); token !== null; token = memory.take()) {
      const value = this.evaluate(token.up, token.row, memory)
      memory.spend(heft(value))
      const row = (token.state = singleRow(value))
      memory.store(token, 0)
      emit(this.outputs, token, row, null)
    }
  }

  replay(targets: readonly Input[]): void {
    for (const token of this.memory.tokens.members()) emit(targets, token, token.state as Row, null)
  }

  replayCost(): number {
    return this.memory.tokens.size
  }
}
