import { isRecord, type Json } from './values'

export type Variable = `?${string}`

/** The result of one of the registry's functions. Its arguments may be expressions too. */
export type Expression = {
  readonly call: string
  readonly args: readonly Term[]
}

/**
 * A variable, a constant or an expression. A constant that is a record, or a string that starts
 * with `?`, is written `{ const: … }`.
 */
export type Term =
  null | boolean | number | string | readonly Json[] | { readonly const: Json } | Expression

/** A term, or an indexed list test that may also bind what it tested. */
export type Match =
  | Term
  | { readonly in: Term; readonly as?: Variable }
  | { readonly has: Term; readonly as?: Variable }

export interface Pattern {
  readonly attr: string
  readonly id?: Match
  /** For a record attribute, a variable for the whole value or a match per field. */
  readonly value?: Match | Readonly<Record<string, Match>>
  readonly quiet?: boolean
  /** On a rule's first condition: the rule fires only when such a fact arrives or changes. */
  readonly trigger?: boolean
}

export const AGGREGATES = ['count', 'sum', 'min', 'max', 'collect'] as const
export type AggregateKind = (typeof AGGREGATES)[number]

type Aggregate = { readonly where: readonly Condition[] } & (
  | { readonly count: Variable }
  | { readonly sum: Variable; readonly of: Variable }
  | { readonly min: Variable; readonly of: Variable }
  | { readonly max: Variable; readonly of: Variable }
  | { readonly collect: Variable; readonly of: Variable }
)

export type Condition = {
  /** Text for the application to show when `whyNot` stops at this condition. */
  readonly otherwise?: string
} & (
  | Pattern
  | { readonly test: string; readonly args: readonly Term[] }
  | { readonly let: Variable; readonly call: string; readonly args: readonly Term[] }
  | { readonly not: readonly Condition[] }
  | { readonly exists: readonly Condition[] }
  /** Each alternative is one condition, or a list of conditions that must all hold. */
  | { readonly or: readonly (Condition | readonly Condition[])[] }
  | Aggregate
)

/** A production, as plain JSON. It derives, acts, or does neither and serves as a query. */
export interface Rule {
  readonly name: string
  readonly description?: string
  readonly salience?: number
  readonly when: readonly Condition[]
  readonly derive?: { readonly attr: string; readonly value: Term | Readonly<Record<string, Term>> }
  readonly then?: string
  readonly thenFinally?: string
}

/** A match's variables, by name without the `?`. */
export type Bindings = Readonly<Record<string, Json>>

export const isVariable = (term: unknown): term is Variable =>
  typeof term === 'string' && term.startsWith('?')

export const isExpression = (term: unknown): term is Expression => isRecord(term) && 'call' in term

declare const bindingTypes: unique symbol

/** A rule from the builder, which also knows the types of its bindings. */
export type TypedRule<B> = Rule & { readonly [bindingTypes]?: B }
