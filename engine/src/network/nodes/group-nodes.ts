import type { GroupPlan, Operand } from '../../compile/plan'
import { RuleFailedError } from '../../language/errors'
import { singleRow, type Row } from '../../language/row'
import { equal, mix, type Json } from '../../language/values'
import { emit, NO_OUTPUTS, type BetaMemory, type Input } from '../memory/beta-memory'
import { DEAD, type Token, type Wme } from '../memory/elements'
import { ancestor, read, use } from '../memory/operands'
import { discard } from '../memory/removal'
import { wmesBehind } from '../memory/witnesses'
import { heft } from '../scheduling/effort'
import { Queue } from '../scheduling/queue'
import { accumulators, type Accumulator } from './accumulators'
import type { Producer } from './node'

/** Marks the child of an owner that starts its inner conditions. */
const INNER_ROW = singleRow(null)

export interface Group {
  size: number
  readonly accumulator: Accumulator
  /** What has been passed on, if anything. */
  row: Row | null
  changed: boolean
}

/** Takes in the tokens that own a group or an OR, and starts the inner conditions for each. */
export class GroupOpenNode implements Producer {
  outputs = NO_OUTPUTS
  private onOwner: ((owner: Token<Group>) => void) | null = null
  private owners = 0

  constructor(readonly memory: BetaMemory<Group>) {}

  whenOwned(onOwner: (owner: Token<Group>) => void): void {
    this.onOwner = onOwner
  }

  run(): void {
    for (let owner = this.memory.take(); owner !== null; owner = this.memory.take()) {
      // An OR tells the matches of one owner from those of another by this hash.
      this.memory.store(owner, mix(0, this.owners++))
      this.onOwner?.(owner)
      emit(this.outputs, owner, INNER_ROW, null)
    }
  }

  replay(targets: readonly Input[]): void {
    for (const owner of this.memory.tokens.members()) emit(targets, owner, INNER_ROW, null)
  }

  replayCost(): number {
    return this.memory.tokens.size
  }
}

/** Folds the matches of the inner conditions into their owner: NCC, EXISTS and the aggregates. */
export class GroupCloseNode implements Producer {
  outputs = NO_OUTPUTS
  private readonly member: Operand
  private readonly distance: number
  private readonly changed = new Queue<Token<Group>>()

  constructor(
    readonly memory: BetaMemory,
    private readonly open: GroupOpenNode,
    { mode, member, distance }: GroupPlan,
  ) {
    this.member = member
    this.distance = distance
    const createAccumulator = accumulators[mode]
    open.whenOwned((owner): void => {
      owner.state = { size: 0, accumulator: createAccumulator(), row: null, changed: false }
      this.touch(owner)
    })
    open.memory.findWitnessesBy((owner): Wme[] =>
      this.membersOf(owner).flatMap((token) => wmesBehind(token, owner)),
    )
    memory.whenRemoved((token): void => {
      const owner = ancestor(token, distance) as Token<Group>
      if (owner.phase === DEAD) return
      const group = this.touch(owner)
      group.size--
      group.accumulator.remove(read(token, member))
    })
  }

  run(): void {
    const { memory, changed } = this
    for (let token = memory.take(); token !== null; token = memory.take()) {
      const owner = ancestor(token, this.distance) as Token<Group>
      memory.spend(this.distance)
      const member = use(token, this.member)
      const group = this.touch(owner)
      try {
        group.accumulator.add(member)
      } catch (cause) {
        throw new RuleFailedError(memory.rule, {}, cause)
      }
      group.size++
    }
    for (let owner = changed.pop(); owner !== null; owner = changed.pop()) {
      if (owner.phase !== DEAD) this.show(owner)
    }
  }

  replay(targets: readonly Input[]): void {
    for (const owner of this.open.memory.tokens.members()) {
      const { row } = owner.state as Group
      if (row !== null) emit(targets, owner, row, null)
    }
  }

  replayCost(): number {
    return this.open.replayCost()
  }

  private touch(owner: Token<Group>): Group {
    const group = owner.state as Group
    if (!group.changed) {
      group.changed = true
      this.changed.push(owner)
      this.memory.request()
    }
    return group
  }

  private show(owner: Token<Group>): void {
    const group = owner.state as Group
    group.changed = false
    const outcome = group.accumulator.outcome(group.size, () =>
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
    group.row = outcome === undefined ? null : singleRow(outcome)
    if (group.row !== null) emit(this.outputs, owner, group.row, null)
  }

  private membersOf(owner: Token<Group>): Token[] {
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
