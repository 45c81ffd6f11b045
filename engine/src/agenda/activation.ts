import { compare, type Json } from '../language/values'
import type { Token } from '../network/memory/elements'
import { heft, type Payer } from '../network/scheduling/effort'

/** A firing, and through `cause` the chain of firings that led to it. */
export interface Cause {
  readonly rule: string
  readonly depth: number
  readonly cause: Cause | null
}

/** A match of a rule that acts. Its state is `null` until the agenda has looked at it. */
export type Match = Token<Activation | 'settled'>

/** A match that is waiting to fire. It is the match's state until it fires or is cancelled. */
export interface Activation {
  readonly match: Match
  /** The bindings' values, then the match's identity, which breaks any tie. */
  readonly values: readonly Json[]
  readonly cause: Cause | null
  firstChild: Activation | null
  nextSibling: Activation | null
}

/** The order in which the matches of one rule fire. */
export function compareValues(
  ours: readonly Json[],
  theirs: readonly Json[],
  payer: Payer,
): number {
  for (let i = 0; i < ours.length; i++) {
    const a = ours[i] as Json
    const b = theirs[i] as Json
    if (typeof a === 'object' && a !== b) payer.spend(heft(a))
    const order = typeof a === 'number' && typeof b === 'number' ? a - b : compare(a, b)
    if (order !== 0) return order
  }
  return 0
}

function meld(a: Activation, b: Activation): Activation {
  const root = compareValues(b.values, a.values, a.match.memory) < 0 ? b : a
  const child = root === a ? b : a
  child.nextSibling = root.firstChild
  root.firstChild = child
  return root
}

/**
 * A pairing heap in order of bindings. Matches tend to arrive in runs that are already in order, and
 * those cost it a few comparisons each. A cancelled activation is dropped when it surfaces.
 */
export class ActivationHeap {
  private root: Activation | null = null

  get isEmpty(): boolean {
    return this.root === null
  }

  add(match: Match, values: readonly Json[], cause: Cause | null): void {
    const activation = { match, values, cause, firstChild: null, nextSibling: null }
    match.state = activation
    this.root = this.root === null ? activation : meld(this.root, activation)
  }

  pop(): Activation | null {
    for (let first = this.root; first !== null; first = this.root) {
      this.root = meldSiblings(first.firstChild)
      first.firstChild = null
      if (first.match.state !== first) continue
      first.match.state = 'settled'
      return first
    }
    return null
  }
}

/** In pairs from the first, and then the pairs into one from the last. */
function meldSiblings(first: Activation | null): Activation | null {
  let pairs: Activation | null = null
  for (let a = first, rest; a !== null; a = rest) {
    const b: Activation | null = a.nextSibling
    rest = b === null ? null : b.nextSibling
    const pair: Activation = b === null ? a : meld(a, b)
    pair.nextSibling = pairs
    pairs = pair
  }
  let root: Activation | null = null
  for (let rest; pairs !== null; pairs = rest) {
    rest = pairs.nextSibling
    pairs.nextSibling = null
    root = root === null ? pairs : meld(pairs, root)
  }
  return root
}
