import type { Callable } from '../registry'
import type { AggregateKind, Rule } from '../rule'
import type { Admit, Attribute } from '../schema'
import type { Json } from '../values'

/** Where a value is: in a column of the token `up` parents away, or, if `up` is -1, right here. */
export interface Operand {
  readonly up: number
  readonly column: number
  readonly constant: Json
}

export interface Call {
  readonly name: string
  readonly callable: Callable
  readonly args: readonly Operand[]
}

/** The tests that a fact passes or fails by itself. */
export interface AlphaPlan {
  readonly key: string
  readonly attribute: Attribute
  readonly constants: readonly { readonly column: number; readonly value: Json }[]
  readonly repeats: readonly (readonly [number, number])[]
  readonly readsWholeValue: boolean
}

export interface ListTest {
  /** Which side holds the list. */
  readonly side: 'token' | 'fact'
  readonly column: number
  readonly operand: Operand
}

export interface JoinPlan {
  readonly alpha: AlphaPlan
  readonly indexKey: string
  readonly columns: readonly number[]
  readonly operands: readonly Operand[]
  /** How many of the columns, from the first, are hashed. The rest are only compared. */
  readonly hashed: number
  readonly indexedList: ListTest | null
  readonly lists: readonly ListTest[]
}

export type GroupMode = 'not' | 'exists' | AggregateKind

export type Operation =
  | { readonly kind: 'source'; readonly alpha: AlphaPlan }
  | { readonly kind: 'join'; readonly join: JoinPlan }
  | { readonly kind: 'tally'; readonly join: JoinPlan; readonly mode: 'not' | 'exists' | 'count' }
  | { readonly kind: 'compute'; readonly call: Call }
  | {
      readonly kind: 'group'
      readonly mode: GroupMode
      readonly inner: Chain
      readonly member: Operand
    }

/** One node of the network, behind the predicates that its input must pass. */
export type Step = Operation & {
  readonly guards: readonly Call[]
  /** Equal for steps that do the same work, whatever their variables are called. */
  readonly key: string
}

export interface Chain {
  readonly steps: readonly Step[]
  /** The predicates after the last step. */
  readonly guards: readonly Call[]
}

export interface Head {
  readonly attribute: Attribute
  /** One operand per content column, or one for a whole record. */
  readonly operands: readonly Operand[]
  readonly whole: boolean
  /** Per operand: the check that is still due at run time, if any. */
  readonly checks: readonly (Admit | null)[]
}

/** What tells one match from another. */
export interface Identity {
  readonly exact: readonly Operand[]
  /** Without the values of quiet facts. `null` if no condition is quiet. */
  readonly loose: readonly Operand[] | null
  /** Without quiet facts at all. */
  readonly loud: readonly Operand[]
}

export interface Dependency {
  readonly attribute: Attribute
  /** Read inside NOT, EXISTS or an aggregate, so it must be complete first. */
  readonly strict: boolean
  readonly place: string
}

export interface RulePlan {
  readonly rule: Rule
  readonly chain: Chain
  readonly variables: readonly string[]
  readonly operands: readonly Operand[]
  readonly identity: Identity
  readonly dependencies: readonly Dependency[]
  readonly head: Head | null
  readonly then: Callable | null
  readonly thenFinally: Callable | null
}
