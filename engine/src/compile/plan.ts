import type { Callable } from '../language/registry'
import type { AggregateKind, Rule } from '../language/rule'
import type { Admit, Attribute } from '../language/schema'
import type { Json } from '../language/values'

/** Where a value is: in a column of the row `up` rows back, or, if `up` is -1, right here. */
export interface Operand {
  readonly up: number
  readonly column: number
  readonly constant: Json
}

export interface Call {
  readonly name: string
  readonly callable: Callable
  /** A call among them is a nested expression. */
  readonly args: readonly (Operand | Call)[]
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

/** How an alpha memory's facts are hashed. */
export interface IndexPlan {
  readonly key: string
  readonly columns: readonly number[]
  /** A fact is entered under each element of this column, unless it is -1. */
  readonly listColumn: number
}

export interface JoinPlan {
  readonly alpha: AlphaPlan
  readonly index: IndexPlan
  /** Each of these must equal its operand. */
  readonly columns: readonly number[]
  readonly operands: readonly Operand[]
  /** What a token is hashed on, to match the index. Other operands are only compared. */
  readonly hashedOperands: readonly Operand[]
  /** The list test that the index serves, if any, by the side that holds the list. */
  readonly tokenList: ListTest | null
  readonly factList: ListTest | null
  readonly otherLists: readonly ListTest[]
}

export type GroupMode = 'not' | 'exists' | AggregateKind

export interface GroupPlan {
  readonly kind: 'group'
  readonly mode: GroupMode
  readonly inner: Chain
  readonly member: Operand
  /** Rows from a member up to the token that owns the group. */
  readonly distance: number
}

export interface Branch {
  readonly inner: Chain
  /** The variables that every branch binds, which become the columns of the OR's row. */
  readonly shared: readonly Operand[]
  /** Rows from a match of the branch up to the token that owns the OR. */
  readonly distance: number
}

export interface OrPlan {
  readonly kind: 'or'
  readonly branches: readonly Branch[]
  /** Whether branches that agree on the shared variables make one match between them. */
  readonly merges: boolean
}

export type Operation =
  | { readonly kind: 'source'; readonly alpha: AlphaPlan }
  | { readonly kind: 'join'; readonly join: JoinPlan }
  | { readonly kind: 'tally'; readonly join: JoinPlan; readonly mode: 'not' | 'exists' | 'count' }
  | { readonly kind: 'compute'; readonly call: Call }
  | GroupPlan
  | OrPlan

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
  /** Ever looser ways to know a match again after its quiet values have changed. */
  readonly looser: readonly (readonly Operand[])[]
  /** Without its quiet conditions. `null` if it has none. */
  readonly loud: readonly Operand[] | null
}

export interface Dependency {
  readonly attribute: Attribute
  /** Read inside NOT, EXISTS or an aggregate, so it must be complete first. */
  readonly strict: boolean
  /** The rule cannot match without such a fact. */
  readonly required: boolean
  readonly place: string
}

export interface TriggerPlan {
  /** A query that has the trigger as its only condition. */
  readonly query: RulePlan
  /** What `query.identity.exact` reads, from a match of the whole rule. */
  readonly identity: readonly Operand[]
}

export interface RulePlan {
  readonly rule: Rule
  readonly chain: Chain
  readonly variables: readonly string[]
  readonly operands: readonly Operand[]
  readonly identity: Identity
  readonly dependencies: readonly Dependency[]
  /** By OR condition, the variables that it binds. */
  readonly sharedVariables: ReadonlyMap<object, readonly string[]>
  readonly trigger: TriggerPlan | null
  readonly head: Head | null
  readonly then: Callable | null
  readonly thenFinally: Callable | null
}
