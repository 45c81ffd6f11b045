import { FIRST_FIELD_COLUMN, ID_COLUMN, VALUE_COLUMN, type Admit, type Attribute } from './schema'
import { equal, isRecord, type Id, type Json, type JsonRecord } from './values'

/** A fact as the network reads it: id, value, then a record's fields. */
export type Row = Json[]

const blanks: Row[] = []

/**
 * Every row starts here, so that all are the same kind of array to V8, which reads them faster. It is
 * a copy, because after a layer's long-lived rows V8 would make each `new Array` in its old heap.
 */
export const blankRow = (length: number): Row =>
  (blanks[length] ??= Array.from({ length }, () => null)).slice()

export function singleRow(value: Json): Row {
  const row = blankRow(1)
  row[0] = value
  return row
}

/** The row of a fact, with frozen copies of its value's parts. `null` if the value does not fit. */
export function admitRow(attribute: Attribute, id: Id, value: unknown): Row | null {
  const { fields, admitters } = attribute
  const row = blankRow(admitters.length)
  row[ID_COLUMN] = id
  if (fields === null) {
    const admitted = (admitters[VALUE_COLUMN] as Admit)(value)
    if (admitted === undefined) return null
    row[VALUE_COLUMN] = admitted
    return row
  }
  if (!isRecord(value)) return null
  row[VALUE_COLUMN] = null
  let found = 0
  for (const name in value) {
    const field = name === fields[found] ? found : fields.indexOf(name)
    if (field < 0) return null
    const admitted = (admitters[FIRST_FIELD_COLUMN + field] as Admit)(value[name])
    if (admitted === undefined) return null
    row[FIRST_FIELD_COLUMN + field] = admitted
    found++
  }
  return found === fields.length ? row : null
}

/** The row of a value that is known to fit. */
export function rowOf({ fields }: Attribute, id: Id, value: Json): Row {
  const row = blankRow(FIRST_FIELD_COLUMN + (fields?.length ?? 0))
  row[ID_COLUMN] = id
  row[VALUE_COLUMN] = value
  for (let i = 0; fields !== null && i < fields.length; i++)
    row[FIRST_FIELD_COLUMN + i] = (value as JsonRecord)[fields[i] as string] as Json
  return row
}

export function sameContent({ contentColumns }: Attribute, a: Row, b: Row): boolean {
  for (let i = 0; i < contentColumns.length; i++) {
    const column = contentColumns[i] as number
    if (!equal(a[column] as Json, b[column] as Json)) return false
  }
  return true
}

/** Most records are only ever read field by field, so the object is built on demand. */
export function valueOf({ fields }: Attribute, row: Row): Json {
  if (fields !== null && row[VALUE_COLUMN] === null) {
    const record: Record<string, Json> = {}
    for (let i = 0; i < fields.length; i++) {
      record[fields[i] as string] = row[FIRST_FIELD_COLUMN + i] as Json
    }
    row[VALUE_COLUMN] = Object.freeze(record)
  }
  return row[VALUE_COLUMN] as Json
}
