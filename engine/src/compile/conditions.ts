import { AGGREGATES, isVariable } from '../language/rule'
import { ID_COLUMN } from '../language/schema'
import { canonical, isList, isRecord, show, type Json, type JsonRecord } from '../language/values'
import { compileCall, compileExpression, expressionsIn } from './expressions'
import { columnMatches, compilePattern, type ColumnMatch } from './pattern'
import type { Call, Chain, GroupMode, Operation, Step } from './plan'
import { constantOperand, type Scope, type Slot } from './scope'
import { stepKey } from './step-key'

const MOST_CONDITIONS = 256

const KEYS_BY_KIND: Readonly<Record<string, readonly string[]>> = {
  attr: ['id', 'value', 'quiet', 'trigger'],
  test: ['args'],
  let: ['call', 'args'],
  not: [],
  exists: [],
  or: [],
  ...Object.fromEntries(AGGREGATES.map((k) => [k, k === 'count' ? ['where'] : ['of', 'where']])),
}

/** A column that helps to tell one match from another. */
export interface Mark {
  readonly level: number
  readonly column: number
  /**
   * `entity`: a base fact's id. `value`: what a base fact or an aggregate holds now. `member`: part of
   * a derived fact or of an OR's row, of which there can be many. `reference`: a member that is an id.
   */
  readonly kind: 'entity' | 'value' | 'member' | 'reference'
  readonly source: 'trigger' | 'quiet' | 'loud'
}

/** Turns one list of conditions into the steps that match it. */
export class ChainCompiler {
  private readonly steps: Step[] = []
  private guards: Call[] = []
  readonly marks: Mark[] = []

  constructor(readonly scope: Scope) {}

  addAll(conditions: readonly Json[], place: string): this {
    if (conditions.length > MOST_CONDITIONS) {
      this.scope.fail(place, `more than ${MOST_CONDITIONS} conditions. Split the rule.`)
    }
    conditions.forEach((condition, i) => this.add(condition, `${place}[${i}]`))
    return this
  }

  /** Gives each expression among these a step of its own, so that a join can hash on its value. */
  compute(matches: readonly ColumnMatch[]): void {
    const { scope } = this
    for (const placed of expressionsIn(matches)) {
      this.push({ kind: 'compute', call: compileExpression(scope, placed) })
      scope.computed.set(placed.expression, this.lastRow())
    }
  }

  private add(json: Json, at: string): void {
    const { scope } = this
    const kind = kindOf(scope, json, at)
    const condition = json as JsonRecord
    if (kind === 'attr') this.addPattern(condition, at)
    else if (kind === 'test') this.guards.push(compileCall(scope, 'test', condition, at))
    else if (kind === 'or') this.addOr(condition, `${at}.or`)
    else if (kind === 'let') {
      this.push({ kind: 'compute', call: compileCall(scope, 'call', condition, at) })
      scope.bind(condition['let'], `${at}.let`, this.lastRow())
    } else {
      this.addGroup(kind as GroupMode, condition, at)
      if (kind === 'not' || kind === 'exists') return
      const type = kind === 'count' ? 'number' : null
      scope.bind(condition[kind], `${at}.${kind}`, { ...this.lastRow(), type })
      this.mark(0, 'value')
    }
  }

  private addPattern(pattern: JsonRecord, at: string): void {
    const { scope } = this
    this.computeFor(pattern, at)
    const { join, variableColumns } = compilePattern(scope, pattern, at)
    const hasList = join.tokenList ?? join.factList ?? join.otherLists[0]
    const startsRule = scope.depth + this.steps.length + this.guards.length === 0 && !hasList
    this.push(startsRule ? { kind: 'source', alpha: join.alpha } : { kind: 'join', join })

    const { derived, contentColumns, columnTypes } = join.alpha.attribute
    const source = pattern['trigger'] ? 'trigger' : pattern['quiet'] ? 'quiet' : 'loud'
    if (!derived) this.mark(ID_COLUMN, 'entity', source)
    for (const column of derived || source === 'trigger' ? contentColumns : variableColumns) {
      if (column === ID_COLUMN) continue
      this.mark(column, derived ? memberKind(columnTypes[column]) : 'value', source)
    }
  }

