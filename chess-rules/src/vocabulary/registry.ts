import { ruleBuilder, type Actions, type Id, type Json } from '@paratype/rete'
import { pluralOf } from './plural'
import { standardSchema, type ChessSchema } from './schema'

type Change = readonly [id: Id, attr: string, value: Json]

export interface Changes {
  readonly changes: readonly Json[]
  readonly removals?: readonly Id[]
}

const MAX_LENGTH = 500

// Without these two, a pack could double a value's size at each step, well inside the work limit.
function bounded<T extends { length: number }>(value: T): T {
  if (value.length > MAX_LENGTH)
    throw new RangeError(`a text or list is longer than ${MAX_LENGTH}.`)
  return value
}

function flat<T extends Json>(value: T): T {
  if (typeof value === 'object' && value !== null)
    throw new TypeError('lists and records do not nest.')
  return value
}

/** Arithmetic on arguments. Nothing here can see the board. */
export const registry = {
  predicates: {
    between: (value: number, low: number, high: number): boolean => low <= value && value <= high,
    /** On the way from `start` towards `end`, which is left out. */
    towards: (value: number, start: number, end: number): boolean =>
      (start <= value && value < end) || (end < value && value <= start),
    balances: (before: number, gained: number, lost: number, after: number): boolean =>
      before + gained - lost === after,
  },
  functions: {
    abs: (value: number): number => Math.abs(value),
    sign: (value: number): number => Math.sign(value),
    modulo: (value: number, base: number): number => ((value % base) + base) % base,
    divide: (a: number, b: number): number => Math.floor(a / b),
    and: (a: boolean, b: boolean): boolean => a && b,
    isZero: (value: number): boolean => value === 0,
    isPositive: (value: number): boolean => value > 0,
    concat: (...parts: (string | number | boolean)[]): string => bounded(parts.join('')),
    plural: pluralOf,
    join: (parts: readonly string[]): string => parts.join(' '),
    list: (...elements: Json[]): Json[] => elements,
    append: (list: readonly string[], last: string): string[] => bounded([...list, flat(last)]),
    first: (list: readonly string[]): string => list[0] ?? '',
    last: (list: readonly string[]): string => list.at(-1) ?? '',
    allButLast: (list: readonly string[]): string[] => list.slice(0, -1),
    record(...pairs: Json[]): Json {
      const record: Record<string, Json> = {}
      for (let i = 0; i < pairs.length; i += 2)
        record[String(pairs[i])] = flat(pairs[i + 1] ?? null)
      return record
    },
  },
  handlers: {
    /** Of several changes to one fact, only the last is made. They arrive sorted, so that is the greatest value, and `null` is the least. */
    apply({ changes, removals = [] }: Changes, actions: Actions): void {
      for (const piece of removals) actions.retractEntity(piece)
      changes.forEach((change, i) => {
        const [id, attr, value] = change as Change
        const next = changes[i + 1] as Change | undefined
        if (next?.[0] === id && next[1] === attr) return
        if (value === null) actions.retract(id, attr)
        else actions.insert(id, attr, value)
      })
    },
  },
}

// The builder reads only the type of its schema.
export const rule = ruleBuilder(standardSchema as ChessSchema, registry)
