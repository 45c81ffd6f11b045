import { Program } from '../compile/program'
import { RuleError, SchemaError, SessionError } from '../language/errors'
import type { Registry } from '../language/registry'
import type { Rule } from '../language/rule'
import { DERIVED_ID, type Attr, type Schema, type ValueOf } from '../language/schema'
import type { Id } from '../language/values'
import type { Network } from '../network/network'
import { STEP } from '../network/scheduling/effort'
import { Matcher } from './matcher'
import { factRow, WorkingMemory } from './working-memory'

export const DEFAULT_WORK_LIMIT = 4_000_000

/** A fact to start from. One of a derived attribute has no id, and needs no support. */
export type GivenFact<S extends Schema = Schema> = {
  [A in Attr<S>]: { readonly id?: Id; readonly attr: A; readonly value: ValueOf<S, A> }
}[Attr<S>]

export interface LayerOptions<S extends Schema> {
  readonly schema: S
  readonly facts: readonly GivenFact<NoInfer<S>>[]
  readonly rules?: readonly Rule[]
  readonly registry?: Registry<NoInfer<S>>
  readonly workLimit?: number
}

export interface LayerContent {
  readonly program: Program
  readonly memory: WorkingMemory
  readonly network: Network
}

function derive<S extends Schema>(options: LayerOptions<S>): LayerContent {
  const { schema, facts, rules, registry, workLimit } = options
  const program = Program.compile(schema, registry ?? {}, rules ?? [])
  for (const { rule, head } of program.plans) {
    if (head === null)
      throw new RuleError(rule.name, 'derive', 'every rule of a layer must derive.')
  }
  const memory = new WorkingMemory(program, null)
  const matcher = new Matcher(program, memory, 0, [...new Set(facts.map(({ attr }) => attr))])
  const { network } = matcher
  network.scheduler.allow(workLimit ?? DEFAULT_WORK_LIMIT)
  for (const { id, attr, value } of facts) {
    const { attribute } = memory.relation(attr)
    if (attribute.isEvent)
      throw new SchemaError(`"${attr}" is an event, which a layer cannot hold.`)
    if (attribute.derived) network.give(attribute, factRow(attribute, DERIVED_ID, value))
    else {
      const relation = memory.writable(id as Id, attr)
      const row = factRow(attribute, id as Id, value)
      matcher.write(relation, id as Id, relation.byId.get(id as Id), row, null)
    }
  }
  matcher.settle()
  for (const relation of memory.relations) relation.freeze()
  return { program, memory, network }
}

/** Read-only facts, derived once, that any number of sessions can match without copying them. */
export class Layer<S extends Schema = Schema> {
  /** The rules that derived it. */
  readonly rules: readonly Rule[]
  /** The steps that deriving it took. Its memory grows with them. */
  readonly work: number
  readonly #content: LayerContent

  constructor(options: LayerOptions<S>) {
    this.#content = derive(options)
    this.work = Math.floor(this.#content.network.scheduler.effort / STEP)
    this.rules = this.#content.program.plans.map(({ rule }) => rule)
  }

  /** @internal */
  static contentOf(layer: object): LayerContent {
    if (#content in Object(layer)) return (layer as Layer).#content
    throw new SessionError('A layer must come from new Layer(), in the same copy of this package.')
  }
}
