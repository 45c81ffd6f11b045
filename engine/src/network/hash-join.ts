import type { JoinPlan, ListTest, Operand } from '../compile/plan'
import { equal, includes, mix, type Json } from '../values'
import { distinctElements, type AlphaIndex } from './alpha-index'
import type { BetaMemory } from './beta-memory'
import { Entry, HashTable } from './hash-table'
import { Queue } from './queue'
import { hashOf, read, type Token } from './token'
import type { Wme } from './wme'

/** Finds the facts that fit a token, and the tokens that fit a fact, by hash on both sides. */
export class HashJoin {
  /** What the last search found. The caller drains them. */
  readonly wmes = new Queue<Wme>()
  readonly tokens = new Queue<Token>()
  /** Where the token holds the list, it is indexed under every element. */
  private readonly byElement = new HashTable<Entry<Token>>()
  private readonly columns: readonly number[]
  private readonly operands: readonly Operand[]
  private readonly tokenList: ListTest | null
  private readonly factList: ListTest | null
  private readonly otherLists: readonly ListTest[]

  constructor(
    { columns, operands, lists: [list, ...otherLists] }: JoinPlan,
    private readonly memory: BetaMemory,
    private readonly index: AlphaIndex,
  ) {
    this.columns = columns
    this.operands = operands
    this.tokenList = list?.side === 'token' ? list : null
    this.factList = list?.side === 'fact' ? list : null
    this.otherLists = otherLists
    if (this.tokenList === null) return
    memory.onRemove = (token): void => {
      for (let entry = token.note as Entry<Token> | null; entry !== null; entry = entry.sibling) {
        this.byElement.remove(entry)
      }
    }
  }

  /** Stores a token that has arrived, and finds its facts. */
  admit(token: Token): void {
    const { tokenList, factList } = this
    let hash = hashOf(token, this.operands)
    if (factList !== null) hash = mix(hash, read(token, factList.operand))
    this.memory.store(token, hash)
    if (tokenList === null) return this.probe(token, hash, null)
    let entry: Entry<Token> | null = null
    for (const element of distinctElements(read(token, tokenList.operand))) {
      this.memory.turn.spend()
      entry = new Entry<Token>(mix(hash, element), token, element, this.byElement, entry)
      this.byElement.add(entry)
      this.probe(token, entry.hash, element)
      token.note = entry
    }
  }

  findWmes(token: Token): void {
    if (this.tokenList === null) return this.probe(token, token.hash, null)
    for (let entry = token.note as Entry<Token> | null; entry !== null; entry = entry.sibling) {
      this.probe(token, entry.hash, entry.element)
    }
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

  private probe(token: Token, hash: number, element: Json): void {
    const { table, shared } = this.index
    if (table.size > 0) this.scan(table.chain(hash), token, hash, element)
    if (shared !== null) this.scan(shared.chain(hash), token, hash, element)
  }

  private scan(first: Entry<Wme> | null, token: Token, hash: number, element: Json): void {
    for (let fact = first; fact !== null; fact = fact.next) {
      if (fact.hash === hash && this.fits(token, element, fact)) this.wmes.push(fact.owner)
    }
  }

  private fits(token: Token, element: Json, fact: Entry<Wme>): boolean {
    const { columns, operands, tokenList, factList } = this
    const { row } = fact.owner
    this.memory.turn.spend()
    for (let i = 0; i < columns.length; i++) {
      if (!equal(row[columns[i] as number] as Json, read(token, operands[i] as Operand)))
        return false
    }
    if (tokenList !== null && !equal(row[tokenList.column] as Json, element)) return false
    if (factList !== null && !equal(fact.element, read(token, factList.operand))) return false
    for (const { side, column, operand } of this.otherLists) {
      const ours = read(token, operand)
      const theirs = row[column] as Json
      if (!(side === 'token' ? includes(ours, theirs) : includes(theirs, ours))) return false
    }
    return true
  }
}
