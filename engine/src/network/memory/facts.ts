import { SchemaError } from '../../language/errors'
import { valueOf } from '../../language/row'
import { FIRST_FIELD_COLUMN, ID_COLUMN, type Attribute, type Fact } from '../../language/schema'
import { compare, equal, type Id, type Json } from '../../language/values'
import type { Wme } from './elements'

export const valueOfWme = ({ attribute, row }: Wme): Json => valueOf(attribute, row)

export const toFact = (wme: Wme): Fact => ({
  id: wme.row[ID_COLUMN] as Id,
  attr: wme.attribute.name,
  value: valueOfWme(wme),
})

/** By attribute, then base facts by id and derived facts by content. */
export function compareWmes(a: Wme, b: Wme): number {
  const { attribute } = a
  if (attribute.name !== b.attribute.name) return compare(attribute.name, b.attribute.name)
  if (!attribute.derived) return compare(a.row[ID_COLUMN] as Json, b.row[ID_COLUMN] as Json)
  for (const column of attribute.contentColumns) {
    const order = compare(a.row[column] as Json, b.row[column] as Json)
    if (order !== 0) return order
  }
  return 0
}

export function withFields({ name, fields }: Attribute, wmes: Wme[], wanted: object): Wme[] {
  return Object.entries(wanted).reduce((kept, [field, value]) => {
    const position = fields?.indexOf(field) ?? -1
    if (position < 0) throw new SchemaError(`"${name}" has no field "${field}".`)
    return kept.filter(({ row }) =>
      equal(row[FIRST_FIELD_COLUMN + position] as Json, value as Json),
    )
  }, wmes)
}
