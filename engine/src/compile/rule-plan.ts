import { RuleError } from '../errors'
import type { Rule } from '../rule'
import { admitterFor, VALUE_COLUMN, type ValueType } from '../schema'
import { canonical, frozenCopy, isRecord, show, type Json, type JsonRecord } from '../values'
import { compileConditions, type Mark } from './conditions'
import { checkConstant, checkFields, columnMatches } from './pattern'
import type { Head, Identity, Operand, RulePlan } from './plan'
import { Scope, type Vocabulary } from './scope'

const RULE_KEYS = ['name', 'description', 'salience', 'when', 'derive', 'then', 'thenFinally']

function compileHead(scope: Scope, derive: Json): Head {
  const head = scope.record(derive, 'derive', ['attr', 'value'])
  const attribute = scope.attribute(head['attr'], 'derive.attr')
  if (!attribute.derived) {
    scope.fail('derive.attr', `"${attribute.name}" is not one of the schema's derived attributes.`)
  }
  const { value } = head
  if (value === undefined) scope.fail('derive.value', 'a value is missing.')
  checkFields(scope, attribute, value, 'derive')
  const missing = isRecord(value) && attribute.fields?.find((f) => !Object.hasOwn(value, f))
  if (missing) scope.fail('derive.value', `the field "${missing}" is missing.`)

  const matches = columnMatches(attribute, head, 'derive')
  const operands = matches.map(({ match, place }) => scope.operand(match, place))
  const checks = matches.map(({ column, match, place }, i) => {
    const type = attribute.columnTypes[column] as ValueType
    const { up, constant } = operands[i] as Operand
    if (up < 0) checkConstant(scope, constant, type, place)
    const known = scope.slots.get(match as string)?.type ?? null
    const fits = up < 0 || type === 'json' || canonical(known) === canonical(type)
    return fits ? null : admitterFor(type)
  })
  const whole = attribute.fields !== null && matches[0]?.column === VALUE_COLUMN
  return { attribute, operands, whole, checks }
}

function identityOf(scope: Scope, marks: readonly Mark[]): Identity {
  const operands = (...parts: Mark['part'][]): Operand[] =>
    marks.filter(({ part }) => parts.includes(part)).map((mark) => scope.at(mark))
  const loud = operands('loud')
  return {
    exact: marks.map((mark) => scope.at(mark)),
    loose: loud.length < marks.length ? operands('loud', 'quiet-entity') : null,
    loud,
  }
}

/** Checks a rule, which may be any JSON at all, and works out how the network will match it. */
export function planRule(input: unknown, vocabulary: Vocabulary): RulePlan {
  const name = isRecord(input) ? input['name'] : undefined
  if (typeof name !== 'string' || name === '') {
    throw new RuleError('(unnamed)', 'name', `a rule is an object with a name, not ${show(input)}.`)
  }
  const scope: Scope = new Scope(name, vocabulary)
  const copy = frozenCopy(input)
  if (copy === undefined) scope.fail('', 'a rule must be plain JSON, nested at most 64 deep.')
  const rule = scope.record(copy, '', RULE_KEYS)
  scope.optional(rule['description'], 'description', 'string')
  scope.optional(rule['salience'], 'salience', 'number')
  if ('derive' in rule && ('then' in rule || 'thenFinally' in rule)) {
    scope.fail('derive', 'a rule either derives or acts. Split it in two.')
  }
  const marks: Mark[] = []
  const chain = compileConditions(scope, scope.list(rule['when'], 'when'), 'when', marks)
  const handler = (key: string): RulePlan['then'] =>
    key in rule ? scope.callable('handlers', rule[key], key) : null
  return {
    rule: rule as JsonRecord & Rule,
    chain,
    variables: [...scope.slots.keys()].map((variable) => variable.slice(1)),
    operands: [...scope.slots.values()].map((slot) => scope.at(slot)),
    identity: identityOf(scope, marks),
    dependencies: scope.dependencies,
    head: rule['derive'] === undefined ? null : compileHead(scope, rule['derive']),
    then: handler('then'),
    thenFinally: handler('thenFinally'),
  }
}
