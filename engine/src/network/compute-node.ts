import type { Call } from '../compile/plan'
import { heft } from '../effort'
import { RuleFailedError } from '../errors'
import { frozenCopy, show, type Json } from '../values'
import { emit, unlink, type BetaMemory } from './beta-memory'
import { compileCall, type Evaluate } from './calls'
import { NO_OUTPUTS, type Producer } from './node'
import { readAll } from './token'

/** Extends each token by a function's result. */
export class ComputeNode implements Producer {
  outputs = NO_OUTPUTS
  private readonly evaluate: Evaluate

  constructor(
    readonly memory: BetaMemory,
    private readonly call: Call,
  ) {
    this.evaluate = compileCall(call, memory.place.rules)
  }

  run(): void {
    const { memory } = this
    for (let token = memory.take(), rest; token !== null; token = rest) {
      rest = unlink(token)
      const returned = this.evaluate(token.up, token.row, memory)
      const value = frozenCopy(returned)
      if (value === undefined) {
        const { name, args } = this.call
        const problem = `"${name}" returned ${show(returned)}, which a fact cannot hold.`
        throw new RuleFailedError(memory.rule, { [name]: readAll(token, args) }, problem)
      }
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
