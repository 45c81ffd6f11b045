import type { JoinPlan } from '../compile/plan'
import type { Json } from '../values'
import { RightInput, type AlphaIndex } from './alpha-index'
import { emit, unlink, type BetaMemory } from './beta-memory'
import { HashJoin } from './hash-join'
import type { Entry } from './hash-table'
import { NO_ROW, type Producer } from './node'
import { Queue } from './queue'
import type { Turn } from './scheduler'
import { discardChildren, type Token } from './token'
import type { Wme } from './wme'

const NOTHING_SHOWN = -1

/** NOT, EXISTS or count over a single pattern: it counts the facts that fit each token. */
export class TallyNode implements Producer {
  readonly turn: Turn
  readonly outputs: BetaMemory[] = []
  private readonly join: HashJoin
  private readonly right: RightInput
  private readonly recounted = new Queue<Token>()

  constructor(
    readonly memory: BetaMemory,
    private readonly mode: 'not' | 'exists' | 'count',
    plan: JoinPlan,
    private readonly index: AlphaIndex,
  ) {
    this.turn = memory.turn
    this.join = new HashJoin(plan, memory, index)
    this.right = new RightInput(this.turn, true)
    memory.witnesses = (token): Wme[] => this.join.wmesOf(token)
  }

  run(): void {
    const { memory, join, recounted } = this
    // Both before any output, so one blocker taking another's place disturbs nothing.
    this.recount(this.right.added, 1)
    this.recount(this.right.removed as Queue<Entry<Wme>>, -1)
    for (let token = recounted.pop(); token !== null; token = recounted.pop()) this.show(token)
    for (let token = memory.take(), rest; token !== null; token = rest) {
      rest = unlink(token)
      token.count = join.admit(token, null)
      this.show(token)
    }
    this.index.setLinked(this.right, memory.tokens.size > 0)
  }

  replay(target: BetaMemory): void {
    for (const token of this.memory.tokens.members()) {
      if (token.shown !== NOTHING_SHOWN) target.receive(token, this.rowFor(token), null)
    }
  }

  replayCost(): number {
    return this.memory.tokens.size
  }

  private recount(facts: Queue<Entry<Wme>>, change: number): void {
    const { tokens } = this.join
    for (let fact = facts.pop(); fact !== null; fact = facts.pop()) {
      this.join.findTokens(fact)
      for (let token = tokens.pop(); token !== null; token = tokens.pop()) {
        token.count += change
        this.recounted.push(token)
      }
    }
  }

  private show(token: Token): void {
    const { mode } = this
    let shown = token.count
    if (mode !== 'count') shown = (shown === 0) === (mode === 'not') ? 0 : NOTHING_SHOWN
    if (shown === token.shown) return
    token.shown = shown
    discardChildren(token)
    if (shown !== NOTHING_SHOWN) emit(this.outputs, token, this.rowFor(token), null)
  }

  private rowFor(token: Token): readonly Json[] {
    // The null gives every row the same kind of array, which V8 reads faster.
    return this.mode === 'count' ? [token.count, null] : NO_ROW
  }
}
