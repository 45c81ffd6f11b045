import { RuleError, SchemaError, SessionError } from '../language/errors'
import { callables, type AnyRegistry } from '../language/registry'
import { compileSchema, type Attribute, type Schema } from '../language/schema'
import { show } from '../language/values'
import type { RulePlan } from './plan'
import { planRule } from './rule-plan'
import type { Vocabulary } from './scope'
import { stratify, type Strata } from './strata'

/** Checked and compiled rules. Immutable, so forks share it. */
export class Program {
  readonly strata: Strata
  private readonly byName = new Map<string, RulePlan>()

  private constructor(
    readonly vocabulary: Vocabulary,
    readonly plans: readonly RulePlan[],
  ) {
    for (const plan of plans) {
      const { name } = plan.rule
      if (this.byName.has(name)) throw new RuleError(name, 'name', 'another rule has this name.')
      this.byName.set(name, plan)
    }
    this.strata = stratify(vocabulary.attributes.size, plans)
  }

  static compile(schema: Schema, registry: AnyRegistry, rules: readonly unknown[]): Program {
    const vocabulary = {
      attributes: compileSchema(schema),
      callables: {
        predicates: callables(registry, 'predicates'),
        functions: callables(registry, 'functions'),
        handlers: callables(registry, 'handlers'),
      },
    }
    return new Program(vocabulary, []).with(rules)
  }

  with(rules: readonly unknown[]): Program {
    const added = rules.map((rule) => planRule(rule, this.vocabulary))
    return new Program(this.vocabulary, [...this.plans, ...added])
  }

  without(name: string): Program {
    const removed = this.plan(name)
    return new Program(
      this.vocabulary,
      this.plans.filter((plan) => plan !== removed),
    )
  }

  find(name: string): RulePlan | undefined {
    return this.byName.get(name)
  }

  plan(name: string): RulePlan {
    const plan = this.find(name)
    if (plan === undefined) throw new SessionError(`There is no rule named ${show(name)}.`)
    return plan
  }

  attribute(name: string): Attribute {
    const attribute = this.vocabulary.attributes.get(name)
    if (attribute === undefined) throw new SchemaError(`The schema has no attribute ${show(name)}.`)
    return attribute
  }
}
