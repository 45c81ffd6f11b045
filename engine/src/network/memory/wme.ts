import { ID_COLUMN, valueOf, type Attribute, type Fact, type Row } from '../../language/schema'
import { compare, type Id, type Json } from '../../language/values'
import type { Chained, Entry } from './hash-table'
import type { Token } from './token'

/** One call of a handler. */
export interface Fired {
  readonly rule: string
  readonly variables: readonly string[]
  /** `null` for `thenFinally`. Not the handler's own bindings, which it is free to change. */
  readonly values: readonly Json[] | null
}

/** A working memory element: one fact, with its links into the network. */
export class Wme implements Chained<Wme> {
  hash = 0
  next: Wme | null = null
  previous: Wme | null = null
  entries: Entry<Wme> | null = null
  /** The tokens that this fact completed. */
  tokens: Token | null = null
  /** The matches that derive it. */
  supports: Token | null = null
  /** When a derived fact entered the network; 0 while it is outside. */
  stamp = 0
  underReview = false
  /** Stated outright, so it needs no support. */
  given = false
  /** In a layer: never retracted, so it keeps no links. */
  shared = false
  /** What `Session.trace` gives for it, once asked. */
  trace: unknown = null

  constructor(
    public attribute: Attribute,
    public row: Row,
    /** The firing that inserted it, if a handler did. */
    readonly author: Fired | null = null,
  ) {}

  value(): Json {
    return valueOf(this.attribute, this.row)
  }

  toFact(): Fact {
    return { id: this.row[ID_COLUMN] as Id, attr: this.attribute.name, value: this.value() }
  }
}

/** By attribute, then base facts by id and derived facts by content. */
export function compareWmes(a: Wme, b: Wme): number {
  const { attribute } = a
  if (attribute.name !== b.attribute.name) return compare(attribute.name, b.attribute.name)
  if (!attribute.derived) return compare(a.row[ID_COLUMN] as Json, b.row[ID_COLUMN] as Json)
  for (const column of attribute.contentColumns) {
    const order = compare(a.row[column] as Json, b.row[column] as Json)
    if (order !== 0) return order
  }
  return 0
}
