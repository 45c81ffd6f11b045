import type { RulePlan } from '../compile/plan'
import { compareLists, type Json } from '../language/values'
import { isDerived, type Token, type Wme } from '../network/memory/elements'
import { compareWmes } from '../network/memory/facts'
import { readAll } from '../network/memory/operands'
import { wmesBehind } from '../network/memory/witnesses'
import type { Network } from '../network/network'
import { supportsOf, type DeriveNode } from '../network/nodes/derive-node'

export interface DirectSupport {
  readonly plan: RulePlan
  readonly values: readonly Json[]
  readonly wmes: readonly Wme[]
}

export const planOf = (network: Network, support: Token): RulePlan =>
  (network.nodeAt(support.memory.place) as DeriveNode).plan

function compareMatches(a: Token, b: Token, { operands }: RulePlan): number {
  const byBindings = compareLists(readAll(a, operands), readAll(b, operands))
  if (byBindings !== 0) return byBindings
  const others = wmesBehind(b)
  const orders = wmesBehind(a).map((wme, i) => compareWmes(wme, others[i] ?? wme))
  return orders.find((order) => order !== 0) ?? 0
}

/** The matches that derive a fact, by rule order and then bindings. */
export function sortedSupports(network: Network, wme: Wme): Token[] {
  const supports = isDerived(wme) ? supportsOf(wme) : []
  if (supports.length < 2) return supports
  const { plans } = network.layout.program
  return supports.sort((a, b) => {
    const [ours, theirs] = [planOf(network, a), planOf(network, b)]
    return ours === theirs
      ? compareMatches(a, b, ours)
      : plans.indexOf(ours) - plans.indexOf(theirs)
  })
}

export const directSupports = (network: Network, wme: Wme): DirectSupport[] =>
  sortedSupports(network, wme).map((match) => {
    const plan = planOf(network, match)
    return { plan, values: readAll(match, plan.operands), wmes: wmesBehind(match) }
  })
