import type { Operand } from '../compile/plan'
import { HashTable, type Chained } from '../network/memory/hash-table'
import { agree, hashOf } from '../network/memory/operands'
import { GLANCE } from '../network/scheduling/effort'
import type { Match } from './activation'

/** Some matches that are alike. */
export interface Likeness extends Chained<Likeness> {
  /** The one that stands for them. */
  match: Match
  count: number
}

/** A multiset of matches, where those that agree on some operands are alike. */
export class MatchSet {
  private readonly table = new HashTable<Likeness>()

  constructor(private readonly operands: readonly Operand[]) {}

  add(match: Match): Likeness {
    const hash = hashOf(match, this.operands)
    let likeness = this.find(match, hash)
    if (likeness === null) {
      likeness = { hash, next: null, previous: null, match, count: 0 }
      this.table.add(likeness, null)
    }
    likeness.count++
    return likeness
  }

  find(match: Match, hash = hashOf(match, this.operands)): Likeness | null {
    for (let other = this.table.first(hash, match.memory); other !== null; other = other.next) {
      match.memory.spend(GLANCE)
      if (agree(other.match, match, this.operands)) return other
    }
    return null
  }

  remove(match: Match): void {
    const likeness = this.find(match)
    if (likeness !== null && --likeness.count === 0) this.table.remove(likeness)
  }
}
