import type { Network } from '../network/network'
import { wmesBehind } from '../network/memory/witnesses'
import type { Wme } from '../network/memory/wme'
import type { Fact } from '../language/schema'
import { planOf, sortedSupports } from './supports'

/**
 * A fact in the graph of supports, for walking many proofs: it builds no bindings, and one fact
 * always has the same trace. It is good until the session next changes.
 */
export interface Trace {
  readonly attr: string
  /** Inserted or given, so it needs no support. */
  readonly stated: boolean
  fact(): Fact
  /** In the order of `Session.supports`. */
  supports(): { readonly rule: string; readonly premises: Trace[] }[]
}

class WmeTrace implements Trace {
  readonly attr: string
  readonly stated: boolean

  constructor(
    private readonly wme: Wme,
    private readonly network: Network | null,
    private readonly layer: Network | null,
  ) {
    this.attr = wme.attribute.name
    this.stated = wme.given || !wme.attribute.derived
  }

  fact(): Fact {
    return this.wme.toFact()
  }

  supports(): ReturnType<Trace['supports']> {
    const { wme, network, layer } = this
    if (network === null) return []
    return sortedSupports(network, wme).map((match) => ({
      rule: planOf(network, match).rule.name,
      premises: wmesBehind(match).map((premise) => traceOf(premise, network, layer)),
    }))
  }
}

export function traceOf(wme: Wme, network: Network, layer: Network | null): Trace {
  // A base fact outlives its network, and a layer's fact its session, so neither may hold one.
  const owner = !wme.attribute.derived ? null : wme.shared ? layer : network
  return (wme.trace ??= new WmeTrace(wme, owner, layer)) as Trace
}
