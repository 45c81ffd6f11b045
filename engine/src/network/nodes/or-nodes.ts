import type { Branch } from '../../compile/plan'
import { GLANCE, heft } from '../scheduling/effort'
import { equal, mix, type Json } from '../../language/values'
import { forward, unlink, type BetaMemory } from '../memory/beta-memory'
import { NO_OUTPUTS, type Node, type Producer } from './node'
import { Queue } from '../scheduling/queue'
import { ancestor, HELD, read, type Token } from '../memory/token'
import { wmesBehind } from '../memory/witnesses'
import type { Wme } from '../memory/wme'

/** Ends one alternative: it passes each match to the OR as one row, of the shared variables. */
export class BranchEndNode implements Node {
  held = 0
  /** The OR's memory, which is built after its alternatives. */
  target: BetaMemory | null = null

  constructor(
    readonly memory: BetaMemory,
    private readonly branch: Branch,
  ) {
    memory.onRemove = (): void => void this.held--
  }

  run(): void {
    const { memory } = this
    const { shared, distance } = this.branch
    for (let token = memory.take(), rest; token !== null; token = rest) {
      rest = unlink(token)
      token.state = HELD
      this.held++
      const row: Json[] = [null]
      for (let i = 0; i < shared.length; i++) row[i] = read(token, shared[i] as Branch['shared'][0])
      memory.spend(heft(row) + distance)
      this.target?.receive(token, ancestor(token, distance), row, null)
    }
  }
}

const SILENT = 0
const SPEAKING = 1

/**
 * Passes on the matches of all the alternatives. Where it merges them, those with the same owner
 * and row are twins, and one speaks for all.
 */
export class OrNode implements Producer {
  outputs = NO_OUTPUTS
  private readonly lostSpeakers = new Queue<Token>()

  constructor(
    readonly memory: BetaMemory,
    private readonly merges: boolean,
  ) {
    if (!merges) return
    memory.onRemove = (token): void => {
      if (token.count === SILENT) return
      this.lostSpeakers.push(token)
      memory.request()
    }
    memory.witnesses = (speaker): Wme[] => {
      const wmes: Wme[] = []
      for (let twin = this.twinOf(speaker); twin !== null; twin = this.twinOf(speaker, twin.next))
        if (twin !== speaker) wmes.push(...wmesBehind(twin, twin.up))
      return wmes
    }
  }

  run(): void {
    const { memory, lostSpeakers } = this
    for (let lost = lostSpeakers.pop(); lost !== null; lost = lostSpeakers.pop()) {
      const twin = this.twinOf(lost)
      if (twin !== null) this.speak(twin)
    }
    for (let token = memory.take(), rest; token !== null; token = rest) {
      rest = unlink(token)
      token.hash = this.merges ? token.row.reduce<number>(mix, (token.up as Token).hash) : 0
      const isFirst = !this.merges || this.twinOf(token) === null
      memory.store(token, token.hash)
      if (isFirst) this.speak(token)
    }
  }

  replay(targets: readonly BetaMemory[]): void {
    for (const token of this.memory.tokens.members())
      if (token.count === SPEAKING) forward(targets, token)
  }

  replayCost(): number {
    return this.memory.tokens.size
  }

  private speak(token: Token): void {
    token.count = SPEAKING
    forward(this.outputs, token)
  }

  private twinOf(token: Token, from = this.memory.tokens.chain(token.hash)): Token | null {
    for (let other = from; other !== null; other = other.next) {
      this.memory.spend(GLANCE)
      if (other.hash === token.hash && other.up === token.up && equal(other.row, token.row))
        return other
    }
    return null
  }
}
