import { SchemaError } from './errors'
import { frozenCopy, isList, isRecord, show, type Id, type Json } from './values'

interface Scalars {
  string: string
  number: number
  boolean: boolean
  id: Id
  json: Json
}

/** A scalar's name, `[type]` for a list, or `{ field: type }` for a record. */
export type ValueType = keyof Scalars | readonly [ValueType] | { readonly [f: string]: ValueType }

export interface Schema {
  /** Attributes that are inserted and retracted: one value per entity. */
  readonly facts: Readonly<Record<string, ValueType>>
  /** Like `facts`, but each is retracted when the tick that inserted it ends. */
  readonly events?: Readonly<Record<string, ValueType>>
  /** Attributes that only rules produce: any number of values, and no entity. */
  readonly derived?: Readonly<Record<string, ValueType>>
  /**
   * For speed alone: by attribute, a field whose value few facts share. Conditions that compare it
   * then use one index between them, instead of one for each combination of fields.
   */
  readonly keys?: Readonly<Record<string, string>>
}

export type ValueOfType<T> = ValueType extends T
  ? Json
  : T extends keyof Scalars
    ? Scalars[T]
    : T extends readonly [infer Element]
      ? readonly ValueOfType<Element>[]
      : { readonly [F in keyof T]: ValueOfType<T[F]> }

type EventAttr<S extends Schema> = S extends { events: infer Events }
  ? keyof Events & string
  : never
export type BaseAttr<S extends Schema> = (keyof S['facts'] & string) | EventAttr<S>
export type DerivedAttr<S extends Schema> = keyof NonNullable<S['derived']> & string
export type Attr<S extends Schema> = BaseAttr<S> | DerivedAttr<S>
export type TypeOf<S extends Schema, A> = A extends keyof S['facts']
  ? S['facts'][A]
  : A extends EventAttr<S>
    ? NonNullable<S['events']>[A]
    : NonNullable<S['derived']>[A & DerivedAttr<S>]
export type ValueOf<S extends Schema, A> = ValueOfType<TypeOf<S, A>>

/** A fact of one of the attributes `A`. A derived fact has the id -1. */
export type Fact<S extends Schema = Schema, A extends Attr<S> = Attr<S>> = {
  [K in A]: { readonly id: Id; readonly attr: K; readonly value: ValueOf<S, K> }
}[A]

/** By prefix, how many ids `newId` has given. As facts, they are saved and undone with the rest. */
export const MINTED = '#minted'

export const DERIVED_ID = -1
export const ID_COLUMN = 0
export const VALUE_COLUMN = 1
export const FIRST_FIELD_COLUMN = 2

/** Gives a frozen copy of a value of the right type, and `undefined` for any other. */
export type Admit = (value: unknown) => Json | undefined

export interface Attribute {
  readonly name: string
  readonly index: number
  readonly derived: boolean
  readonly isEvent: boolean
  readonly type: ValueType
  /** Equal for attributes whose facts are interchangeable. */
  readonly signature: string
  /** `null` unless the value is a record. */
  readonly fields: readonly string[] | null
  readonly columnTypes: readonly ValueType[]
  /** The columns that hold the value's content. */
  readonly contentColumns: readonly number[]
  /** The column of the field that `Schema.keys` names, or -1. */
  readonly keyColumn: number
  /** By column. */
  readonly admitters: readonly Admit[]
}

export const isId = (value: unknown): value is Id =>
  typeof value === 'string' || (Number.isSafeInteger(value) && (value as number) >= 0)

const admitScalar: Readonly<Record<keyof Scalars, Admit>> = {
  string: (value) => (typeof value === 'string' ? value : undefined),
  number: (value) => (typeof value === 'number' && Number.isFinite(value) ? value + 0 : undefined),
  boolean: (value) => (typeof value === 'boolean' ? value : undefined),
  id: (value) => (isId(value) ? value : undefined),
  json: (value) => frozenCopy(value),
}

function admitList(admitElement: Admit): Admit {
  return (value) => {
    if (!isList(value)) return undefined
    const list: Json[] = []
    for (const element of value) {
      const copy = admitElement(element)
      if (copy === undefined) return undefined
      list.push(copy)
    }
    return Object.freeze(list)
  }
}

function admitRecord(fields: readonly { name: string; admit: Admit }[]): Admit {
  return (value) => {
    if (!isRecord(value) || Object.keys(value).length !== fields.length) return undefined
    const record: Record<string, Json> = {}
    for (const { name, admit } of fields) {
      const copy = admit(value[name])
      if (copy === undefined) return undefined
      record[name] = copy
    }
    return Object.freeze(record)
  }
}

/** A name that can be an object's key without touching its prototype. */
export const isSafeName = (name: string): boolean => name !== '' && name !== '__proto__'

export function admitterFor(type: unknown, place = 'type'): Admit {
  if (typeof type === 'string' && Object.hasOwn(admitScalar, type)) {
    return admitScalar[type as keyof Scalars]
  }
  if (isList(type) && type.length === 1) return admitList(admitterFor(type[0], place))
  if (isRecord(type) && Object.keys(type).every(isSafeName)) {
    return admitRecord(
      Object.entries(type).map(([name, t]) => ({
        name,
        admit: admitterFor(t, `${place}.${name}`),
      })),
    )
  }
  const scalars = Object.keys(admitScalar).join(', ')
  throw new SchemaError(`The type of ${place} must be ${scalars}, [type] or { field: type }.`)
}

const SECTIONS = ['facts', 'events', 'derived']

export function compileSchema(schema: Schema): ReadonlyMap<string, Attribute> {
  const copy = frozenCopy(schema)
  const sections = isRecord(copy) ? copy : {}
  if (
    !SECTIONS.every((section) => isRecord(sections[section] ?? (section === 'facts' ? null : {})))
  ) {
    throw new SchemaError(
      'A schema is { facts: { name: type } }, with events and derived likewise.',
    )
  }
  const keys = new Map(Object.entries(schema.keys ?? {}))
  const attributes = new Map<string, Attribute>()
  const declare = (section: string, name: string, type: ValueType): void => {
    const [earlier] = attributes.get(name)?.signature.split(' ') ?? []
    if (earlier) throw new SchemaError(`"${name}" is in both ${earlier} and ${section}.`)
    const fields = isRecord(type) ? Object.keys(type) : null
    const columnTypes: ValueType[] = [
      'id',
      type,
      ...(fields ? (Object.values(type) as ValueType[]) : []),
    ]
    const key = fields?.indexOf(keys.get(name) ?? '') ?? -1
    attributes.set(name, {
      name,
      index: attributes.size,
      derived: section === 'derived',
      isEvent: section === 'events',
      type,
      signature: `${section} ${JSON.stringify(type)}`,
      fields,
      columnTypes,
      contentColumns: fields?.map((_, i) => FIRST_FIELD_COLUMN + i) ?? [VALUE_COLUMN],
      keyColumn: key < 0 ? -1 : FIRST_FIELD_COLUMN + key,
      admitters: columnTypes.map((columnType) => admitterFor(columnType, name)),
    })
  }
  for (const section of SECTIONS) {
    const types = (sections[section] ?? {}) as Readonly<Record<string, ValueType>>
    for (const [name, type] of Object.entries(types)) declare(section, name, type)
  }
  if (!attributes.has(MINTED)) declare('facts', MINTED, 'number')
  for (const [name, field] of keys) {
    if ((attributes.get(name)?.keyColumn ?? -1) >= 0) continue
    throw new SchemaError(`keys.${name}: ${show(field)} is not a field of "${name}".`)
  }
  return attributes
}
