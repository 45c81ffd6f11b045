import type { JoinPlan, ListTest, Operand } from '../../compile/plan'
import { distinctElements, equal, includes, mix, type Json } from '../../language/values'
import type { AlphaIndex } from '../memory/alpha-index'
import { emit, type BetaMemory, type Input } from '../memory/beta-memory'
import { Entry, type Token, type Wme } from '../memory/elements'
import { HashTable } from '../memory/hash-table'
import { hashOf, read, use } from '../memory/operands'
import { heft, STEP } from '../scheduling/effort'

/** Hears of each token that fits a fact that has come (1) or gone (-1). */
export interface Partner<State> {
  meet(token: Token<State>, fact: Entry<Wme>, change: 1 | -1): void
}

/** Finds the facts that fit a token, and the tokens that fit a fact, by hash on both sides. */
export class HashJoin<State> {
  /** Where the token holds the list, it is indexed under every element. */
  private readonly byElement: HashTable<Entry<Token>> | null
  private readonly hasLists: boolean

  constructor(
    private readonly plan: JoinPlan,
    private readonly memory: BetaMemory<State>,
    private readonly index: AlphaIndex,
  ) {
    this.byElement = plan.tokenList === null ? null : new HashTable()
    this.hasLists = (plan.tokenList ?? plan.factList ?? plan.otherLists[0]) !== undefined
  }

  /** Stores a token that has arrived, and counts its facts. `outputs` get a match for each. */
  admit(token: Token<State>, outputs: readonly Input[]): number {
    const { plan, memory, byElement } = this
    const hash = hashOf(token, plan.hashedOperands)
    memory.store(token, hash)
    if (byElement === null) return this.probe(token, hash, null, outputs)
    const elements = distinctElements(use(token, (plan.tokenList as ListTest).operand))
    let found = 0
    for (let i = 0; i < elements.length; i++) {
      const element = elements[i] as Json
      memory.spend(STEP)
      const entry = new Entry<Token>(
        token,
        token.row,
        mix(hash, element),
        element,
        byElement,
        token.entries,
      )
      byElement.add(entry, memory)
      token.entries = entry
      found += this.probe(token, entry.hash, element, outputs)
    }
    return found
  }

  /** Sends `outputs` a match for each fact that fits a token that is stored. */
  extend(token: Token, outputs: readonly Input[]): void {
    if (this.byElement === null) this.probe(token, token.hash, null, outputs)
    for (let entry = token.entries; entry !== null; entry = entry.sibling)
      this.probe(token, entry.hash, entry.element, outputs)
  }

  /** The facts that fit a token that is stored. */
  wmesOf(token: Token): Wme[] {
    const wmes: Wme[] = []
    this.extend(token, [{ receive: (_parent, _up, _row, wme): void => void wmes.push(wme as Wme) }])
    return wmes
  }

  findTokens(fact: Entry<Wme>, partner: Partner<State>, change: 1 | -1): void {
    const { memory, byElement } = this
    if (byElement === null) {
      for (let token = memory.tokens.first(fact.hash, memory); token !== null; token = token.next)
        if (this.fits(token, null, fact)) partner.meet(token, fact, change)
      return
    }
    for (let entry = byElement.first(fact.hash, memory); entry !== null; entry = entry.next)
      if (this.fits(entry.owner, entry.element, fact))
        partner.meet(entry.owner as Token<State>, fact, change)
  }

  private probe(token: Token, hash: number, element: Json, outputs: readonly Input[]): number {
    const { table, shared } = this.index
    const own = this.scan(table.first(hash, this.memory), token, element, outputs)
    return shared === null
      ? own
      : own + this.scan(shared.first(hash, this.memory), token, element, outputs)
  }

  private scan(
    first: Entry<Wme> | null,
    token: Token,
    element: Json,
    outputs: readonly Input[],
  ): number {
    let found = 0
    for (let fact = first; fact !== null; fact = fact.next) {
      if (!this.fits(token, element, fact)) continue
      found++
      emit(outputs, token, fact.row, fact.owner)
    }
    return found
  }

  private fits(token: Token, element: Json, fact: Entry<Wme>): boolean {
    const { columns, operands } = this.plan
    const { row } = fact
    let units = STEP
    let agrees = true
    for (let i = 0; agrees && i < columns.length; i++) {
      const operand = operands[i] as Operand
      const value = read(token, operand)
      units += heft(value) + operand.up
      agrees = equal(row[columns[i] as number] as Json, value)
    }
    this.memory.spend(units)
    return agrees && (!this.hasLists || this.fitsLists(token, element, fact))
  }

  private fitsLists(token: Token, element: Json, fact: Entry<Wme>): boolean {
    const { tokenList, factList, otherLists } = this.plan
    const { row } = fact
    if (tokenList !== null) {
      this.memory.spend(heft(element))
      if (!equal(row[tokenList.column] as Json, element)) return false
    }
    if (factList !== null && !equal(fact.element, use(token, factList.operand))) return false
    for (let i = 0; i < otherLists.length; i++) {
      const { side, column, operand } = otherLists[i] as ListTest
      const ours = use(token, operand)
      const theirs = row[column] as Json
      this.memory.spend(heft(theirs))
      if (!(side === 'token' ? includes(ours, theirs) : includes(theirs, ours))) return false
    }
    return true
  }
}
