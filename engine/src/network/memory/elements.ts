// The linked objects of the network. They are literals, which V8 makes far faster than instances.
import type { Row } from '../../language/row'
import type { Attribute } from '../../language/schema'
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
  author,
})

export const derivedWme = (attribute: Attribute, row: Row, hash: number): DerivedWme => ({
  attribute,
  row,
  entries: null,
  tokens: null,
  shared: false,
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
export interface Token<State = unknown> extends Chained<Token<State>> {
  readonly parent: Token | null
  /** The token with the row before this one: its parent, unless a NOT, EXISTS or OR lies between. */
  readonly up: Token | null
  readonly row: readonly Json[]
  readonly wme: Wme | null
  readonly memory: TokenHome
  phase: typeof ARRIVING | typeof STORED | typeof HELD | typeof DEAD
  /** What its own node knows of it, from the time that the node takes it in. */
  state: State | null
  /** Its places in the index of a join that looks for the elements of its list. */
  entries: Entry<Token> | null
  firstChild: Token | null
  nextSibling: Token | null
  previousSibling: Token | null
  nextOfWme: Token | null
  previousOfWme: Token | null
}

/** Makes a token that is linked to its parent and its fact, and comes before `next` in a queue. */
export function linkedToken<State>(
  parent: Token | null,
  up: Token | null,
  row: readonly Json[],
  wme: Wme | null,
  memory: TokenHome,
  next: Token<State> | null,
): Token<State> {
  const nextSibling = parent === null ? null : parent.firstChild
  const nextOfWme = wme === null || wme.shared ? null : wme.tokens
  const token: Token<State> = {
    hash: 0,
    next,
    previous: null,
    parent,
    up,
    row,
    wme,
    memory,
    phase: ARRIVING,
    state: null,
    entries: null,
    firstChild: null,
    nextSibling,
    previousSibling: null,
    nextOfWme,
    previousOfWme: null,
  }
  if (nextSibling !== null) nextSibling.previousSibling = token
  if (parent !== null) parent.firstChild = token
  if (nextOfWme !== null) nextOfWme.previousOfWme = token
  if (wme !== null && !wme.shared) wme.tokens = token
  return token
}
