import type { RulePlan } from '../compile/plan'
import { supportsOf } from '../network/derive-node'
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
  const matches = supportsOf(wme)
  const supports: DirectSupport[] = []
  for (const plan of network.layout.derivers.get(wme.attribute.name) ?? []) {
    const memory = network.terminal(plan)?.memory
    const own: DirectSupport[] = []
    for (const match of matches) {
      if (match.memory !== memory) continue
      own.push({ plan, values: readAll(match, plan.operands), wmes: wmesBehind(match) })
    }
    if (own.length > 1) own.sort(compareSupports)
    for (const support of own) supports.push(support)
  }
  return supports
}
