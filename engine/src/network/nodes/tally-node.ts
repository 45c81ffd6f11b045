import type { JoinPlan } from '../../compile/plan'
import type { Json } from '../../language/values'
import { RightInput, type AlphaIndex } from '../memory/alpha-index'
import { emit, forward, unlink, type BetaMemory } from '../memory/beta-memory'
import { HashJoin } from './hash-join'
import type { Entry } from '../memory/hash-table'
import { NO_OUTPUTS, type Producer } from './node'
import type { Queue } from '../scheduling/queue'
import { discardChildren, type Token } from '../memory/token'
import type { Wme } from '../memory/wme'

const NOTHING_SHOWN = -1

// The null gives every row the same kind of array, which V8 reads faster.
const countRow = (count: number): readonly Json[] => [count, null]
const SMALL_COUNTS = Array.from({ length: 16 }, (_, count) => countRow(count))

/** NOT, EXISTS or count over a single pattern: it counts the facts that fit each token. */
export class TallyNode implements Producer {
  outputs = NO_OUTPUTS
  private readonly join: HashJoin
  private readonly right: RightInput

  constructor(
    readonly memory: BetaMemory,
    private readonly mode: 'not' | 'exists' | 'count',
    plan: JoinPlan,
    private readonly index: AlphaIndex,
  ) {
    this.join = new HashJoin(plan, memory, index)
    this.right = new RightInput(memory, true)
    memory.witnesses = (token): Wme[] => (token.count === 0 ? [] : this.join.wmesOf(token))
  }

  run(): void {
    const { memory, join, index, right } = this
    const recounted = memory.scheduler.scratch
    const removed = right.removed as Queue<Entry<Wme>>
    // Both before any output, so one blocker taking another's place disturbs nothing.
    for (let fact; (fact = right.added.pop()) !== null;) join.findTokens(fact, recounted, 1)
    for (let fact; (fact = removed.pop()) !== null;) join.findTokens(fact, recounted, -1)
    for (let token; (token = recounted.pop()) !== null;) this.show(token)
    let token = memory.take()
    if (token !== null) index.wake()
    for (let rest; token !== null; token = rest) {
      rest = unlink(token)
      token.count = join.admit(token, null)
      this.show(token)
    }
    index.setLinked(right, memory.tokens.size > 0)
  }

  replay(targets: readonly BetaMemory[]): void {
    for (const token of this.memory.tokens.members()) this.send(targets, token)
  }

  replayCost(): number {
    return this.memory.tokens.size
  }

  private show(token: Token): void {
    const { mode } = this
    let shown = token.count
    if (mode !== 'count') shown = (shown === 0) === (mode === 'not') ? 0 : NOTHING_SHOWN
    if (shown === token.shown) return
    token.shown = shown
    if (token.firstChild !== null) discardChildren(token)
    this.send(this.outputs, token)
  }

  private send(targets: readonly BetaMemory[], token: Token): void {
    if (this.mode === 'count')
      emit(targets, token, SMALL_COUNTS[token.count] ?? countRow(token.count), null)
    else if (token.shown !== NOTHING_SHOWN) forward(targets, token)
  }
}
