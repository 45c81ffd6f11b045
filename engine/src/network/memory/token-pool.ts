import type { Json } from '../../language/values'
import type { BetaMemory } from './beta-memory'
import { ARRIVING, NO_ROW, Token } from './token'
import type { Wme } from './wme'

const MOST_SPARES = 4096

/** Tokens are half of what a tick would allocate. Using dead ones again spares it collections. */
export class TokenPool {
  private first: Token | null = null
  private size = 0

  /** Takes a dead token that nothing refers to. */
  keep(token: Token): void {
    if (this.size === MOST_SPARES) return
    this.size++
    token.parent = token.up = token.wme = token.note = null
    token.row = NO_ROW
    token.count = 0
    token.shown = -1
    token.next = this.first
    this.first = token
  }

  make(
    parent: Token | null,
    up: Token | null,
    row: readonly Json[],
    wme: Wme | null,
    memory: BetaMemory,
  ): Token {
    const token = this.first
    if (token === null) return new Token(parent, up, row, wme, memory)
    this.first = token.next
    this.size--
    token.parent = parent
    token.up = up
    token.row = row
    token.wme = wme
    token.memory = memory
    token.state = ARRIVING
    return token
  }
}
