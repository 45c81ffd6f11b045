import type { Part } from '../network/layout'
import type { Network } from '../network/network'
import { JoinNode } from '../network/nodes/join-node'

export interface NetworkNode {
  readonly id: number
  readonly parent: number | null
  /**
   * `pattern`, `join`, `let`, `group`, `not`, `exists`, `alternative`, `or`, an aggregate, `derive`
   * or `production`.
   */
  readonly kind: string
  /** The attribute, function or rule that the node is about. */
  readonly subject: string
  /** The predicates that its input must pass. */
  readonly tests: readonly string[]
  /** Every rule that shares it. */
  readonly rules: readonly string[]
  /** The partial matches at its input now. At the end of a rule, these are its matches. */
  readonly tokens: number
  /** How many it has received since the rules last changed. */
  readonly received: number
  /** False while its parent skips it because no fact could match. */
  readonly linked: boolean
}

function nameOf(part: Part): [kind: string, subject: string] {
  switch (part.kind) {
    case 'root':
      return ['', '']
    case 'source':
      return ['pattern', part.alpha.attribute.name]
    case 'join':
      return ['join', part.join.alpha.attribute.name]
    case 'tally':
      return [part.mode, part.join.alpha.attribute.name]
    case 'compute':
      return ['let', part.call.name]
    case 'group':
      return ['group', part.mode]
    case 'or':
      return ['group', 'or']
    case 'branch':
      return ['alternative', '']
    case 'union':
      return ['or', '']
    case 'close':
      return [part.group.mode, '']
    case 'end':
      return [part.plan.head ? 'derive' : 'production', part.plan.rule.name]
  }
}

export function exportNetwork(network: Network): NetworkNode[] {
  const sites = network.layout.sites.filter(({ parent }) => parent !== null)
  const ids = new Map(sites.map((site, id) => [site, id]))
  return sites.map((site, id) => {
    const node = network.nodeAt(site)
    const [kind, subject] = nameOf(site.part)
    return {
      id,
      parent: (site.parent && ids.get(site.parent)) ?? null,
      kind,
      subject,
      tests: site.guards.map(({ name }) => name),
      rules: [...site.rules],
      tokens: node.memory?.held ?? 0,
      received: node.memory?.created ?? 0,
      linked: !(node instanceof JoinNode) || node.leftLinked,
    }
  })
}
