export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [field: string]: Json }

export type JsonRecord = Readonly<Record<string, Json>>

/** An entity: a string, or an integer of 0 or more. */
export type Id = number | string

const MAX_NESTING = 64

export const isList = (value: unknown): value is readonly Json[] => Array.isArray(value)

export const isRecord = (value: unknown): value is JsonRecord =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export function equal(a: Json, b: Json): boolean {
  return a === b || (typeof a === 'object' && typeof b === 'object' && sameContent(a, b))
}

function sameContent(a: Json, b: Json): boolean {
  if (isList(a)) {
    if (!isList(b) || a.length !== b.length) return false
    for (let i = 0; i < a.length; i++) if (!equal(a[i] as Json, b[i] as Json)) return false
    return true
  }
  if (!isRecord(a) || !isRecord(b)) return false
  let fields = 0
  for (const name in a) {
    const other = b[name]
    if (other === undefined || !equal(a[name] as Json, other)) return false
    fields++
  }
  return fields === Object.keys(b).length
}

function kindOrder(value: Json): number {
  if (value === null) return 0
  if (typeof value === 'boolean') return 1
  if (typeof value === 'number') return 2
  if (typeof value === 'string') return 3
  return isList(value) ? 4 : 5
}

export const sortedEntries = (record: JsonRecord): [string, Json][] =>
  Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1))

/** A total order: null, booleans, numbers, strings, lists, records. */
export function compare(a: Json, b: Json): number {
  if (a === b) return 0
  if (typeof a === 'number' && typeof b === 'number') return a < b ? -1 : 1
  if (typeof a === 'string' && typeof b === 'string') return a < b ? -1 : 1
  if (isList(a) && isList(b)) return compareLists(a, b)
  if (isRecord(a) && isRecord(b)) return compareLists(sortedEntries(a), sortedEntries(b))
  return kindOrder(a) - kindOrder(b) || (a === true ? 1 : -1)
}

export function compareLists(a: readonly Json[], b: readonly Json[]): number {
  const shared = Math.min(a.length, b.length)
  for (let i = 0; i < shared; i++) {
    const order = compare(a[i] as Json, b[i] as Json)
    if (order !== 0) return order
  }
  return a.length - b.length
}

/** Where a value belongs in a sorted list: before any that equal it. */
export function placeIn(sorted: readonly Json[], value: Json, length = sorted.length): number {
  let low = 0
  for (let high = length; low < high;) {
    const middle = (low + high) >> 1
    const other = sorted[middle] as Json
    const isText = typeof other === 'string' && typeof value === 'string'
    if (isText ? other < value : compare(other, value) < 0) low = middle + 1
    else high = middle
  }
  return low
}

export function includes(list: Json, element: Json): boolean {
  if (!isList(list)) return false
  return typeof element === 'object' ? list.some((e) => equal(e, element)) : list.includes(element)
}

/** JSON text that is the same for equal values. */
export function canonical(value: Json): string {
  if (isList(value)) return `[${value.map(canonical).join()}]`
  if (!isRecord(value)) return JSON.stringify(value)
  const fields = sortedEntries(value).map(([name, v]) => `${JSON.stringify(name)}:${canonical(v)}`)
  return `{${fields.join()}}`
}

/** A list's elements, each once. Anything else has none. */
export function distinctElements(list: Json): readonly Json[] {
  if (!isList(list)) return []
  if (list.length > 16) return [...new Map(list.map((one) => [canonical(one), one])).values()]
  for (let i = 1; i < list.length; i++) {
    const element = list[i] as Json
    for (let j = 0; j < i; j++) {
      if (!equal(element, list[j] as Json)) continue
      return list.filter((a, at) => list.findIndex((b) => equal(a, b)) === at)
    }
  }
  return list
}

function hashText(text: string): number {
  let hash = text.length
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 131) + text.charCodeAt(i)) | 0
  return hash
}

function hashOther(value: Json): number {
  let hash = 7
  if (isList(value)) for (let i = 0; i < value.length; i++) hash = mix(hash, value[i] as Json)
  else if (isRecord(value))
    for (const name in value) hash ^= mix(hashText(name), value[name] ?? null)
  else if (typeof value === 'number') hash = hashText(String(value))
  else hash = value === true ? 1 : 2
  return hash
}

/** Folds a value into a hash. 30 bits, so that V8 never boxes the result. */
export function mix(hash: number, value: Json): number {
  let part: number
  if (typeof value === 'string') part = hashText(value)
  else if (typeof value === 'number' && (value | 0) === value) part = value
  else part = hashOther(value)
  // Neighbouring integers get neighbouring buckets, which spares the processor's cache.
  const sum = (Math.imul(hash + 1, 0x2c1b3c6d) + part) | 0
  return (sum ^ (sum >>> 7) ^ (sum >>> 17)) & 0x3fffffff
}

/** A deeply frozen copy, or `undefined` if the value is not JSON. */
export function frozenCopy(value: unknown, depth = 0): Json | undefined {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : undefined
  if (typeof value !== 'object' || depth > MAX_NESTING) return undefined
  if (isList(value)) {
    const list = new Array<Json>(value.length)
    for (let i = 0; i < value.length; i++) {
      const copy = frozenCopy(value[i], depth + 1)
      if (copy === undefined) return undefined
      list[i] = copy
    }
    return Object.freeze(list)
  }
  if (!isPlain(value)) return undefined
  const record: Record<string, Json> = {}
  for (const name of Object.keys(value)) {
    const copy = frozenCopy(value[name], depth + 1)
    if (copy === undefined || name === '__proto__') return undefined
    record[name] = copy
  }
  return Object.freeze(record)
}

/** Not a Date, a Map or the like, whose content a copy would lose. */
const isPlain = (value: object): value is Record<string, unknown> =>
  value.constructor === Object || Object.prototype.toString.call(value) === '[object Object]'

/** A value as an error message shows it. */
export function show(value: unknown): string {
  const copy = frozenCopy(value)
  const notJson = typeof value === 'object' ? 'a value that is not JSON' : String(value)
  const text = copy === undefined ? notJson : JSON.stringify(copy)
  return text.length > 80 ? `${text.slice(0, 77)}...` : text
}
