import type { JoinPlan } from '../../compile/plan'
import { RightInput, type AlphaIndex } from '../memory/alpha-index'
import { emit, NO_OUTPUTS, type BetaMemory, type Input } from '../memory/beta-memory'
import type { Entry, Token, Wme } from '../memory/elements'
import { discard } from '../memory/removal'
import { HashJoin, type Partner } from './hash-join'
import type { Producer } from './node'

const IDLE_GRACE = 256

/** Extends each token by each fact that fits it. */
export class JoinNode implements Producer, Partner<never> {
  outputs = NO_OUTPUTS
  /** Left unlinking: while no fact could match, the parent sends no tokens. */
  leftLinked = false
  private readonly join: HashJoin<never>
  private readonly right: RightInput
  /** Tokens taken in since the alpha memory last held a fact. */
  private idleArrivals = 0

  constructor(
    readonly memory: BetaMemory,
    private readonly parent: Producer,
    plan: JoinPlan,
    private readonly index: AlphaIndex,
  ) {
    this.join = new HashJoin(plan, memory, index)
    this.right = new RightInput(memory, false)
    index.setLinked(this.right, true)
    if (!index.isEmpty()) memory.request()
  }

  run(): void {
    const { memory, join, index, outputs } = this
    // New facts meet only old tokens, and then new tokens meet all facts: each pair meets once.
    for (let fact = this.right.added.pop(); fact !== null; fact = this.right.added.pop()) {
      if (fact.index !== null && memory.tokens.size > 0) join.findTokens(fact, this, 1)
    }
    const idle = index.isEmpty()
    if (!idle && !this.leftLinked) this.linkLeft()
    if (!idle) this.idleArrivals = 0
    let token = memory.take()
    if (token !== null) index.wake()
    for (; token !== null; token = memory.take()) {
      join.admit(token, outputs)
      if (idle) this.idleArrivals++
    }
    // Linking again means a replay, so unlink only once staying linked has cost as much.
    if (this.idleArrivals > IDLE_GRACE + memory.tokens.size) this.considerUnlinking()
    index.setLinked(this.right, memory.tokens.size > 0 || !this.leftLinked)
  }

  meet(token: Token, fact: Entry<Wme>): void {
    emit(this.outputs, token, fact.row, fact.owner)
  }

  replay(targets: readonly Input[]): void {
    for (const token of this.memory.tokens.members()) this.join.extend(token, targets)
  }

  replayCost(): number {
    return this.memory.tokens.size
  }

  private linkLeft(): void {
    this.leftLinked = true
    this.parent.outputs = this.parent.outputs.concat(this.memory)
    this.parent.replay([this.memory])
  }

  private considerUnlinking(): void {
    if (this.idleArrivals <= this.parent.replayCost()) return
    this.parent.outputs = this.parent.outputs.filter((output) => output !== this.memory)
    for (const token of this.memory.tokens.members()) discard(token)
    this.leftLinked = false
    this.idleArrivals = 0
  }
}
