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
export type Fresh<B, V> = V extends Bound<B> ? never : V

type Constant<T> = T extends readonly unknown[] ? T : T extends object ? { const: T } : T

/** `X` itself if it can stand for a `T`; otherwise what could, for the compiler to show. */
export type TermOf<B, T, X> = X extends Variable
  ? BoundTo<B, T> extends never
    ? never
    : X extends BoundTo<B, T>
      ? X
      : BoundTo<B, T>
  : X extends Constant<T> | { const: T }
    ? X
    : Constant<T>

type VariableOf<B, T, X> =
  X extends Bound<B> ? (TypeOfVariable<B, X> & T extends never ? BoundTo<B, T> : X) : X

export type MatchOf<B, T, X> = X extends Variable
  ? VariableOf<B, T, X>
  : X extends { in: infer List }
    ? { in: TermOf<B, readonly T[], List>; as?: Variable }
    : X extends { has: infer Element }
      ? T extends readonly (infer E)[]
        ? { has: TermOf<B, E, Element>; as?: Variable }
        : never
      : TermOf<B, T, X>

type IsRecord<T> = T extends string | readonly ValueType[] ? false : true

export type PatternOf<S extends Schema, B, A, X, V = ValueOfType<TypeOf<S, A>>> =
  IsRecord<TypeOf<S, A>> extends false
    ? MatchOf<B, V, X>
    : X extends Variable
      ? MatchOf<B, V, X>
      : { [F in keyof X]: F extends keyof V ? MatchOf<B, V[F], X[F]> : never }

export type HeadOf<S extends Schema, B, A, X, V = ValueOfType<TypeOf<S, A>>> =
  IsRecord<TypeOf<S, A>> extends false
    ? TermOf<B, V, X>
    : X extends Variable
      ? TermOf<B, V, X>
      : { [F in keyof V | keyof X]: F extends keyof V ? TermOf<B, V[F], X[F & keyof X]> : never }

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

export type ArgumentsOf<B, F, Xs> = F extends (...args: infer P) => unknown
  ? Xs extends readonly unknown[]
    ? Xs['length'] extends P['length']
      ? {
          [I in keyof Xs]: TermOf<B, number extends P['length'] ? P[number] : P[I & keyof P], Xs[I]>
        }
      : P
    : never
  : never

export type ResultOf<F> = F extends (...args: never[]) => infer Result ? Result : never

/** The handlers that can be called with an `Input`. */
export type HandlerFor<R, Input> = R extends { handlers: infer H }
  ? {
      [K in keyof H & string]: H[K] extends (input: Input, actions: never) => void ? K : never
    }[keyof H & string]
  : never
