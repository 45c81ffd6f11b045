import { RuleError } from '../language/errors'
import type { Attribute } from '../language/schema'
import type { Dependency, Head, RulePlan } from './plan'

/** A condition of a rule that derives. */
interface Read {
  readonly rule: string
  readonly dependency: Dependency
  readonly derives: Attribute
}

/** The end of a chain of rules, each of which reads what the one before it derives. */
interface Path {
  readonly last: Read
  readonly before: Path | null
  readonly negation: Read | null
}

/** The shortest chain from what a rule derives back to that rule, with a negation on the way. */
function shortestLoop(plans: readonly RulePlan[], closing: RulePlan): Path {
  const readsOf = new Map<Attribute, Read[]>()
  for (const { rule, head, dependencies } of plans) {
    if (head === null) continue
    for (const dependency of dependencies) {
      const reads = readsOf.get(dependency.attribute) ?? []
      readsOf.set(dependency.attribute, reads)
      reads.push({ rule: rule.name, dependency, derives: head.attribute })
    }
  }
  const paths: Path[] = []
  const reached = { plainly: new Set<Attribute>(), negated: new Set<Attribute>() }
  function extend(attribute: Attribute, before: Path | null): void {
    const seen = before?.negation ? reached.negated : reached.plainly
    if (seen.has(attribute)) return
    seen.add(attribute)
    for (const last of readsOf.get(attribute) ?? [])
      paths.push({
        last,
        before,
        negation: last.dependency.strict ? last : (before?.negation ?? null),
      })
  }
  extend((closing.head as Head).attribute, null)
  for (let i = 0; ; i++) {
    const path = paths[i] as Path
    if (path.last.rule === closing.rule.name && path.negation !== null) return path
    extend(path.last.derives, path)
  }
}

/** Blames the last of the rules, which is the one that closed the loop. */
export function negationLoopError(plans: readonly RulePlan[]): RuleError {
  const loop = shortestLoop(plans, plans.at(-1) as RulePlan)
  const { last } = loop
  const negation = loop.negation as Read
  const rules: string[] = []
  for (let path: Path | null = loop; path !== null; path = path.before) rules.push(path.last.rule)
  const read = `"${last.dependency.attribute.name}"`
  const derived = `the "${last.derives.name}" that this rule derives (${rules.reverse().join(', ')})`
  const problem =
    negation === last
      ? `${read} is negated or aggregated here, but depends on ${derived}`
      : `${read} is read here, but depends on ${derived}, and on that way "${negation.rule}" ` +
        `negates or aggregates "${negation.dependency.attribute.name}"`
  return new RuleError(
    last.rule,
    last.dependency.place,
    `negation through recursion: ${problem}. Read something that this rule cannot affect.`,
  )
}