  private addGroup(mode: GroupMode, condition: JsonRecord, at: string): void {
    const { scope } = this
    const isGate = mode === 'not' || mode === 'exists'
    const key = isGate ? mode : 'where'
    const place = `${at}.${key}`
    const conditions = someConditions(scope, condition[key], place)
    const [first] = conditions
    const isTally =
      (isGate || mode === 'count') &&
      conditions.length === 1 &&
      kindOf(scope, first as Json, `${place}[0]`) === 'attr'
    if (isTally) this.computeFor(first as JsonRecord, `${place}[0]`)

    const inner = scope.nested({ strict: true, counted: !isGate })
    if (isTally) {
      const { join } = compilePattern(inner, first as JsonRecord, `${place}[0]`)
      this.push({ kind: 'tally', mode, join })
    } else {
      inner.level++
      const chain = new ChainCompiler(inner).addAll(conditions, place).chain()
      const takesValues = !isGate && mode !== 'count'
      if (takesValues && !isVariable(condition['of'])) {
        scope.fail(`${at}.of`, `expected a variable such as "?x", found ${show(condition['of'])}.`)
      }
      const member = takesValues
        ? inner.operand(condition['of'], `${at}.of`)
        : constantOperand(null)
      this.push({ kind: 'group', mode, inner: chain, member, distance: inner.level - scope.level })
    }
    scope.close(inner, `first appears inside ${place}, which binds nothing outside itself`)
  }

  private addOr(condition: JsonRecord, place: string): void {
    const { scope } = this
    const alternatives = someConditions(scope, condition['or'], place)
    if (alternatives.length > MOST_CONDITIONS) {
      scope.fail(place, `more than ${MOST_CONDITIONS} alternatives. Split the rule.`)
    }
    const compilers = alternatives.map((alternative, i) => {
      const at = `${place}[${i}]`
      const compiler = new ChainCompiler(scope.nested(scope.setting))
      compiler.scope.level++
      if (isList(alternative)) compiler.addAll(someConditions(scope, alternative, at), at)
      else compiler.add(alternative, at)
      return compiler
    })
    const inners = compilers.map((compiler) => compiler.scope)
    const shared = [...(inners[0] as Scope).slots.keys()].filter(
      (variable) => !scope.slots.has(variable) && inners.every(({ slots }) => slots.has(variable)),
    )
    const branches = compilers.map((compiler) => ({
      inner: compiler.chain(),
      shared: shared.map((variable) => compiler.scope.operand(variable, place)),
      distance: compiler.scope.level - scope.level,
    }))
    this.push({ kind: 'or', branches, merges: scope.setting.counted })

    scope.sharedVariables.set(condition, shared)
    shared.forEach((variable, column) => {
      const [type = null, ...others] = inners.map(({ slots }) => slots.get(variable)?.type ?? null)
      const agreed = others.every((other) => canonical(other) === canonical(type))
      scope.bind(variable, place, { level: scope.level, column, type: agreed ? type : null })
      this.mark(column, memberKind(agreed && type))
    })
    for (const inner of inners) scope.close(inner, `is bound by only some alternatives of ${place}`)
  }

  chain(): Chain {
    return { steps: this.steps, guards: this.guards }
  }

  private computeFor(pattern: JsonRecord, at: string): void {
    this.compute(columnMatches(this.scope.attribute(pattern['attr'], `${at}.attr`), pattern, at))
  }

  private push(operation: Operation): void {
    const { guards } = this
    this.steps.push({ ...operation, guards, key: stepKey(operation, guards) })
    this.guards = []
    if (operation.kind !== 'tally' || operation.mode === 'count') this.scope.level++
  }

  private lastRow(): Slot {
    return { level: this.scope.level, column: 0, type: null }
  }

  private mark(column: number, kind: Mark['kind'], source: Mark['source'] = 'loud'): void {
    this.marks.push({ level: this.scope.level, column, kind, source })
  }
}

const memberKind = (type: unknown): Mark['kind'] => (type === 'id' ? 'reference' : 'member')

function someConditions(scope: Scope, json: Json | undefined, place: string): readonly Json[] {
  const conditions = scope.list(json, place)
  return conditions.length > 0 ? conditions : scope.fail(place, 'expected at least one condition.')
}

function kindOf(scope: Scope, condition: Json, at: string): string {
  if (!isRecord(condition)) scope.fail(at, `expected a condition, found ${show(condition)}.`)
  const kinds = Object.keys(KEYS_BY_KIND)
  const kind = kinds.find((key) => key in condition)
  if (kind === undefined) scope.fail(at, `a condition needs one of the keys ${kinds.join(', ')}.`)
  if (kind !== 'attr' && 'trigger' in condition) {
    const advice = 'To fire on either of two facts, derive one attribute from both.'
    scope.fail(`${at}.trigger`, `only a pattern can be a trigger. ${advice}`)
  }
  scope.record(condition, at, [kind, 'otherwise', ...(KEYS_BY_KIND[kind] ?? [])])
  scope.optional(condition['otherwise'], `${at}.otherwise`, 'string')
  if (condition['trigger'] === true && at !== 'when[0]') {
    scope.fail(`${at}.trigger`, "a trigger must be the rule's first condition. Move it there.")
  }
  return kind
}
