import type { JoinPlan } from '../../compile/plan'
import { RightInput, type AlphaIndex } from '../memory/alpha-index'
import { emit, unlink, type BetaMemory } from '../memory/beta-memory'
import { HashJoin } from './hash-join'
import { NO_OUTPUTS, type Producer } from './node'
import { discard } from '../memory/token'

const IDLE_GRACE = 256

/** Extends each token by each fact that fits it. */
export class JoinNode implements Producer {
  outputs = NO_OUTPUTS
  /** Left unlinking: while no fact could match, the parent sends no tokens. */
  leftLinked = false
  private readonly join: HashJoin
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
    const found = memory.scheduler.scratch
    // New facts meet only old tokens, and then new tokens meet all facts: each pair meets once.
    for (let fact = this.right.added.pop(); fact !== null; fact = this.right.added.pop()) {
      if (fact.removed || memory.tokens.size === 0) continue
      join.findTokens(fact, found, 0)
      for (let token = found.pop(); token !== null; token = found.pop()) {
        emit(outputs, token, fact.owner.row, fact.owner)
      }
    }
    const idle = index.isEmpty()
    if (!idle && !this.leftLinked) this.linkLeft()
    if (!idle) this.idleArrivals = 0
    let token = memory.take()
    if (token !== null) index.wake()
    for (let rest; token !== null; token = rest) {
      rest = unlink(token)
      join.admit(token, outputs)
      if (idle) this.idleArrivals++
    }
    // Linking again means a replay, so unlink only once staying linked has cost as much.
    if (this.idleArrivals > IDLE_GRACE + memory.tokens.size) this.considerUnlinking()
    index.setLinked(this.right, memory.tokens.size > 0 || !this.leftLinked)
  }

  replay(targets: readonly BetaMemory[]): void {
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
