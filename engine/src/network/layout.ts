import type {
  Branch,
  Call,
  Chain,
  GroupPlan,
  Operation,
  OrPlan,
  RulePlan,
  Step,
} from '../compile/plan'
import type { Program } from '../compile/program'
import type { Attribute } from '../language/schema'
import type { Evaluate } from './memory/beta-memory'
import { compileGuard } from './nodes/calls'
import type { Place } from './scheduling/effort'

/** What a node does. A group or an OR is two nodes, with the inner conditions between them. */
export type Part =
  | Operation
  | { readonly kind: 'root' }
  | { readonly kind: 'close'; readonly group: GroupPlan; readonly open: Site }
  | { readonly kind: 'branch'; readonly branch: Branch }
  | { readonly kind: 'union'; readonly or: OrPlan; readonly ends: readonly Site[] }
  | { readonly kind: 'end'; readonly plan: RulePlan }

/** All that is the same about one node in every session. */
export interface Site extends Place {
  readonly part: Part
  readonly parent: Site | null
  readonly guards: readonly Call[]
  readonly guard: Evaluate | null
}

/** The attributes that can ever have a fact: the stated ones, and what rules can derive from them. */
function attainable({ plans }: Program, stated: readonly Attribute[]): Set<Attribute> {
  const found = new Set(stated)
  for (let size = -1; size !== found.size;) {
    size = found.size
    for (const { head, dependencies } of plans) {
      if (head === null || found.has(head.attribute)) continue
      if (dependencies.every(({ attribute, required }) => !required || found.has(attribute)))
        found.add(head.attribute)
    }
  }
  return found
}

/** The shape of a program's network, worked out once for a session and all of its forks. */
export class Layout {
  /** Parents first, from the root. */
  readonly sites: Site[] = []
  /** Truth maintenance, by stratum. */
  readonly strata = new Map<number, Place>()
  readonly ends = new Map<RulePlan, Site>()
  private readonly children = new Map<Site, Map<string, Site>>()
  private readonly attainable: ReadonlySet<Attribute>

  /** `stated` are the attributes that can have facts which no rule of the program derives. */
  constructor(
    readonly program: Program,
    stated: readonly Attribute[],
  ) {
    this.attainable = attainable(program, stated)
    for (const attribute of program.vocabulary.attributes.values()) {
      const stratum = this.stratumOf(attribute)
      if (attribute.derived) this.strata.set(stratum, { stratum, order: 0, rules: [] })
    }
    const root = this.place({ kind: 'root' }, null, [], [])
    for (const plan of program.plans) {
      this.addRule(plan, root)
      if (plan.trigger !== null) this.addRule(plan.trigger.query, root)
    }
    const places = [...this.strata.values(), ...this.sites].sort((a, b) => a.stratum - b.stratum)
    places.forEach((place, order) => (place.order = order))
  }

  stratumOf({ index }: Attribute): number {
    return this.program.strata.ofAttribute[index] as number
  }

  private addRule(plan: RulePlan, root: Site): void {
    const { rule } = plan
    const { steps, guards } = this.withoutIdleNots(plan.chain)
    let parent = root
    for (const step of steps) {
      const children = this.children.get(parent) ?? new Map<string, Site>()
      this.children.set(parent, children)
      parent = children.get(step.key) ?? this.addStep(parent, step, [])
      children.set(step.key, parent)
      if (parent.rules.at(-1) !== rule.name) parent.rules.push(rule.name)
    }
    const end = this.place({ kind: 'end', plan }, parent, guards, [rule.name])
    this.ends.set(plan, end)
    if (plan.head) this.strata.get(this.stratumOf(plan.head.attribute))?.rules.push(rule.name)
  }

  /** A NOT of facts that cannot exist needs no node. Its predicates pass to the step after it. */
  private withoutIdleNots(chain: Chain): Chain {
    const steps: Step[] = []
    let carried = { key: '', guards: [] as readonly Call[] }
    for (const step of chain.steps) {
      const key = carried.key + step.key
      const guards = [...carried.guards, ...step.guards]
      const isIdle =
        step.kind === 'tally' &&
        step.mode === 'not' &&
        !this.attainable.has(step.join.alpha.attribute)
      if (!isIdle) steps.push(carried.key === '' ? step : { ...step, key, guards })
      carried = isIdle && guards.length > 0 ? { key, guards } : { key: '', guards: [] }
    }
    return { steps, guards: [...carried.guards, ...chain.guards] }
  }

  private addStep(parent: Site, step: Step, rules: string[]): Site {
    const site = this.place(step, parent, step.guards, rules)
    if (step.kind === 'group')
      return this.addInner(site, step.inner, { kind: 'close', group: step, open: site })
    if (step.kind !== 'or') return site
    const ends = step.branches.map((branch) =>
      this.addInner(site, branch.inner, { kind: 'branch', branch }),
    )
    const latest = ends.reduce((a, b) => (b.stratum > a.stratum ? b : a))
    return this.place({ kind: 'union', or: step, ends }, latest, [], rules)
  }

  private addInner(open: Site, chain: Chain, end: Part): Site {
    const { steps, guards } = this.withoutIdleNots(chain)
    const last = steps.reduce((before, next) => this.addStep(before, next, open.rules), open)
    return this.place(end, last, guards, open.rules)
  }

  private place(part: Part, parent: Site | null, guards: readonly Call[], rules: string[]): Site {
    const alpha = 'join' in part ? part.join.alpha : part.kind === 'source' ? part.alpha : null
    const stratum = Math.max(parent?.stratum ?? 0, alpha ? this.stratumOf(alpha.attribute) : 0)
    const guard = compileGuard(guards, rules)
    const site = { stratum, order: 0, rules, part, parent, guards, guard }
    this.sites.push(site)
    return site
  }
}
