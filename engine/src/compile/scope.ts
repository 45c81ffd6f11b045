import { RuleError } from '../language/errors'
import type { Callable, Section } from '../language/registry'
import { isExpression, isVariable } from '../language/rule'
import { isSafeName, type Attribute, type ValueType } from '../language/schema'
import { isList, isRecord, show, type Json, type JsonRecord } from '../language/values'
import type { Dependency, Operand } from './plan'

/** The names that a rule may use. */
export interface Vocabulary {
  readonly attributes: ReadonlyMap<string, Attribute>
  readonly callables: Readonly<Record<Section, ReadonlyMap<string, Callable>>>
}

export interface Slot {
  readonly level: number
  readonly column: number
  /** `null` where only running the rule can tell. */
  readonly type: ValueType | null
}

export const constantOperand = (constant: Json): Operand => ({ up: -1, column: 0, constant })

/** Offers the known name that a misspelt one was most likely meant to be. */
function suggestion(name: Json | undefined, known: Iterable<string>): string {
  if (typeof name !== 'string') return ''
  const pairs = (text: string): string[] =>
    Array.from(`${text}$`, (_, i) => `^${text}$`.toLowerCase().slice(i, i + 2))
  const wanted = new Set(pairs(name.slice(0, 64)))
  let best = { name: '', likeness: 0.39 }
  for (const candidate of known) {
    const offered = pairs(candidate)
    const shared = offered.filter((pair) => wanted.has(pair)).length
    const likeness = (2 * shared) / (wanted.size + offered.length)
    if (likeness > best.likeness) best = { name: candidate, likeness }
  }
  return best.name && ` Did you mean "${best.name}"?`
}

/** What holds for all the conditions of one list: a rule's, a group's or an alternative's. */
export interface Setting {
  /** Inside a NOT, an EXISTS or an aggregate. */
  readonly strict: boolean
  /** Something counts the matches or acts on each, so an OR must not give one of them twice. */
  readonly counted: boolean
}

/** The variables in sight at one point of a rule, and the checks that name a place in it. */
export class Scope {
  readonly slots: Map<string, Slot>
  /** The values of the expressions in patterns and in `derive`, which have no variable. */
  readonly computed: Map<object, Slot>
  /** Variables that an earlier group or alternative kept to itself, and why. */
  private readonly spent = new Map<string, string>()
  /** How many rows a match is long so far. */
  level: number
  readonly dependencies: Dependency[]
  readonly sharedVariables: Map<object, readonly string[]>
  readonly depth: number

  constructor(
    readonly rule: string,
    readonly vocabulary: Vocabulary,
    readonly setting: Setting,
    outer?: Scope,
  ) {
    this.slots = new Map(outer?.slots)
    this.computed = outer?.computed ?? new Map<object, Slot>()
    this.level = outer?.level ?? 0
    this.dependencies = outer?.dependencies ?? []
    this.sharedVariables = outer?.sharedVariables ?? new Map<object, readonly string[]>()
    this.depth = outer ? outer.depth + 1 : 0
  }

  nested(setting: Setting): Scope {
    return new Scope(this.rule, this.vocabulary, setting, this)
  }

  fail(place: string, problem: string): never {
    throw new RuleError(this.rule, place, problem)
  }

  unknown(place: string, kind: string, name: Json | undefined, known: Iterable<string>): never {
    if (name === undefined) this.fail(place, `the ${kind} is missing.`)
    this.fail(place, `unknown ${kind} ${show(name)}.${suggestion(name, known)}`)
  }

  record(value: Json | undefined, place: string, keys: readonly string[]): JsonRecord {
    if (!isRecord(value)) this.fail(place, `expected an object, found ${show(value)}.`)
    const stray = Object.keys(value).find((key) => !keys.includes(key))
    if (stray !== undefined) this.unknown(place, 'key', stray, keys)
    return value
  }

  list(value: Json | undefined, place: string): readonly Json[] {
    if (isList(value)) return value
    this.fail(place, `expected a list, found ${value === undefined ? 'nothing' : show(value)}.`)
  }

  optional(value: Json | undefined, place: string, type: 'string' | 'number' | 'boolean'): void {
    if (value !== undefined && typeof value !== type) {
      this.fail(place, `expected a ${type}, found ${show(value)}.`)
    }
  }

  attribute(name: Json | undefined, place: string): Attribute {
    const { attributes } = this.vocabulary
    return (
      attributes.get(name as string) ?? this.unknown(place, 'attribute', name, attributes.keys())
    )
  }

  callable(section: Section, name: Json | undefined, place: string): Callable {
    const known = this.vocabulary.callables[section]
    return (
      known.get(name as string) ?? this.unknown(place, section.slice(0, -1), name, known.keys())
    )
  }

  variable(name: Json | undefined, place: string): string {
    if (isVariable(name) && isSafeName(name.slice(1))) return name
    this.fail(place, `expected a variable such as "?x", found ${show(name)}.`)
  }

  bind(name: Json | undefined, place: string, slot: Slot): void {
    const variable = this.variable(name, place)
    if (this.slots.has(variable)) this.fail(place, `${variable} is already bound.`)
    this.refuseSpent(variable, place)
    this.slots.set(variable, slot)
  }

  private refuseSpent(variable: string, place: string): void {
    const reason = this.spent.get(variable)
    if (reason === undefined) return
    this.fail(
      place,
      `${variable} ${reason}, so this is unsafe. ` +
        'Bind it in an earlier condition, or rename one of the two.',
    )
  }

  /** Takes out of use the variables that a nested scope bound and this one has not. */
  close(inner: Scope, reason: string): void {
    for (const variable of [...inner.slots.keys(), ...inner.spent.keys()]) {
      if (!this.slots.has(variable)) this.spent.set(variable, reason)
    }
  }

  at({ level, column }: Pick<Slot, 'level' | 'column'>): Operand {
    return { up: this.level - level, column, constant: null }
  }

  constant(term: Json | undefined, place: string): Json {
    if (term === undefined) this.fail(place, 'a value is missing.')
    if (isList(term) && term.some(isVariable)) {
      this.fail(place, 'a list is a constant, so it cannot hold a variable. Build it with a call.')
    }
    if (isList(term) && term.some((element) => isExpression(element) && isList(element.args))) {
      this.fail(
        place,
        'a list is a constant, so it cannot hold an expression. Build it with a call.',
      )
    }
    if (!isRecord(term)) return term
    const { const: value } = this.record(term, place, ['const'])
    return value === undefined ? this.fail(place, 'expected { "const": value }.') : value
  }

  /** A constant, a variable that an earlier condition has bound, or a computed expression. */
  operand(term: Json | undefined, place: string): Operand {
    if (isExpression(term)) return this.at(this.computed.get(term) as Slot)
    if (!isVariable(term)) return constantOperand(this.constant(term, place))
    const slot = this.slots.get(term)
    if (slot !== undefined) return this.at(slot)
    this.refuseSpent(term, place)
    const hint = suggestion(term, this.slots.keys())
    this.fail(place, `${term} is not bound by an earlier condition.${hint}`)
  }
}
