import { valueOf, type Row } from '../language/row'
import type { Bindings } from '../language/rule'
import type { Attribute } from '../language/schema'
import type { Id, Json } from '../language/values'
import type { Fired } from '../network/memory/elements'
import { toBindings } from '../network/memory/operands'

/** One base fact's change. `null` is absence. */
export interface Change {
  readonly attribute: Attribute
  readonly id: Id
  readonly before: Row | null
  readonly after: Row | null
  /** The firings that wrote those two values, unless the caller did. */
  readonly formerAuthor: Fired | null
  readonly author: Fired | null
}

export type Happening = Change | Fired

export const isChange = (happening: Happening): happening is Change => 'attribute' in happening

/** An entry of the log, as plain JSON. An insert over an existing value replaces it. */
export type LogEvent = { readonly seq: number; readonly tick: number } & (
  | { readonly type: 'insert'; readonly id: Id; readonly attr: string; readonly value: Json }
  | { readonly type: 'retract'; readonly id: Id; readonly attr: string; readonly value: Json }
  | { readonly type: 'fire'; readonly rule: string; readonly bindings: Bindings | null }
)

export function toEvent(happening: Happening, seq: number, tick: number): LogEvent {
  if (!isChange(happening)) {
    const { rule, variables, values } = happening
    return { seq, tick, type: 'fire', rule, bindings: values && toBindings(variables, values) }
  }
  const { id, attribute, before, after } = happening
  const value = valueOf(attribute, (after ?? before) as Row)
  return { seq, tick, type: after === null ? 'retract' : 'insert', id, attr: attribute.name, value }
}

export const inverse = (happenings: readonly Happening[]): Change[] =>
  happenings
    .filter(isChange)
    .reverse()
    .map((change) => ({
      ...change,
      before: change.after,
      after: change.before,
      formerAuthor: change.author,
      author: change.formerAuthor,
    }))
