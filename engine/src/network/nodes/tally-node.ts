import type { JoinPlan } from '../../compile/plan'
import { singleRow } from '../../language/row'
import { RightInput, type AlphaIndex } from '../memory/alpha-index'
import { emit, forward, NO_OUTPUTS, type BetaMemory, type Input } from '../memory/beta-memory'
import type { Entry, Token, Wme } from '../memory/elements'
import { discardChildren } from '../memory/removal'
import { Queue } from '../scheduling/queue'
import { HashJoin, type Partner } from './hash-join'
import type { Producer } from './node'

const SMALL_COUNTS = Array.from({ length: 16 }, (_, count) => singleRow(count))

interface Recount {
  readonly token: Token<number>
  readonly before: number
}

/**
 * NOT, EXISTS or count over a single pattern. A token's state is the number of facts that fit it,
 * and while it is being recounted the complement `~count`, so that it is queued only once.
 */
export class TallyNode implements Producer, Partner<number> {
  outputs = NO_OUTPUTS
  private readonly join: HashJoin<number>
  private readonly right: RightInput
  private readonly recounts = new Queue<Recount>()

  constructor(
    readonly memory: BetaMemory<number>,
    private readonly mode: 'not' | 'exists' | 'count',
    plan: JoinPlan,
    private readonly index: AlphaIndex,
  ) {
    this.join = new HashJoin(plan, memory, index)
    this.right = new RightInput(memory, true)
    memory.findWitnessesBy((token): Wme[] => (token.state === 0 ? [] : this.join.wmesOf(token)))
  }

  run(): void {
    const { memory, join, index, right, recounts } = this
    const removed = right.removed as Queue<Entry<Wme>>
    // Both before any output, so one blocker taking another's place disturbs nothing.
    for (let fact; (fact = right.added.pop()) !== null;) join.findTokens(fact, this, 1)
    for (let fact; (fact = removed.pop()) !== null;) join.findTokens(fact, this, -1)
    for (let recount; (recount = recounts.pop()) !== null;) this.finish(recount)
    let token = memory.take()
    if (token !== null) index.wake()
    for (; token !== null; token = memory.take()) {
      token.state = join.admit(token, NO_OUTPUTS)
      this.send(this.outputs, token)
    }
    index.setLinked(right, memory.tokens.size > 0)
  }

  meet(token: Token<number>, _fact: Entry<Wme>, change: number): void {
    const state = token.state as number
    if (state >= 0) this.recounts.push({ token, before: state })
    token.state = ~((state >= 0 ? state : ~state) + change)
  }

  replay(targets: readonly Input[]): void {
    for (const token of this.memory.tokens.members()) this.send(targets, token)
  }

  replayCost(): number {
    return this.memory.tokens.size
  }

  private finish({ token, before }: Recount): void {
    const count = (token.state = ~(token.state as number))
    if (this.mode === 'count' ? count === before : count > 0 === before > 0) return
    discardChildren(token)
    this.send(this.outputs, token)
  }

  private send(targets: readonly Input[], token: Token<number>): void {
    const count = token.state as number
    if (this.mode === 'count') emit(targets, token, SMALL_COUNTS[count] ?? singleRow(count), null)
    else if (count > 0 === (this.mode === 'exists')) forward(targets, token)
  }
}
