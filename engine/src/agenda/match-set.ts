import type { Operand } from '../compile/plan'
import { HashTable, type Chained } from '../network/memory/hash-table'
import { agree, hashOf } from '../network/memory/operands'
import { GLANCE } from '../network/scheduling/effort'
import type { Match } from './activation'

/** Some matches that are alike. */
export interface Likeness extends Chained<Likeness> {
  /** What others are compared with. It need not be a member still. */
  readonly sample: Match
  readonly members: Match[]
}

/** A multiset of matches, where those that agree on some operands are alike. */
export class MatchSet {
  private readonly table = new HashTable<Likeness>()

  constructor(private readonly operands: readonly Operand[]) {}

  add(match: Match): Likeness {
    const hash = hashOf(match, this.operands)
    const known = this.find(match, hash)
    known?.members.push(match)
    if (known !== null) return known
    const likeness = { hash, next: null, previous: null, sample: match, members: [match] }
    this.table.add(likeness, null)
    return likeness
  }

  find(match: Match, hash = hashOf(match, this.operands)): Likeness | null {
    for (let other = this.table.first(hash, match.memory); other !== null; other = other.next) {
      match.memory.spend(GLANCE)
      if (agree(other.sample, match, this.operands)) return other
    }
    return null
  }

  /** Removes one member that is like this match. */
  remove(match: Match): void {
    const likeness = this.find(match)
    likeness?.members.pop()
    if (likeness?.members.length === 0) this.table.remove(likeness)
  }
}
