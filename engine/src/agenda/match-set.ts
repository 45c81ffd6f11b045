import type { Operand } from '../compile/plan'
import { GLANCE } from '../network/scheduling/effort'
import { HashTable, type Chained } from '../network/memory/hash-table'
import { agree, hashOf, type Token } from '../network/memory/token'

interface Member extends Chained<Member> {
  readonly match: Token
  count: number
}

/** A multiset of matches, where those that agree on some operands are the same. */
export class MatchSet {
  private readonly table = new HashTable<Member>()

  constructor(private readonly operands: readonly Operand[]) {}

  add(match: Token): void {
    const hash = hashOf(match, this.operands)
    const member = this.member(match, hash)
    if (member !== null) member.count++
    else this.table.add({ hash, next: null, previous: null, match, count: 1 })
  }

  /** The first match added that is the same as this one. */
  find(match: Token): Token | null {
    return this.member(match, hashOf(match, this.operands))?.match ?? null
  }

  remove(match: Token): void {
    const member = this.member(match, hashOf(match, this.operands))
    if (member !== null && --member.count === 0) this.table.remove(member)
  }

  private member(match: Token, hash: number): Member | null {
    for (let member = this.table.chain(hash); member !== null; member = member.next) {
      match.memory.spend(GLANCE)
      if (member.hash === hash && agree(member.match, match, this.operands)) return member
    }
    return null
  }
}
