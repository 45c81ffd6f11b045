import type { BaseAttr, Schema, ValueOf } from './schema'
import { compare, equal, includes, type Id, type Json } from './values'

/** What a handler may do. */
export interface Actions<S extends Schema = Schema> {
  insert<A extends BaseAttr<S>>(id: Id, attr: A, value: ValueOf<S, A>): void
  retract(id: Id, attr: BaseAttr<S>): void
  retractEntity(id: Id): void
  /** An id that no entity has had, such as `rat#3` for the prefix `rat`. */
  newId(prefix?: string): string
}

/** The pure functions that rules call by name. */
export interface Registry<S extends Schema = Schema> {
  readonly predicates?: Readonly<Record<string, (...args: never[]) => boolean>>
  readonly functions?: Readonly<Record<string, (...args: never[]) => Json>>
  /** `then` passes one match's bindings, and `thenFinally` a list of every match's. */
  readonly handlers?: Readonly<
    Record<string, (bindings: never, actions: Actions<S> & Actions) => void>
  >
}

export const builtIn = {
  predicates: {
    eq: equal,
    ne: (a: Json, b: Json): boolean => !equal(a, b),
    lt: (a: Json, b: Json): boolean => compare(a, b) < 0,
    le: (a: Json, b: Json): boolean => compare(a, b) <= 0,
    gt: (a: Json, b: Json): boolean => compare(a, b) > 0,
    ge: (a: Json, b: Json): boolean => compare(a, b) >= 0,
    includes: (list: readonly Json[], element: Json): boolean => includes(list, element),
  },
  functions: {
    add: (a: number, b: number): number => a + b,
    subtract: (a: number, b: number): number => a - b,
    multiply: (a: number, b: number): number => a * b,
  },
} as const

export type Callable = (...args: unknown[]) => unknown

export type Section = keyof Registry

/** A registry as the engine reads it, whatever schema it was written for. */
export type AnyRegistry = Readonly<Partial<Record<Section, Readonly<Record<string, unknown>>>>>

export function callables(registry: AnyRegistry, section: Section): Map<string, Callable> {
  const entries = Object.entries({ ...(builtIn as AnyRegistry)[section], ...registry[section] })
  return new Map(entries as [string, Callable][])
}
