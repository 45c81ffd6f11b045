import type { Section } from '../registry'
import { AGGREGATES, isVariable } from '../rule'
import { ID_COLUMN } from '../schema'
import { isRecord, show, type Json, type JsonRecord } from '../values'
import { compilePattern } from './pattern'
import type { Call, Chain, GroupMode, JoinPlan, Operation, Step } from './plan'
import { constantOperand, Scope } from './scope'
import { stepKey } from './step-key'

const MAX_CONDITIONS = 256

const KEYS_BY_KIND: Readonly<Record<string, readonly string[]>> = {
  attr: ['id', 'value', 'quiet'],
  test: ['args'],
  let: ['call', 'args'],
  not: [],
  exists: [],
  ...Object.fromEntries(AGGREGATES.map((k) => [k, k === 'count' ? ['where'] : ['of', 'where']])),
}

/** A column that helps to tell one match from another. */
export interface Mark {
  readonly level: number
  readonly column: number
  readonly part: 'loud' | 'quiet-entity' | 'quiet-value'
}

function compileCall(scope: Scope, section: Section, condition: JsonRecord, at: string): Call {
  const key = section === 'predicates' ? 'test' : 'call'
  const callable = scope.callable(section, condition[key], `${at}.${key}`)
  const name = condition[key] as string
  const terms = scope.list(condition['args'], `${at}.args`)
  if (terms.length < callable.length) {
    scope.fail(`${at}.args`, `"${name}" takes ${callable.length} arguments, not ${terms.length}.`)
  }
  return { name, callable, args: terms.map((term, i) => scope.operand(term, `${at}.args[${i}]`)) }
}

function compileGroup(scope: Scope, mode: GroupMode, condition: JsonRecord, at: string): Operation {
  const isGate = mode === 'not' || mode === 'exists'
  const key = isGate ? mode : 'where'
  const place = `${at}.${key}`
  const conditions = scope.list(condition[key], place)
  const [first] = conditions
  if (first === undefined) scope.fail(place, 'expected at least one condition.')

  const inner = new Scope(scope.rule, scope.vocabulary, scope)
  let operation: Operation
  if (
    conditions.length === 1 &&
    (isGate || mode === 'count') &&
    isRecord(first) &&
    'attr' in first
  ) {
    kindOf(inner, first, `${place}[0]`)
    operation = { kind: 'tally', mode, join: compilePattern(inner, first, `${place}[0]`).join }
  } else {
    inner.level++
    const chain = compileConditions(inner, conditions, place, [])
    const takesValues = !isGate && mode !== 'count'
    if (takesValues && !isVariable(condition['of'])) {
      scope.fail(`${at}.of`, `expected a variable such as "?x", found ${show(condition['of'])}.`)
    }
    const member = takesValues ? inner.operand(condition['of'], `${at}.of`) : constantOperand(null)
    operation = { kind: 'group', mode, inner: chain, member, distance: inner.level - scope.level }
  }
  scope.close(inner, place)
  return operation
}

function kindOf(scope: Scope, condition: Json, at: string): string {
  if (!isRecord(condition)) scope.fail(at, `expected a condition, found ${show(condition)}.`)
  const kinds = Object.keys(KEYS_BY_KIND)
  const kind = kinds.find((key) => key in condition)
  if (kind === undefined) scope.fail(at, `a condition needs one of the keys ${kinds.join(', ')}.`)
  scope.record(condition, at, [kind, 'otherwise', ...(KEYS_BY_KIND[kind] ?? [])])
  scope.optional(condition['otherwise'], `${at}.otherwise`, 'string')
  return kind
}

function markedPattern(scope: Scope, pattern: JsonRecord, at: string, marks: Mark[]): JoinPlan {
  const { join, variableColumns } = compilePattern(scope, pattern, at)
  const { attribute } = join.alpha
  const level = scope.level + 1
  const quiet = pattern['quiet'] === true
  if (!attribute.derived)
    marks.push({ level, column: ID_COLUMN, part: quiet ? 'quiet-entity' : 'loud' })
  for (const column of attribute.derived ? attribute.contentColumns : variableColumns) {
    if (column !== ID_COLUMN) marks.push({ level, column, part: quiet ? 'quiet-value' : 'loud' })
  }
  return join
}

export function compileConditions(
  scope: Scope,
  conditions: readonly Json[],
  place: string,
  marks: Mark[],
): Chain {
  if (conditions.length > MAX_CONDITIONS) {
    scope.fail(place, `more than ${MAX_CONDITIONS} conditions. Split the rule.`)
  }
  const steps: Step[] = []
  let guards: Call[] = []
  conditions.forEach((entry, i) => {
    const at = `${place}[${i}]`
    const kind = kindOf(scope, entry, at)
    const condition = entry as JsonRecord
    const level = scope.level + 1
    let operation: Operation
    if (kind === 'test') {
      guards.push(compileCall(scope, 'predicates', condition, at))
      return
    } else if (kind === 'attr') {
      const join = markedPattern(scope, condition, at, marks)
      const hasList = join.tokenList ?? join.factList ?? join.otherLists[0]
      const startsRule = scope.depth + steps.length + guards.length === 0 && !hasList
      operation = startsRule ? { kind: 'source', alpha: join.alpha } : { kind: 'join', join }
    } else if (kind === 'let') {
      operation = { kind: 'compute', call: compileCall(scope, 'functions', condition, at) }
      scope.bind(condition['let'], `${at}.let`, { level, column: 0, type: null })
    } else {
      operation = compileGroup(scope, kind as GroupMode, condition, at)
      if (kind !== 'not' && kind !== 'exists') {
        const type = kind === 'count' ? 'number' : null
        scope.bind(condition[kind], `${at}.${kind}`, { level, column: 0, type })
        marks.push({ level, column: 0, part: 'loud' })
      }
    }
    steps.push({ ...operation, guards, key: stepKey(operation, guards) })
    guards = []
    if (operation.kind !== 'tally' || operation.mode === 'count') scope.level = level
  })
  return { steps, guards }
}
