import { isExpression, isVariable } from '../language/rule'
import {
  admitterFor,
  FIRST_FIELD_COLUMN,
  ID_COLUMN,
  VALUE_COLUMN,
  type Attribute,
  type ValueType,
} from '../language/schema'
import { canonical, isList, isRecord, show, type Json, type JsonRecord } from '../language/values'
import type { AlphaPlan, JoinPlan, ListTest, Operand } from './plan'
import type { Scope } from './scope'

export interface ColumnMatch {
  readonly column: number
  readonly match: Json
  readonly place: string
}

export interface CompiledPattern {
  readonly join: JoinPlan
  /** The columns that a variable or an expression reads. */
  readonly variableColumns: readonly number[]
}

/** Spreads a pattern, or a rule's `derive`, over the columns of its attribute. */
export function columnMatches(
  { fields }: Attribute,
  { id, value }: { readonly id?: Json; readonly value?: Json },
  place = '',
): ColumnMatch[] {
  const matches: ColumnMatch[] = []
  if (id !== undefined) matches.push({ column: ID_COLUMN, match: id, place: `${place}.id` })
  if (fields !== null && isRecord(value)) {
    fields.forEach((field, i) => {
      if (!Object.hasOwn(value, field)) return
      const match = value[field] as Json
      matches.push({ column: FIRST_FIELD_COLUMN + i, match, place: `${place}.value.${field}` })
    })
  } else if (value !== undefined) {
    matches.push({ column: VALUE_COLUMN, match: value, place: `${place}.value` })
  }
  return matches
}

export function checkFields(scope: Scope, { fields }: Attribute, value: unknown, at: string): void {
  if (fields === null || !isRecord(value)) return
  const stray = Object.keys(value).find((field) => !fields.includes(field))
  if (stray !== undefined && isExpression(value))
    scope.fail(`${at}.value`, 'an expression cannot give a whole record. Bind it with "let" first.')
  if (stray !== undefined) scope.unknown(`${at}.value`, 'field', stray, fields)
}

export function checkConstant(scope: Scope, value: Json, type: ValueType, place: string): void {
  if (admitterFor(type)(value) === undefined) {
    scope.fail(place, `expected ${show(type)}, found ${show(value)}.`)
  }
}

/** Indexes the attribute's key if the join compares it, and otherwise all that it can. */
function planJoin(
  alpha: AlphaPlan,
  columns: number[],
  operands: Operand[],
  lists: ListTest[],
): JoinPlan {
  const key = columns.indexOf(alpha.attribute.keyColumn)
  if (key > 0) {
    columns.unshift(...columns.splice(key, 1))
    operands.unshift(...operands.splice(key, 1))
  }
  const hashed = key < 0 ? columns.length : 1
  const list = key < 0 ? lists[0] : undefined
  const tokenList = list?.side === 'token' ? list : null
  const factList = list?.side === 'fact' ? list : null
  const indexed = columns.slice(0, hashed).concat(tokenList?.column ?? [])
  const listColumn = factList?.column ?? -1
  return {
    alpha,
    index: { key: `${alpha.key} ${indexed.join()} ${listColumn}`, columns: indexed, listColumn },
    columns,
    operands,
    hashedOperands: operands.slice(0, hashed).concat(factList?.operand ?? []),
    tokenList,
    factList,
    otherLists: lists.slice(list ? 1 : 0),
  }
}

export function compilePattern(scope: Scope, pattern: JsonRecord, at: string): CompiledPattern {
  const attribute = scope.attribute(pattern['attr'], `${at}.attr`)
  for (const flag of ['quiet', 'trigger']) scope.optional(pattern[flag], `${at}.${flag}`, 'boolean')
  if (attribute.derived && pattern['id'] !== undefined) {
    scope.fail(`${at}.id`, `"${attribute.name}" is derived, so it belongs to no entity.`)
  }
  checkFields(scope, attribute, pattern['value'], at)
  const { strict } = scope.setting
  scope.dependencies.push({ attribute, strict, required: scope.depth === 0, place: at })

  const constants: { column: number; value: Json }[] = []
  const repeats: [number, number][] = []
  const columns: number[] = []
  const operands: Operand[] = []
  const lists: ListTest[] = []
  const variableColumns: number[] = []
  const fresh = new Map<Json, ColumnMatch>()

  const matchVariable = (at: ColumnMatch): void => {
    const earlier = fresh.get(at.match)
    variableColumns.push(at.column)
    if (isExpression(at.match) || scope.slots.has(at.match as string)) {
      columns.push(at.column)
      operands.push(scope.operand(at.match, at.place))
    } else if (earlier) repeats.push([earlier.column, at.column])
    else fresh.set(at.match, at)
  }

  const matches = columnMatches(attribute, pattern, at)
  for (const { column, match, place } of matches) {
    const type = attribute.columnTypes[column] as ValueType
    if (isVariable(match) || isExpression(match)) matchVariable({ column, match, place })
    else if (isRecord(match) && ('in' in match || 'has' in match)) {
      const word = 'in' in match ? 'in' : 'has'
      scope.record(match, place, [word, 'as'])
      const operand = scope.operand(match[word], `${place}.${word}`)
      if (word === 'has' && type !== 'json' && !isList(type)) {
        scope.fail(place, `"has" needs a list, and this is ${show(type)}.`)
      }
      if (word === 'in' && operand.up < 0) scope.list(operand.constant, `${place}.in`)
      lists.push({ side: word === 'in' ? 'token' : 'fact', column, operand })
      if (match['as'] !== undefined)
        matchVariable({ column, match: scope.variable(match['as'], place), place })
    } else {
      const value = scope.constant(match, place)
      checkConstant(scope, value, type, place)
      constants.push({ column, value })
    }
  }
  for (const { column, match, place } of fresh.values()) {
    const type = attribute.columnTypes[column] as ValueType
    scope.bind(match, place, { level: scope.level + 1, column, type })
  }

  const readsWholeValue =
    attribute.fields !== null && matches.some((m) => m.column === VALUE_COLUMN)
  const key = canonical([attribute.name, constants, repeats, readsWholeValue])
  const alpha = { key, attribute, constants, repeats, readsWholeValue }
  return { join: planJoin(alpha, columns, operands, lists), variableColumns }
}
