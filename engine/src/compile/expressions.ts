import { isExpression, type Expression } from '../language/rule'
import { isRecord, type JsonRecord } from '../language/values'
import type { ColumnMatch } from './pattern'
import type { Call } from './plan'
import type { Scope } from './scope'

export interface PlacedExpression {
  readonly expression: Expression
  readonly place: string
}

/** A test, a `let` or an expression. `key` is the one that names its predicate or function. */
export function compileCall(
  scope: Scope,
  key: 'test' | 'call',
  json: JsonRecord,
  at: string,
): Call {
  const section = key === 'test' ? 'predicates' : 'functions'
  const callable = scope.callable(section, json[key], `${at}.${key}`)
  const name = json[key] as string
  const terms = scope.list(json['args'], `${at}.args`)
  if (terms.length < callable.length) {
    scope.fail(`${at}.args`, `"${name}" takes ${callable.length} arguments, not ${terms.length}.`)
  }
  const args = terms.map((term, i) => {
    const place = `${at}.args[${i}]`
    return isExpression(term)
      ? compileExpression(scope, { expression: term, place })
      : scope.operand(term, place)
  })
  return { name, callable, args }
}

export const compileExpression = (scope: Scope, { expression, place }: PlacedExpression): Call =>
  compileCall(scope, 'call', scope.record(expression, place, ['call', 'args']), place)

/** The outermost expressions in the columns of a pattern or of a `derive`. */
export const expressionsIn = (matches: readonly ColumnMatch[]): PlacedExpression[] =>
  matches.flatMap(({ match, place }) => {
    if (isExpression(match)) return { expression: match, place }
    return ['in', 'has'].flatMap((word) => {
      const term = isRecord(match) ? match[word] : null
      return isExpression(term) ? { expression: term, place: `${place}.${word}` } : []
    })
  })
