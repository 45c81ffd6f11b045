import type { BetaMemory } from '../memory/beta-memory'
import type { Token } from '../memory/elements'
import type { Node } from './node'

/** The state of a match is its listener's to keep. */
export interface MatchListener {
  arrive(match: Token): void
  depart(match: Token): void
}

/** The end of a rule that acts or is a query: it keeps the complete matches. */
export class ProductionNode implements Node {
  constructor(
    readonly memory: BetaMemory<unknown>,
    private readonly listener: MatchListener,
  ) {
    memory.whenRemoved((match): void => listener.depart(match))
  }

  run(): void {
    const { memory } = this
    for (let match = memory.take(); match !== null; match = memory.take()) {
      memory.store(match, 0)
      this.listener.arrive(match)
    }
  }

  matches(): Token[] {
    return this.memory.tokens.members()
  }
}
