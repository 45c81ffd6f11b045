import { JoinNode } from '../network/join-node'
import type { Network } from '../network/network'

export interface NetworkNode {
  readonly id: number
  readonly parent: number | null
  /** `pattern`, `join`, `let`, `group`, `not`, `exists`, an aggregate, `derive` or `production`. */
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

export function exportNetwork({ placements }: Network): NetworkNode[] {
  const ids = new Map(placements.map(({ node }, id) => [node, id]))
  return placements.map(({ node, parent, kind, subject, guards }, id) => ({
    id,
    parent: (parent && ids.get(parent)) ?? null,
    kind,
    subject,
    tests: guards.map(({ name }) => name),
    rules: [...node.turn.rules],
    tokens: node.held ?? node.memory?.tokens.size ?? 0,
    received: node.memory?.created ?? 0,
    linked: !(node instanceof JoinNode) || node.leftLinked,
  }))
}
