import type { JoinPlan, ListTest, Operand } from '../compile/plan'
import { equal, includes, mix, type Json } from '../values'
import { distinctElements, type AlphaIndex } from './alpha-index'
import { emit, type BetaMemory } from './beta-memory'
import { Entry, HashTable } from './hash-table'
import { Queue } from './queue'
import { hashOf, read, type Token } from './token'
import type { Wme } from './wme'

/** Finds the facts that fit a token, and the tokens that fit a fact, by hash on both sides. */
export class HashJoin {
  /** What `findTokens` found. The caller drains it. */
  readonly tokens = new Queue<Token>()
  /** Where the token holds the list, it is indexed under every element. */
  private readonly byElement = new HashTable<Entry<Token>>()
  private readonly columns: readonly number[]
  private readonly operands: readonly Operand[]
  private readonly hashedOperands: readonly Operand[]
  private readonly tokenList: ListTest | null
  private readonly factList: ListTest | null
  private readonly otherLists: readonly ListTest[]

  constructor(
    { columns, operands, hashed, indexedList: list, lists }: JoinPlan,
    private readonly memory: BetaMemory,
    private readonly index: AlphaIndex,
  ) {
    this.columns = columns
    this.operands = operands
    this.hashedOperands = operands.slice(0, hashed)
    this.tokenList = list?.side === 'token' ? list : null
    this.factList = list?.side === 'fact' ? list : null
    this.otherLists = list === null ? lists : lists.slice(1)
    if (this.tokenList === null) return
    memory.onRemove = (token): void => {
      for (let entry = token.note as Entry<Token> | null; entry !== null; entry = entry.sibling) {
        this.byElement.remove(entry)
      }
    }
  }

  /** Stores a token that has arrived, and counts its facts. `outputs` get a match for each. */
  admit(token: Token, outputs: readonly BetaMemory[] | null): number {
    const { tokenList, factList } = this
    let hash = hashOf(token, this.hashedOperands)
    if (factList !== null) hash = mix(hash, read(token, factList.operand))
    this.memory.store(token, hash)
    if (tokenList === null) return this.probe(token, hash, null, outputs)
    const elements = distinctElements(read(token, tokenList.operand))
    let entry: Entry<Token> | null = null
    let found = 0
    for (let i = 0; i < elements.length; i++) {
      const element = elements[i] as Json
      this.memory.turn.spend()
      entry = new Entry<Token>(mix(hash, element), token, element, this.byElement, entry)
      this.byElement.add(entry)
      found += this.probe(token, entry.hash, element, outputs)
      token.note = entry
    }
    return found
  }

  /** The facts that fit a token that is stored. */
  wmesOf(token: Token): Wme[] {
    const wmes: Wme[] = []
    const gather = (hash: number, element: Json): void => {
      for (const table of [this.index.table, this.index.shared]) {
        for (let fact = table?.chain(hash) ?? null; fact !== null; fact = fact.next) {
          if (fact.hash === hash && this.fits(token, element, fact)) wmes.push(fact.owner)
        }
      }
    }
    if (this.tokenList === null) gather(token.hash, null)
    else {
      for (let entry = token.note as Entry<Token> | null; entry !== null; entry = entry.sibling) {
        gather(entry.hash, entry.element)
      }
    }
    return wmes
  }

  findTokens(fact: Entry<Wme>): void {
    const { hash } = fact
    if (this.tokenList === null) {
      for (let token = this.memory.tokens.chain(hash); token !== null; token = token.next) {
        if (token.hash === hash && this.fits(token, null, fact)) this.tokens.push(token)
      }
      return
    }
    for (let entry = this.byElement.chain(hash); entry !== null; entry = entry.next) {
      if (entry.hash !== hash) continue
      if (this.fits(entry.owner, entry.element, fact)) this.tokens.push(entry.owner)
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
      if (fact.hash !== hash || !this.fits(token, element, fact)) continue
      found++
      if (outputs !== null) emit(outputs, token, fact.owner.row, fact.owner)
    }
    return found
  }

  private fits(token: Token, element: Json, fact: Entry<Wme>): boolean {
    const { columns, operands, tokenList, factList, otherLists } = this
    const { row } = fact.owner
    this.memory.turn.spend()
    for (let i = 0; i < columns.length; i++) {
      if (!equal(row[columns[i] as number] as Json, read(token, operands[i] as Operand)))
        return false
    }
    if (tokenList !== null && !equal(row[tokenList.column] as Json, element)) return false
    if (factList !== null && !equal(fact.element, read(token, factList.operand))) return false
    for (let i = 0; i < otherLists.length; i++) {
      const { side, column, operand } = otherLists[i] as ListTest
      const ours = read(token, operand)
      const theirs = row[column] as Json
      if (!(side === 'token' ? includes(ours, theirs) : includes(theirs, ours))) return false
    }
    return true
  }
}
