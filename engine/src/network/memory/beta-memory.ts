import type { Json } from '../../language/values'
import { STEP, type Payer, type Place } from '../scheduling/effort'
import { Turn, type Scheduler } from '../scheduling/scheduler'
import { DEAD, HELD, STORED, Token, type TokenHome, type Wme } from './elements'
import { HashTable } from './hash-table'

/** Runs on a token's parts, so that one which fails a test is never built. */
export type Evaluate<T = unknown> = (up: Token | null, row: readonly Json[], payer: Payer) => T

/** Where a node sends what it makes. */
export interface Input {
  receive(parent: Token | null, up: Token | null, row: readonly Json[], wme: Wme | null): void
}

/** The left input of one node, which keeps a `State` in each token. */
export class BetaMemory<State = never> extends Turn implements Input, TokenHome {
  readonly tokens = new HashTable<Token<State>>()
  /** How many tokens have ever been made here. */
  created = 0
  /** How many the node has now, in `tokens` or in some other way. */
  held = 0
  private onRemove: ((token: Token<State>) => void) | null = null
  private witnesses: ((token: Token<State>) => Wme[]) | null = null
  /** The newest token that the node has yet to take. Each links to the one before by `next`. */
  private arrivals: Token<State> | null = null

  constructor(
    scheduler: Scheduler,
    place: Place,
    private readonly guard: Evaluate | null,
  ) {
    super(scheduler, place)
  }

  // These take their functions as arguments. One that is assigned to a property where it is written,
  // V8 makes in its old heap, and from there it would keep a finished session's whole network alive.
  whenRemoved(onRemove: (token: Token<State>) => void): void {
    this.onRemove = onRemove
  }

  findWitnessesBy(witnesses: (token: Token<State>) => Wme[]): void {
    this.witnesses = witnesses
  }

  receive(parent: Token | null, up: Token | null, row: readonly Json[], wme: Wme | null): void {
    this.spend(STEP)
    if (this.guard !== null && !this.guard(up, row, this)) return
    if (this.arrivals === null) this.request()
    const token = new Token<State>(parent, up, row, wme, this)
    token.next = this.arrivals
    this.arrivals = token
    this.created++
  }

  /** The next token that has arrived and is still alive. */
  take(): Token<State> | null {
    let token = this.arrivals
    while (token !== null && token.phase === DEAD) token = token.next
    this.arrivals = token === null ? null : token.next
    if (token === null) return null
    token.next = null
    token.phase = HELD
    this.held++
    return token
  }

  store(token: Token<State>, hash: number): void {
    token.hash = hash
    this.tokens.add(token, this)
    token.phase = STORED
  }

  release(token: Token<State>, wasStored: boolean): void {
    this.held--
    if (wasStored) this.tokens.remove(token)
    if (this.onRemove !== null) this.onRemove(token)
  }

  witnessesOf(token: Token<State>): Wme[] {
    return this.witnesses?.(token) ?? []
  }
}

/** Extends a token, or starts one, by a row. */
export function emit(
  outputs: readonly Input[],
  parent: Token | null,
  row: readonly Json[],
  wme: Wme | null,
): void {
  for (let i = 0; i < outputs.length; i++) (outputs[i] as Input).receive(parent, parent, row, wme)
}

/** Passes a token on with no new row. */
export function forward(outputs: readonly Input[], token: Token): void {
  for (let i = 0; i < outputs.length; i++)
    (outputs[i] as Input).receive(token, token.up, token.row, null)
}

/** Lists of outputs are replaced and never changed, so that each is no longer than it must be. */
export const NO_OUTPUTS: readonly Input[] = []
