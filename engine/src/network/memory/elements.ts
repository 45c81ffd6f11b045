// The linked objects of the network: facts, tokens and index entries, which all point to each other.
import type { Row } from '../../language/row'
import type { Attribute } from '../../language/schema'
import type { Trace } from '../../language/trace'
import type { Json } from '../../language/values'
import type { Payer, Place } from '../scheduling/effort'
import type { Chained } from './hash-table'

/** One call of a handler. */
export interface Fired {
  readonly rule: string
  readonly variables: readonly string[]
  /** `null` for `thenFinally`. Not the handler's own bindings, which it is free to change. */
  readonly values: readonly Json[] | null
}

/** A working memory element: one fact, with its links into the network. */
export interface Wme {
  readonly attribute: Attribute
  row: Row
  entries: Entry<Wme> | null
  /** The tokens that this fact completed. */
  tokens: Token | null
  /** In a layer: never retracted, so it keeps no links. */
  shared: boolean
  /** What `Session.trace` gives for it, once asked. */
  trace: Trace | null
}

/** It stays while its entity has a value for the attribute, and takes each new row. */
export interface BaseWme extends Wme {
  /** The firing that wrote the row, if a handler did. */
  author: Fired | null
}

export interface DerivedWme extends Wme, Chained<DerivedWme> {
  /** The matches that derive it, linked by `next`. */
  supports: Token<DerivedWme> | null
  /** When it entered the network; 0 while it is outside. */
  stamp: number
  underReview: boolean
  /** Stated outright, so it needs no support. */
  given: boolean
}

export const isDerived = (wme: Wme): wme is DerivedWme => wme.attribute.derived

/** Inserted or given, so it needs no support. */
export const isStated = (wme: Wme): boolean => !isDerived(wme) || wme.given

export const baseWme = (attribute: Attribute, row: Row, author: Fired | null): BaseWme => ({
  attribute,
  row,
  entries: null,
  tokens: null,
  shared: false,
  trace: null,
  author,
})

export const derivedWme = (attribute: Attribute, row: Row, hash: number): DerivedWme => ({
  attribute,
  row,
  entries: null,
  tokens: null,
  shared: false,
  trace: null,
  hash,
  next: null,
  previous: null,
  supports: null,
  stamp: 0,
  underReview: false,
  given: false,
})

/** A place in an index, for a fact or a token, which can be in several at once. */
export interface Entry<Owner> extends Chained<Entry<Owner>> {
  readonly owner: Owner
  /** The owner's row when it was entered. */
  readonly row: readonly Json[]
  /** The list element that this entry stands for, in an index on a list. */
  readonly element: Json
  /** `null` once it has been removed. */
  index: EntryIndex<Owner> | null
  /** The owner's next entry. */
  sibling: Entry<Owner> | null
}

export interface EntryIndex<Owner> {
  remove(entry: Entry<Owner>): void
}

export const entryFor = <Owner extends Wme | Token>(
  owner: Owner,
  hash: number,
  element: Json,
  index: EntryIndex<Owner>,
  sibling: Entry<Owner> | null,
): Entry<Owner> => ({
  hash,
  next: null,
  previous: null,
  owner,
  row: owner.row,
  element,
  index,
  sibling,
})

/** Queued for its node. */
export const ARRIVING = 0
/** Taken in by its node, and in the memory's table. */
export const STORED = 1
/** Taken in by a node that keeps it some other way. */
export const HELD = 2
export const DEAD = 3

/** A token's beta memory, as far as the token needs to know it. */
export interface TokenHome extends Payer {
  readonly place: Place
  /** Lets go of a token that its node had taken in. */
  release(token: Token, wasStored: boolean): void
  /** The facts behind what the node made of a token, where no child token holds them. */
  witnessesOf(token: Token): Wme[]
}

/** A partial match: its parent's, extended by at most one row. It lives in one beta memory. */
// A class and not a literal: V8 moves all the objects of a literal to its old heap once many have
// lived long, as a layer's tokens do, and those of every later tick then cost a tenth more.
export class Token<State = unknown> implements Chained<Token<State>> {
  hash = 0
  next: Token<State> | null = null
  previous: Token<State> | null = null
  phase: typeof ARRIVING | typeof STORED | typeof HELD | typeof DEAD = ARRIVING
  /** What its own node knows of it, from the time that the node takes it in. */
  state: State | null = null
  /** Its places in the index of a join that looks for the elements of its list. */
  entries: Entry<Token> | null = null
  firstChild: Token | null = null
  nextSibling: Token | null = null
  previousSibling: Token | null = null
  nextOfWme: Token | null = null
  previousOfWme: Token | null = null

  constructor(
    readonly parent: Token | null,
    /** The token with the row before this one: its parent, unless a NOT, EXISTS or OR is between. */
    readonly up: Token | null,
    readonly row: readonly Json[],
    readonly wme: Wme | null,
    readonly memory: TokenHome,
  ) {
    if (parent !== null) {
      const sibling = (this.nextSibling = parent.firstChild)
      if (sibling !== null) sibling.previousSibling = this
      parent.firstChild = this
    }
    if (wme !== null && !wme.shared) {
      const other = (this.nextOfWme = wme.tokens)
      if (other !== null) other.previousOfWme = this
      wme.tokens = this
    }
  }
}
