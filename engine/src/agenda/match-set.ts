import type { Operand } from '../compile/plan'
import { HashTable, type Chained } from '../network/memory/hash-table'
import { agree, hashOf } from '../network/memory/operands'
import { GLANCE } from '../network/scheduling/effort'
import type { Match } from './activation'

/** The newest of some matches that are alike, over a stack of the others. */
interface Member extends Chained<Member> {
  match: Match
  older: Match[] | null
}

/** A multiset of matches, where those that agree on some operands are alike. */
export class MatchSet {
  private readonly table = new HashTable<Member>()

  constructor(private readonly operands: readonly Operand[]) {}

  add(match: Match): void {
    const hash = hashOf(match, this.operands)
    const member = this.find(match, hash)
    if (member === null) {
      this.table.add({ hash, next: null, previous: null, match, older: null }, null)
      return
    }
    member.older ??= []
    member.older.push(member.match)
    member.match = match
  }

  has(match: Match): boolean {
    return this.find(match) !== null
  }

  /** Removes and gives the newest member that is like this match. */
  take(match: Match): Match | null {
    const member = this.find(match)
    if (member === null) return null
    const taken = member.match
    const older = member.older?.pop()
    if (older === undefined) this.table.remove(member)
    else member.match = older
    return taken
  }

  members(): Match[] {
    const matches: Match[] = []
    for (const { match, older } of this.table.members()) {
      matches.push(match)
      if (older !== null) for (const other of older) matches.push(other)
    }
    return matches
  }

  private find(match: Match, hash = hashOf(match, this.operands)): Member | null {
    for (let member = this.table.first(hash, match.memory); member !== null; member = member.next) {
      match.memory.spend(GLANCE)
      if (agree(member.match, match, this.operands)) return member
    }
    return null
  }
}
