import type { builtIn } from './registry'
import type { Variable } from './rule'
import type { Schema, TypeOf, ValueOfType, ValueType } from './schema'

export type Flat<T> = { [K in keyof T]: T[K] } & unknown

/** The variables that are bound, and hold a `T`. */
export type BoundTo<B, T> = {
  [K in keyof B & string]: B[K] extends T ? `?${K}` : never
}[keyof B & string]

export type Bound<B> = `?${keyof B & string}`

export type TypeOfVariable<B, V> = V extends `?${infer Name}` ? B[Name & keyof B] : never

/** A variable that has not been bound yet. */
export type Fresh<B, V> = V extends Bound<B> ? `${V} is already bound` : V

type Constant<T> = T extends readonly unknown[] ? T : T extends object ? { const: T } : T

/** `X` itself if it can stand for a `T`; otherwise what could, or why not, for the compiler to show. */
export type TermOf<R, B, T, X> = X extends Variable
  ? BoundTo<B, T> extends never
    ? X extends Bound<B>
      ? `${X} holds another type`
      : `${X} is not bound`
    : X extends BoundTo<B, T>
      ? X
      : BoundTo<B, T>
  : X extends { call: infer F; args: infer Xs }
    ? ExpressionOf<R, B, T, F, Xs>
    : X extends Constant<T> | { const: T }
      ? X
      : Constant<T>

type ExpressionOf<R, B, T, F, Xs> = F extends keyof Functions<R>
  ? ResultOf<Functions<R>[F]> extends T
    ? { call: F; args: ArgumentsOf<R, B, Functions<R>[F], Xs> }
    : { call: `${F & string} gives another type`; args: Xs }
  : { call: keyof Functions<R>; args: Xs }

type VariableOf<B, T, X> =
  X extends Bound<B> ? (TypeOfVariable<B, X> & T extends never ? `${X} holds another type` : X) : X

export type MatchOf<R, B, T, X> = X extends Variable
  ? VariableOf<B, T, X>
  : X extends { in: infer List }
    ? { in: TermOf<R, B, readonly T[], List>; as?: Variable }
    : X extends { has: infer Element }
      ? T extends readonly (infer E)[]
        ? { has: TermOf<R, B, E, Element>; as?: Variable }
        : '"has" needs a list'
      : TermOf<R, B, T, X>

type NoField<F> = F extends 'call' | 'args'
  ? 'an expression cannot give a whole record, so bind it with let'
  : `there is no field ${F & string}`

type IsRecord<T> = T extends string | readonly ValueType[] ? false : true

export type PatternOf<S extends Schema, R, B, A, X, V = ValueOfType<TypeOf<S, A>>> =
  IsRecord<TypeOf<S, A>> extends false
    ? MatchOf<R, B, V, X>
    : X extends Variable
      ? MatchOf<R, B, V, X>
      : { [F in keyof X]: F extends keyof V ? MatchOf<R, B, V[F], X[F]> : NoField<F> }

export type HeadOf<S extends Schema, R, B, A, X, V = ValueOfType<TypeOf<S, A>>> =
  IsRecord<TypeOf<S, A>> extends false
    ? TermOf<R, B, V, X>
    : X extends Variable
      ? TermOf<R, B, V, X>
      : {
          [F in keyof V | keyof X]: F extends keyof V
            ? TermOf<R, B, V[F], X[F & keyof X]>
            : NoField<F>
        }

type NameIn<X> = X extends `?${infer Name}`
  ? Name
  : X extends { as: `?${infer Name}` }
    ? Name
    : never

export type Binds<X, T> = { readonly [Name in NameIn<X>]: T }

export type PatternBinds<S extends Schema, A, X, V = ValueOfType<TypeOf<S, A>>> =
  IsRecord<TypeOf<S, A>> extends false
    ? Binds<X, V>
    : X extends Variable
      ? Binds<X, V>
      : { readonly [F in keyof X as NameIn<X[F]>]: V[F & keyof V] }

/** Joining a variable again narrows its type to what both sides allow. */
export type Joined<B, New> = Flat<B & New>

type Section<R, K extends keyof typeof builtIn> = (typeof builtIn)[K] &
  (R extends Record<K, infer Own> ? Own : unknown)

export type Predicates<R> = Section<R, 'predicates'>
export type Functions<R> = Section<R, 'functions'>

type ArgumentsOf<R, B, F, Xs> = F extends (...args: infer P) => unknown
  ? Xs extends readonly unknown[]
    ? Xs['length'] extends P['length']
      ? {
          [I in keyof Xs]: TermOf<
            R,
            B,
            number extends P['length'] ? P[number] : P[I & keyof P],
            Xs[I]
          >
        }
      : Readonly<P>
    : never
  : never

/** The arguments `Xs` if they fit `F`, and otherwise what would, for the compiler to show. */
export type Checked<R, B, F, Xs> = [Xs] extends [ArgumentsOf<R, B, F, Xs>]
  ? Xs
  : ArgumentsOf<R, B, F, Xs> extends infer Fitting extends readonly unknown[]
    ? Fitting
    : never

export type ResultOf<F> = F extends (...args: never[]) => infer Result ? Result : never

/** What the alternatives of an OR all bind, given each one's bindings as a union. */
export type Shared<Bs> = Flat<{ readonly [Name in keyof Bs & string]: Bs[Name] }>

type Handlers<R> = R extends { handlers: infer H } ? H : object

/** What is wrong with each binding that a handler wants. */
type Misfits<Wanted, B> = {
  [Name in keyof Wanted & string]-?: Name extends keyof B
    ? B[Name] extends Wanted[Name]
      ? never
      : `wants another type of ?${Name}`
    : undefined extends Wanted[Name]
      ? never
      : `wants ?${Name}, which the rule does not bind`
}[keyof Wanted & string]

type Complaint<Wanted, Input> = [Wanted, Input] extends [readonly (infer One)[], (infer B)[]]
  ? Misfits<One, B>
  : Wanted extends readonly unknown[]
    ? 'wants a list of matches, which only runFinally gives'
    : Input extends unknown[]
      ? 'wants one match, and thenFinally gives a list'
      : Misfits<Wanted, Input>

/** The name `H` if that handler can be called with an `Input`, and otherwise why it cannot. */
export type HandlerFor<R, Input, H extends string> = H extends keyof Handlers<R>
  ? Handlers<R>[H] extends (input: Input, actions: never) => void
    ? H
    : Handlers<R>[H] extends (input: infer Wanted, actions: never) => void
      ? `${H} ${Complaint<Wanted, Input>}`
      : never
  : [keyof Handlers<R>] extends [never]
    ? 'ruleBuilder was given no handlers'
    : keyof Handlers<R> & string
