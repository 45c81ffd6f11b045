import { negationLoopError } from './negation-loop'
import type { Dependency, RulePlan } from './plan'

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

/** By attribute, the number of its strongly connected component, found by Kosaraju's method. */
function components(attributeCount: number, plans: readonly RulePlan[]): number[] {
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
  return ofAttribute
}

/** The conditions that read what their own rule helps to derive. */
const recursiveReads = (plans: readonly RulePlan[], ofAttribute: readonly number[]): Dependency[] =>
  plans.flatMap(({ head, dependencies }) =>
    dependencies.filter(
      ({ attribute }) => head && ofAttribute[attribute.index] === ofAttribute[head.attribute.index],
    ),
  )

/** The rules up to the one that closes a loop through negation: those before it were sound. */
function upToFirstLoop(attributeCount: number, plans: readonly RulePlan[]): readonly RulePlan[] {
  let sound = 0
  let looping = plans.length
  while (looping - sound > 1) {
    const some = plans.slice(0, (sound + looping) >> 1)
    const reads = recursiveReads(some, components(attributeCount, some))
    if (reads.some(({ strict }) => strict)) looping = some.length
    else sound = some.length
  }
  return plans.slice(0, looping)
}

/** One stratum for each set of attributes that depend on one another. */
export function stratify(attributeCount: number, plans: readonly RulePlan[]): Strata {
  const ofAttribute = components(attributeCount, plans)
  const reads = recursiveReads(plans, ofAttribute)
  if (reads.some(({ strict }) => strict))
    throw negationLoopError(upToFirstLoop(attributeCount, plans))
  const recursive = new Set(reads.map(({ attribute }) => ofAttribute[attribute.index] as number))
  return { ofAttribute, recursive }
}
