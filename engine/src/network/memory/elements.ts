// The linked objects of the network: facts, tokens and index entries, which all point to each other.
// They are instances and not literals. Once many objects of a literal have lived long, as a layer's
// do, V8 makes all later ones in its old heap, and each tick then costs a fifth more.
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
  readonly row: Row
  entries: Entry<Wme> | null
  /** The tokens that this fact completed. */
  tokens: Token | null
  /** In a layer: never retracted, so it keeps no links. */
  shared: boolean
  /** What `Session.trace` gives for it, once asked. */
  trace: Trace | null
}

/** It stays while its entity has a value for the attribute, and takes each new row. */
export class BaseWme implements Wme {
  entries: Wme['entries'] = null
  tokens: Wme['tokens'] = null
  shared = false
  trace: Wme['trace'] = null
  /** The firing that wrote the row, if a handler did. */
  author: Fired | null = null

  constructor(
    readonly attribute: Attribute,
    public row: Row,
  ) {}
}

export class DerivedWme implements Wme, Chained<DerivedWme> {
  entries: Wme['entries'] = null
  tokens: Wme['tokens'] = null
  shared = false
  trace: Wme['trace'] = null
  next: DerivedWme | null = null
  previous: DerivedWme | null = null
  /** The matches that derive it, linked by `next`. */
  supports: Token<DerivedWme> | null = null
  /** When it entered the network; 0 while it is outside. */
  stamp = 0
  underReview = false
  /** Stated outright, so it needs no support. */
  given = false

  constructor(
    readonly attribute: Attribute,
    readonly row: Row,
    public hash: number,
  ) {}
}

export const isDerived = (wme: Wme): wme is DerivedWme => wme.attribute.derived

/** Inserted or given, so it needs no support. */
export const isStated = (wme: Wme): boolean => !isDerived(wme) || wme.given

/** A place in an index, for a fact or a token, which can be in several at once. */
export class Entry<Owner extends Wme | Token> implements Chained<Entry<Owner>> {
  next: Entry<Owner> | null = null
  previous: Entry<Owner> | null = null

  constructor(
    readonly owner: Owner,
    /** The owner's row when it was entered. */
    readonly row: readonly Json[],
    public hash: number,
    /** The list element that this entry stands for, in an index on a list. */
    readonly element: Json,
    /** `null` once it has been removed. */
    public index: EntryIndex<Owner> | null,
    /** The owner's next entry. */
    public sibling: Entry<Owner> | null,
  ) {}
}

export interface EntryIndex<Owner extends Wme | Token> {
  remove(entry: Entry<Owner>): void
}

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
