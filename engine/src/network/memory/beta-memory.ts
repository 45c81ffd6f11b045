import { STEP } from '../scheduling/effort'
import type { Json } from '../../language/values'
import type { Evaluate } from '../nodes/calls'
import { HashTable } from './hash-table'
import type { Site } from '../layout'
import { Turn, type Scheduler } from '../scheduling/scheduler'
import { DEAD, STORED, type Token } from './token'
import type { Wme } from './wme'

/** The left input of one node. Every node's has this one shape, which keeps the hot path fast. */
export class BetaMemory extends Turn {
  readonly tokens = new HashTable<Token>()
  /** The newest token that the node has yet to take. Each links to the one before by `next`. */
  private arrivals: Token | null = null
  /** How many tokens have ever been made here. */
  created = 0
  onRemove: ((token: Token) => void) | null = null
  /** The facts behind what the node made of a token, where no child token holds them. */
  witnesses: ((token: Token) => Wme[]) | null = null
  readonly recycles: boolean
  private readonly guard: Evaluate | null

  constructor(scheduler: Scheduler, site: Site) {
    super(scheduler, site)
    this.guard = site.guard
    this.recycles = !site.readsDeadTokens
  }

  receive(parent: Token | null, up: Token | null, row: readonly Json[], wme: Wme | null): void {
    this.spend(STEP)
    if (this.guard !== null && !this.guard(up, row, this)) return
    const token = this.scheduler.spareTokens.make(parent, up, row, wme, this)
    if (parent !== null) {
      const sibling = (token.nextSibling = parent.firstChild)
      if (sibling !== null) sibling.previousSibling = token
      parent.firstChild = token
    }
    if (wme !== null && !wme.shared) {
      const other = (token.nextOfWme = wme.tokens)
      if (other !== null) other.previousOfWme = token
      wme.tokens = token
    }
    this.created++
    if ((token.next = this.arrivals) === null) this.request()
    this.arrivals = token
  }

  /** Takes all that has arrived. Gives the first token, and `unlink` gives each next one. */
  take(): Token | null {
    const newest = this.arrivals
    if (newest === null) return null
    this.arrivals = null
    return newest.state === DEAD ? unlink(newest) : newest
  }

  store(token: Token, hash: number): void {
    token.state = STORED
    token.hash = hash
    this.tokens.add(token)
  }
}

/** Frees a token that was taken for its node's own lists, and gives the next that is still alive. */
export function unlink(token: Token): Token | null {
  let rest = token.next
  token.next = null
  while (rest !== null && rest.state === DEAD) rest = rest.next
  return rest
}

export function emit(
  outputs: readonly BetaMemory[],
  parent: Token | null,
  row: readonly Json[],
  wme: Wme | null,
): void {
  for (let i = 0; i < outputs.length; i++)
    (outputs[i] as BetaMemory).receive(parent, parent, row, wme)
}

/** Passes a token on with no new row. */
export function forward(outputs: readonly BetaMemory[], token: Token): void {
  for (let i = 0; i < outputs.length; i++)
    (outputs[i] as BetaMemory).receive(token, token.up, token.row, null)
}
