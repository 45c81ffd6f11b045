import type { GroupPlan, Operand } from '../../compile/plan'
import { heft } from '../scheduling/effort'
import { RuleFailedError } from '../../language/errors'
import { equal, mix, type Json } from '../../language/values'
import { accumulators, type Accumulator } from './accumulators'
import { emit, unlink, type BetaMemory } from '../memory/beta-memory'
import { NO_OUTPUTS, type Producer } from './node'
import { Queue } from '../scheduling/queue'
import { ancestor, DEAD, discard, HELD, read, use, type Token } from '../memory/token'
import { wmesBehind } from '../memory/witnesses'
import type { Wme } from '../memory/wme'

/** Marks the child of an owner that starts its inner conditions. */
const INNER_ROW: readonly Json[] = [null]

interface Group {
  readonly accumulator: Accumulator
  /** What has been passed on, if anything. */
  row: readonly Json[] | null
  changed: boolean
}

/** Takes in the tokens that own a group or an OR, and starts the inner conditions for each. */
export class GroupOpenNode implements Producer {
  outputs = NO_OUTPUTS
  onOwner: (owner: Token) => void = () => undefined
  private owners = 0

  constructor(readonly memory: BetaMemory) {}

  run(): void {
    for (let owner = this.memory.take(), rest; owner !== null; owner = rest) {
      rest = unlink(owner)
      // An OR tells the matches of one owner from those of another by this hash.
      this.memory.store(owner, mix(0, this.owners++))
      this.onOwner(owner)
      emit(this.outputs, owner, INNER_ROW, null)
    }
  }

  replay(targets: readonly BetaMemory[]): void {
    for (const owner of this.memory.tokens.members()) emit(targets, owner, INNER_ROW, null)
  }

  replayCost(): number {
    return this.memory.tokens.size
  }
}

/** Folds the matches of the inner conditions into their owner: NCC, EXISTS and the aggregates. */
export class GroupCloseNode implements Producer {
  outputs = NO_OUTPUTS
  held = 0
  private readonly member: Operand
  private readonly distance: number
  private readonly changed = new Queue<Token>()

  constructor(
    readonly memory: BetaMemory,
    private readonly open: GroupOpenNode,
    { mode, member, distance }: GroupPlan,
  ) {
    this.member = member
    this.distance = distance
    const createAccumulator = accumulators[mode]
    open.onOwner = (owner): void => {
      owner.note = { accumulator: createAccumulator(), row: null, changed: false } satisfies Group
      this.touch(owner)
    }
    open.memory.witnesses = (owner): Wme[] =>
      this.membersOf(owner).flatMap((token) => wmesBehind(token, owner))
    memory.onRemove = (token): void => {
      this.held--
      const owner = ancestor(token, distance)
      if (owner.state === DEAD) return
      owner.count--
      this.touch(owner).accumulator.remove(read(token, member))
    }
  }

  run(): void {
    const { memory, changed } = this
    for (let token = memory.take(), rest; token !== null; token = rest) {
      rest = unlink(token)
      const owner = ancestor(token, this.distance)
      memory.spend(this.distance)
      const member = use(token, this.member)
      try {
        this.touch(owner).accumulator.add(member)
      } catch (cause) {
        throw new RuleFailedError(memory.rule, {}, cause)
      }
      token.state = HELD
      owner.count++
      this.held++
    }
    for (let owner = changed.pop(); owner !== null; owner = changed.pop()) {
      if (owner.state !== DEAD) this.show(owner)
    }
  }

  replay(targets: readonly BetaMemory[]): void {
    for (const owner of this.open.memory.tokens.members()) {
      const { row } = owner.note as Group
      if (row !== null) emit(targets, owner, row, null)
    }
  }

  replayCost(): number {
    return this.open.replayCost()
  }

  private touch(owner: Token): Group {
    const group = owner.note as Group
    if (!group.changed) {
      group.changed = true
      this.changed.push(owner)
      this.memory.request()
    }
    return group
  }

  private show(owner: Token): void {
    const group = owner.note as Group
    group.changed = false
    const outcome = group.accumulator.outcome(owner.count, () =>
      this.membersOf(owner).map((token) => use(token, this.member)),
    )
    this.memory.spend(heft(outcome ?? null))
    if (group.row !== null) {
      if (outcome !== undefined && equal(outcome, group.row[0] as Json)) return
      for (let child = owner.firstChild; child !== null;) {
        const following: Token | null = child.nextSibling
        if (child.row !== INNER_ROW) discard(child)
        child = following
      }
    }
    group.row = outcome === undefined ? null : [outcome, null]
    if (group.row !== null) emit(this.outputs, owner, group.row, null)
  }

  private membersOf(owner: Token): Token[] {
    const members: Token[] = []
    const visit = (token: Token): void => {
      if (token.memory === this.memory) members.push(token)
      for (let child = token.firstChild; child !== null; child = child.nextSibling) visit(child)
    }
    for (let child = owner.firstChild; child !== null; child = child.nextSibling) {
      if (child.row === INNER_ROW) visit(child)
    }
    return members
  }
}
