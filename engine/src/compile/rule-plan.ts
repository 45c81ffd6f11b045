import { RuleError } from '../language/errors'
import type { Rule } from '../language/rule'
import { admitterFor, VALUE_COLUMN, type ValueType } from '../language/schema'
import {
  canonical,
  frozenCopy,
  isRecord,
  show,
  type Json,
  type JsonRecord,
} from '../language/values'
import { ChainCompiler, type Mark } from './conditions'
import { checkConstant, checkFields, columnMatches } from './pattern'
import type { Head, Identity, Operand, RulePlan, TriggerPlan } from './plan'
import { Scope, type Vocabulary } from './scope'

const RULE_KEYS = ['name', 'description', 'salience', 'when', 'derive', 'then', 'thenFinally']

function compileHead(compiler: ChainCompiler, derive: Json): Head {
  const scope: Scope = compiler.scope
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
  compiler.compute(matches)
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

/** After a trigger, a change in any other condition fires nothing, as if all were quiet. */
function identityOf(scope: Scope, marks: readonly Mark[]): Identity {
  const loudest = marks[0]?.source === 'trigger' ? 'trigger' : 'loud'
  const loudAnd = (...quietKinds: Mark['kind'][]): Operand[] =>
    marks
      .filter(({ source, kind }) => source === loudest || quietKinds.includes(kind))
      .map((mark) => scope.at(mark))
  const exact = loudAnd('entity', 'reference', 'member', 'value')
  const sameFacts = loudAnd('entity', 'reference', 'member')
  const sameEntities = loudest === 'trigger' ? loudAnd('entity', 'reference') : loudAnd('entity')
  const looser = []
  if (sameFacts.length < exact.length) looser.push(sameFacts)
  if (sameEntities.length < sameFacts.length) looser.push(sameEntities)
  const loud = loudAnd()
  return { exact, looser, loud: loud.length < exact.length ? loud : null }
}

function planTrigger(scope: Scope, rule: Rule, { loud, exact }: Identity): TriggerPlan | null {
  const [first] = rule.when
  if (first === undefined || !('attr' in first) || !first.trigger) return null
  if (first.quiet) scope.fail('when[0].trigger', 'a trigger cannot be quiet.')
  if (rule.then === undefined && rule.thenFinally === undefined) return null
  return {
    query: planRule({ name: rule.name, when: [first] }, scope.vocabulary),
    identity: loud ?? exact,
  }
}

/** Checks a rule, which may be any JSON at all, and works out how the network will match it. */
export function planRule(input: unknown, vocabulary: Vocabulary): RulePlan {
  const name = isRecord(input) ? input['name'] : undefined
  if (typeof name !== 'string' || name === '') {
    throw new RuleError('(unnamed)', 'name', `a rule is an object with a name, not ${show(input)}.`)
  }
  const counted = !Object.hasOwn(input as object, 'derive')
  const scope: Scope = new Scope(name, vocabulary, { strict: false, counted })
  const copy = frozenCopy(input)
  if (copy === undefined) scope.fail('', 'a rule must be plain JSON, nested at most 64 deep.')
  const rule = scope.record(copy, '', RULE_KEYS)
  scope.optional(rule['description'], 'description', 'string')
  scope.optional(rule['salience'], 'salience', 'number')
  if ('derive' in rule && ('then' in rule || 'thenFinally' in rule)) {
    scope.fail('derive', 'a rule either derives or acts. Split it in two.')
  }
  const compiler = new ChainCompiler(scope).addAll(scope.list(rule['when'], 'when'), 'when')
  // Before all else that reads the scope, since the expressions in a head lengthen the match.
  const head = rule['derive'] === undefined ? null : compileHead(compiler, rule['derive'])
  const identity = identityOf(scope, compiler.marks)
  const handler = (key: string): RulePlan['then'] =>
    key in rule ? scope.callable('handlers', rule[key], key) : null
  return {
    rule: rule as JsonRecord & Rule,
    chain: compiler.chain(),
    variables: [...scope.slots.keys()].map((variable) => variable.slice(1)),
    operands: [...scope.slots.values()].map((slot) => scope.at(slot)),
    identity,
    dependencies: scope.dependencies,
    sharedVariables: scope.sharedVariables,
    trigger: planTrigger(scope, rule as JsonRecord & Rule, identity),
    head,
    then: handler('then'),
    thenFinally: handler('thenFinally'),
  }
}
