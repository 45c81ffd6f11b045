import type { Bindings, Condition, Rule } from '@paratype/rete'
import { isExpression, isVariable } from '../packs/conditions'

const AGGREGATES = ['count', 'sum', 'min', 'max', 'collect'] as const

const OPERATORS = new Map(Object.entries({ eq: '=', ne: '≠', lt: '<', le: '≤', gt: '>', ge: '≥' }))

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function fieldsText(record: object, text: (value: unknown) => string): string {
  const fields = Object.entries(record).map(([field, value]) => `${field}: ${text(value)}`)
  return `{${fields.join(', ')}}`
}

/** JSON, without the quotes around single words. */
export function valueText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(valueText).join(', ')}]`
  if (isRecord(value)) return fieldsText(value, valueText)
  const isWord = typeof value === 'string' && /^[a-z][\w@/-]*$/i.test(value)
  return isWord ? value : JSON.stringify(value)
}

function termText(term: unknown, bindings: Bindings): string {
  const text = (inner: unknown): string => termText(inner, bindings)
  if (isVariable(term))
    return Object.hasOwn(bindings, term.slice(1)) ? valueText(bindings[term.slice(1)]) : term
  if (!isRecord(term)) return valueText(term)
  if (isExpression(term)) return `${term.call}(${term.args.map(text).join(', ')})`
  if ('const' in term) return valueText(term['const'])
  const test = ['in', 'has'].find((key) => key in term)
  if (!test) return fieldsText(term, text)
  return `${term['as'] ? `${text(term['as'])} ` : ''}${test} ${text(term[test])}`
}

/** One line, and one more for each condition inside a group of several. */
export function conditionLines(condition: Condition, bindings: Bindings = {}): string[] {
  const text = (term: unknown): string => termText(term, bindings)
  const group = (heading: string, inner: readonly Condition[]): string[] => {
    const lines = inner.flatMap((part) => conditionLines(part, bindings))
    if (lines.length === 1) return [`${heading} ${lines[0]}`]
    return [heading, ...lines.map((line) => `  ${line}`)]
  }
  if ('attr' in condition) {
    const { id, attr, value, quiet } = condition
    const parts = [id !== undefined && text(id), attr, value !== undefined && text(value)]
    return [[...parts, quiet && '(quiet)'].filter(Boolean).join(' ')]
  }
  if ('test' in condition) {
    const args = condition.args.map(text)
    const operator = OPERATORS.get(condition.test)
    return [operator ? args.join(` ${operator} `) : `${condition.test}(${args.join(', ')})`]
  }
  if ('let' in condition)
    return [`LET ${condition.let} = ${condition.call}(${condition.args.map(text).join(', ')})`]
  if ('not' in condition) return group('NOT', condition.not)
  if ('exists' in condition) return group('EXISTS', condition.exists)
  if ('or' in condition)
    return condition.or.flatMap((one, i) => group(i ? 'OR' : 'EITHER', [one].flat()))
  const fields: Record<string, unknown> = condition
  const kind = AGGREGATES.find((name) => name in condition) ?? ''
  const member = 'of' in condition ? ` ${condition.of} FROM` : ''
  return group(`LET ${String(fields[kind])} = ${kind.toUpperCase()}${member}`, condition.where)
}

export function actionText({ derive, then, thenFinally }: Rule): string {
  if (derive) return `DERIVE ${derive.attr} ${termText(derive.value, {})}`
  const actions = [then && `RUN ${then}`, thenFinally && `FINALLY RUN ${thenFinally}`]
  return actions.filter(Boolean).join(', ') || 'list the matches'
}
