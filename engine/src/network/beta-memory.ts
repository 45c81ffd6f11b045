import type { Call } from '../compile/plan'
import type { Json } from '../values'
import { compileGuard, type Evaluate } from './calls'
import { HashTable } from './hash-table'
import { Queue } from './queue'
import type { Turn } from './scheduler'
import { DEAD, STORED, Token } from './token'
import type { Wme } from './wme'

/** The left input of one node. Every node's has this one shape, which keeps the hot path fast. */
export class BetaMemory {
  readonly tokens = new HashTable<Token>()
  readonly arrivals = new Queue<Token>()
  /** How many tokens have ever been made here. */
  created = 0
  onRemove: ((token: Token) => void) | null = null
  /** The facts behind what the node made of a token, where no child token holds them. */
  witnesses: ((token: Token) => Wme[]) | null = null
  private readonly guard: Evaluate | null

  constructor(
    readonly turn: Turn,
    guards: readonly Call[],
  ) {
    this.guard = compileGuard(guards, turn.rules)
  }

  receive(parent: Token | null, row: readonly Json[], wme: Wme | null): void {
    this.turn.spend()
    if (this.guard !== null && !this.guard(parent, row)) return
    const token = new Token(parent, row, wme, this)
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
    if (this.arrivals.length === 0) this.turn.request()
    this.arrivals.push(token)
  }

  /** The next token that has arrived and is still alive. */
  take(): Token | null {
    let token = this.arrivals.pop()
    while (token !== null && token.state === DEAD) token = this.arrivals.pop()
    return token
  }

  store(token: Token, hash: number): void {
    token.state = STORED
    token.hash = hash
    this.tokens.add(token)
  }
}

export function emit(
  outputs: readonly BetaMemory[],
  parent: Token | null,
  row: readonly Json[],
  wme: Wme | null,
): void {
  for (let i = 0; i < outputs.length; i++) (outputs[i] as BetaMemory).receive(parent, row, wme)
}
