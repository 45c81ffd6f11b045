import type { Call } from '../compile/plan'
import { RuleFailedError } from '../errors'
import { frozenCopy, show, type Json } from '../values'
import { emit, unlink, type BetaMemory } from './beta-memory'
import { compileCall, type Evaluate } from './calls'
import type { Producer } from './node'
import type { Turn } from './scheduler'
import { readAll } from './token'

/** Extends each token by a function's result. */
export class ComputeNode implements Producer {
  readonly turn: Turn
  readonly outputs: BetaMemory[] = []
  private readonly evaluate: Evaluate

  constructor(
    readonly memory: BetaMemory,
    private readonly call: Call,
  ) {
    this.turn = memory.turn
    this.evaluate = compileCall(call, this.turn.rules)
  }

  run(): void {
    const { memory } = this
    for (let token = memory.take(), rest; token !== null; token = rest) {
      rest = unlink(token)
      const returned = this.evaluate(token.parent, token.row)
      const value = frozenCopy(returned)
      if (value === undefined) {
        const { name, args } = this.call
        const problem = `"${name}" returned ${show(returned)}, which a fact cannot hold.`
        throw new RuleFailedError(
          this.turn.rules[0] ?? '',
          { [name]: readAll(token, args) },
          problem,
        )
      }
      const row = [value, null]
      token.note = row
      memory.store(token, 0)
      emit(this.outputs, token, row, null)
    }
  }

  replay(target: BetaMemory): void {
    for (const token of this.memory.tokens.members())
      target.receive(token, token.note as Json[], null)
  }

  replayCost(): number {
    return this.memory.tokens.size
  }
}
