import type { JoinPlan, ListTest, Operand } from '../../compile/plan'
import { GLANCE, heft, STEP } from '../scheduling/effort'
import { equal, includes, mix, type Json } from '../../language/values'
import { distinctElements, type AlphaIndex } from '../memory/alpha-index'
import { emit, type BetaMemory } from '../memory/beta-memory'
import { Entry, HashTable } from '../memory/hash-table'
import type { Queue } from '../scheduling/queue'
import { hashOf, use, type Token } from '../memory/token'
import type { Wme } from '../memory/wme'

/** Finds the facts that fit a token, and the tokens that fit a fact, by hash on both sides. */
export class HashJoin {
  /** Where the token holds the list, it is indexed under every element. */
  private readonly byElement: HashTable<Entry<Token>> | null = null

  constructor(
    private readonly plan: JoinPlan,
    private readonly memory: BetaMemory,
    private readonly index: AlphaIndex,
  ) {
    if (plan.tokenList === null) return
    const byElement = (this.byElement = new HashTable())
    memory.onRemove = (token): void => {
      for (let entry = token.note as Entry<Token> | null; entry !== null; entry = entry.sibling) {
        byElement.remove(entry)
      }
    }
  }

  /** Stores a token that has arrived, and counts its facts. `outputs` get a match for each. */
  admit(token: Token, outputs: readonly BetaMemory[] | null): number {
    const { plan, memory, byElement } = this
    const hash = hashOf(token, plan.hashedOperands)
    memory.store(token, hash)
    if (byElement === null) return this.probe(token, hash, null, outputs)
    const elements = distinctElements(use(token, (plan.tokenList as ListTest).operand))
    let entry: Entry<Token> | null = null
    let found = 0
    for (let i = 0; i < elements.length; i++) {
      const element = elements[i] as Json
      memory.spend(STEP)
      entry = new Entry<Token>(mix(hash, element), token, element, byElement, entry)
      byElement.add(entry)
      found += this.probe(token, entry.hash, element, outputs)
      token.note = entry
    }
    return found
  }

  /** Sends `outputs` a match for each fact that fits a token that is stored. */
  extend(token: Token, outputs: readonly BetaMemory[]): void {
    this.eachKey(token, (hash, element) => this.probe(token, hash, element, outputs))
  }

  /** The facts that fit a token that is stored. */
  wmesOf(token: Token): Wme[] {
    const wmes: Wme[] = []
    this.eachKey(token, (hash, element) => {
      for (const table of [this.index.table, this.index.shared]) {
        for (let fact = table?.chain(hash) ?? null; fact !== null; fact = fact.next) {
          if (fact.hash === hash && this.fits(token, element, fact)) wmes.push(fact.owner)
        }
      }
    })
    return wmes
  }

  /** Queues the tokens that fit a fact, and adds `change` to the count of each. */
  findTokens(fact: Entry<Wme>, found: Queue<Token>, change: number): void {
    const { hash } = fact
    const { memory } = this
    if (this.byElement === null) {
      for (let token = memory.tokens.chain(hash); token !== null; token = token.next) {
        if (token.hash !== hash) memory.spend(GLANCE)
        else if (this.fits(token, null, fact)) {
          token.count += change
          found.push(token)
        }
      }
      return
    }
    for (let entry = this.byElement.chain(hash); entry !== null; entry = entry.next) {
      if (entry.hash !== hash) memory.spend(GLANCE)
      else if (this.fits(entry.owner, entry.element, fact)) {
        entry.owner.count += change
        found.push(entry.owner)
      }
    }
  }

  private eachKey(token: Token, visit: (hash: number, element: Json) => void): void {
    if (this.byElement === null) visit(token.hash, null)
    for (let entry = token.note as Entry<Token> | null; entry !== null; entry = entry.sibling) {
      visit(entry.hash, entry.element)
    }
  }

  private probe(
    token: Token,
    hash: number,
    element: Json,
    outputs: readonly BetaMemory[] | null,
  ): number {
    const { table, shared } = this.index
    const own = table.size > 0 ? this.scan(table.chain(hash), token, hash, element, outputs) : 0
    return shared === null
      ? own
      : own + this.scan(shared.chain(hash), token, hash, element, outputs)
  }

  private scan(
    first: Entry<Wme> | null,
    token: Token,
    hash: number,
    element: Json,
    outputs: readonly BetaMemory[] | null,
  ): number {
    let found = 0
    for (let fact = first; fact !== null; fact = fact.next) {
      if (fact.hash !== hash) this.memory.spend(GLANCE)
      else if (this.fits(token, element, fact)) {
        found++
        if (outputs !== null) emit(outputs, token, fact.owner.row, fact.owner)
      }
    }
    return found
  }

  private fits(token: Token, element: Json, fact: Entry<Wme>): boolean {
    const { columns, operands, tokenList, factList, otherLists } = this.plan
    const { row } = fact.owner
    this.memory.spend(STEP)
    for (let i = 0; i < columns.length; i++) {
      if (!equal(row[columns[i] as number] as Json, use(token, operands[i] as Operand)))
        return false
    }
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
