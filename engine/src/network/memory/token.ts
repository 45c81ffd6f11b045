import type { Operand, RulePlan } from '../../compile/plan'
import { heft } from '../scheduling/effort'
import type { Bindings } from '../../language/rule'
import { equal, mix, type Json } from '../../language/values'
import type { BetaMemory } from './beta-memory'
import type { Chained } from './hash-table'
import type { Wme } from './wme'

/** Queued for its node. */
export const ARRIVING = 0
/** Taken in by its node, and in the memory's table. */
export const STORED = 1
/** Taken in by a node that keeps it some other way. */
export const HELD = 2
export const DEAD = 3

export const NO_ROW: readonly Json[] = [null]

/** A partial match: its parent's, extended by at most one row. It lives in one beta memory. */
export class Token implements Chained<Token> {
  hash = 0
  next: Token | null = null
  previous: Token | null = null
  firstChild: Token | null = null
  nextSibling: Token | null = null
  previousSibling: Token | null = null
  nextOfWme: Token | null = null
  previousOfWme: Token | null = null
  state = ARRIVING
  /** For the node's own use, like `note`. */
  count = 0
  shown = -1
  note: unknown = null

  constructor(
    public parent: Token | null,
    /** The token with the row before this one: its parent, unless a NOT or EXISTS lies between. */
    public up: Token | null,
    public row: readonly Json[],
    public wme: Wme | null,
    public memory: BetaMemory,
  ) {}
}

export function ancestor(token: Token, generations: number): Token {
  let found = token
  for (let i = generations; i > 0; i--) found = found.up as Token
  return found
}

export function read(token: Token, { up, column, constant }: Operand): Json {
  return up < 0 ? constant : (ancestor(token, up).row[column] as Json)
}

/** Reads a value that is about to be hashed, compared or copied, and pays for that. */
export function use(token: Token, operand: Operand): Json {
  const value = read(token, operand)
  token.memory.spend(heft(value) + operand.up)
  return value
}

export function readAll(token: Token, operands: readonly Operand[]): Json[] {
  const values = new Array<Json>(operands.length)
  for (let i = 0; i < operands.length; i++) values[i] = read(token, operands[i] as Operand)
  return values
}

export function hashOf(token: Token, operands: readonly Operand[]): number {
  let hash = 0
  for (let i = 0; i < operands.length; i++) hash = mix(hash, use(token, operands[i] as Operand))
  return hash
}

export function agree(a: Token, b: Token, operands: readonly Operand[]): boolean {
  for (const operand of operands) if (!equal(use(a, operand), read(b, operand))) return false
  return true
}

export function toBindings(variables: readonly string[], values: readonly Json[]): Bindings {
  const bindings: Record<string, Json> = {}
  for (let i = 0; i < variables.length; i++) bindings[variables[i] as string] = values[i] as Json
  return bindings
}

export function bindingsOf(match: Token, { variables, operands }: RulePlan): Bindings {
  const bindings: Record<string, Json> = {}
  for (let i = 0; i < variables.length; i++)
    bindings[variables[i] as string] = read(match, operands[i] as Operand)
  return bindings
}

/** Removes a token and everything that was built on it. */
export function discard(token: Token): void {
  const { parent, nextSibling, previousSibling } = token
  if (previousSibling !== null) previousSibling.nextSibling = nextSibling
  else if (parent !== null) parent.firstChild = nextSibling
  if (nextSibling !== null) nextSibling.previousSibling = previousSibling
  dismantle(token)
}

// Recurses only as deep as a rule is long: derived facts are withdrawn from a work list.
export function discardChildren(token: Token): void {
  let child = token.firstChild
  token.firstChild = null
  while (child !== null) {
    const following: Token | null = child.nextSibling
    dismantle(child)
    child = following
  }
}

function dismantle(token: Token): void {
  const { state, memory, wme, nextOfWme, previousOfWme } = token
  token.state = DEAD
  token.nextSibling = token.previousSibling = null
  if (wme !== null && !wme.shared) {
    if (previousOfWme === null) wme.tokens = nextOfWme
    else previousOfWme.nextOfWme = nextOfWme
    if (nextOfWme !== null) nextOfWme.previousOfWme = previousOfWme
    token.nextOfWme = token.previousOfWme = null
  }
  if (token.firstChild !== null) discardChildren(token)
  if (state === STORED) memory.tokens.remove(token)
  if (state === ARRIVING) return
  if (memory.onRemove !== null) memory.onRemove(token)
  if (memory.recycles) memory.scheduler.spareTokens.keep(token)
}
