import type { Branch, Operand } from '../../compile/plan'
import { blankRow } from '../../language/row'
import { equal, mix } from '../../language/values'
import { forward, NO_OUTPUTS, type BetaMemory, type Input } from '../memory/beta-memory'
import type { Token, Wme } from '../memory/elements'
import { ancestor, read } from '../memory/operands'
import { wmesBehind } from '../memory/witnesses'
import { heft } from '../scheduling/effort'
import { Queue } from '../scheduling/queue'
import type { Node, Producer } from './node'

/** Ends one alternative: it passes each match to the OR as one row, of the shared variables. */
export class BranchEndNode implements Node {
  /** The OR's memory, which is built after its alternatives. */
  target: Input | null = null

  constructor(
    readonly memory: BetaMemory,
    private readonly branch: Branch,
  ) {}

  run(): void {
    const { memory } = this
    const { shared, distance } = this.branch
    for (let token = memory.take(); token !== null; token = memory.take()) {
      const row = blankRow(shared.length)
      for (let i = 0; i < shared.length; i++) row[i] = read(token, shared[i] as Operand)
      memory.spend(heft(row) + distance)
      this.target?.receive(token, ancestor(token, distance), row, null)
    }
  }
}

type Match = Token<'speaker'>

/**
 * Passes on the matches of all the alternatives. Where it merges them, those with the same owner
 * and row are twins, and one speaks for all.
 */
export class OrNode implements Producer {
  outputs = NO_OUTPUTS
  private readonly lostSpeakers = new Queue<Match>()

  constructor(
    readonly memory: BetaMemory<'speaker'>,
    private readonly merges: boolean,
  ) {
    if (!merges) return
    memory.whenRemoved((token): void => {
      if (token.state !== 'speaker') return
      this.lostSpeakers.push(token)
      memory.request()
    })
    memory.findWitnessesBy((speaker): Wme[] => {
      const wmes: Wme[] = []
      for (let twin = this.twinOf(speaker); twin !== null; twin = this.twinOf(speaker, twin.next))
        if (twin !== speaker) for (const wme of wmesBehind(twin, twin.up)) wmes.push(wme)
      return wmes
    })
  }

  run(): void {
    const { memory, lostSpeakers } = this
    for (let lost = lostSpeakers.pop(); lost !== null; lost = lostSpeakers.pop()) {
      const twin = this.twinOf(lost)
      if (twin !== null) this.speak(twin)
    }
    for (let token = memory.take(); token !== null; token = memory.take()) {
      token.hash = this.merges ? token.row.reduce<number>(mix, (token.up as Token).hash) : 0
      const isFirst = !this.merges || this.twinOf(token) === null
      memory.store(token, token.hash)
      if (isFirst) this.speak(token)
    }
  }

  replay(targets: readonly Input[]): void {
    for (const token of this.memory.tokens.members())
      if (token.state === 'speaker') forward(targets, token)
  }

  replayCost(): number {
    return this.memory.tokens.size
  }

  private speak(token: Match): void {
    token.state = 'speaker'
    forward(this.outputs, token)
  }

  private twinOf(
    token: Match,
    from = this.memory.tokens.first(token.hash, this.memory),
  ): Match | null {
    for (let other = from; other !== null; other = other.next) {
      this.memory.spend(heft(token.row))
      if (other.up === token.up && equal(other.row, token.row)) return other
    }
    return null
  }
}
