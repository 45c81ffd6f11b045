import type { RulePlan } from '../compile/plan'
import { supportsOf, type DeriveNode } from '../network/derive-node'
import type { Network } from '../network/network'
import { readAll } from '../network/token'
import { wmesBehind } from '../network/witnesses'
import { compareWmes, type Wme } from '../network/wme'
import { compareLists, type Json } from '../values'

export interface DirectSupport {
  readonly plan: RulePlan
  readonly values: readonly Json[]
  readonly wmes: readonly Wme[]
}

function compareSupports(a: DirectSupport, b: DirectSupport): number {
  const byFacts = (): number =>
    a.wmes.map((wme, i) => compareWmes(wme, b.wmes[i] ?? wme)).find((order) => order !== 0) ?? 0
  return compareLists(a.values, b.values) || byFacts()
}

/** The matches that derive a fact, by rule order and then bindings. */
export function directSupports(network: Network, wme: Wme): DirectSupport[] {
  const supports = supportsOf(wme).map((match) => {
    const { plan } = network.nodeAt(match.memory.place) as DeriveNode
    return { plan, values: readAll(match, plan.operands), wmes: wmesBehind(match) }
  })
  if (supports.length < 2) return supports
  const { plans } = network.layout.program
  return supports.sort((a, b) =>
    a.plan === b.plan ? compareSupports(a, b) : plans.indexOf(a.plan) - plans.indexOf(b.plan),
  )
}
