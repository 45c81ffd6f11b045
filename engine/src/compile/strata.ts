import { RuleError } from '../errors'
import type { RulePlan } from './plan'

export interface Strata {
  /** By attribute index. What a rule reads is never in a later stratum than what it derives. */
  readonly ofAttribute: readonly number[]
  readonly recursive: ReadonlySet<number>
}

/** Nodes in the order in which a depth-first search finishes them. */
function postOrder(
  edges: readonly (readonly number[])[],
  start: number,
  seen: boolean[],
): number[] {
  const finished: number[] = []
  const path = seen[start] ? [] : [{ node: start, next: 0 }]
  seen[start] = true
  for (let top = path.at(-1); top !== undefined; top = path.at(-1)) {
    const node = edges[top.node]?.[top.next++]
    if (node === undefined) {
      finished.push(top.node)
      path.pop()
    } else if (!seen[node]) {
      seen[node] = true
      path.push({ node, next: 0 })
    }
  }
  return finished
}

/** One stratum per strongly connected component of the attributes, by Kosaraju's method. */
export function stratify(attributeCount: number, plans: readonly RulePlan[]): Strata {
  const feeds = Array.from({ length: attributeCount }, (): number[] => [])
  const reads = Array.from({ length: attributeCount }, (): number[] => [])
  for (const { head, dependencies } of plans) {
    if (head === null) continue
    for (const { attribute } of dependencies) {
      feeds[attribute.index]?.push(head.attribute.index)
      reads[head.attribute.index]?.push(attribute.index)
    }
  }
  const visited: boolean[] = []
  const sourcesFirst = feeds.flatMap((_, start) => postOrder(feeds, start, visited)).reverse()
  const placed: boolean[] = []
  const ofAttribute = new Array<number>(attributeCount).fill(0)
  sourcesFirst.forEach((start, stratum) => {
    for (const member of postOrder(reads, start, placed)) ofAttribute[member] = stratum
  })

  const recursive = new Set<number>()
  for (const { rule, head, dependencies } of plans) {
    if (head === null) continue
    const stratum = ofAttribute[head.attribute.index] as number
    for (const { attribute, strict, place } of dependencies) {
      if (ofAttribute[attribute.index] !== stratum) continue
      recursive.add(stratum)
      if (!strict) continue
      const loop = plans
        .filter((plan) => plan.head && ofAttribute[plan.head.attribute.index] === stratum)
        .map((plan) => plan.rule.name)
      throw new RuleError(
        rule.name,
        place,
        `negation through recursion: "${attribute.name}" is negated or aggregated here, but ` +
          `depends on the "${head.attribute.name}" that this rule derives (${loop.join(', ')}).`,
      )
    }
  }
  return { ofAttribute, recursive }
}
