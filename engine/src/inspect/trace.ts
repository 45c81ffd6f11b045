import type { Fact } from '../language/schema'
import type { Trace } from '../language/trace'
import { isStated, type Wme } from '../network/memory/elements'
import { toFact } from '../network/memory/facts'
import { wmesBehind } from '../network/memory/witnesses'
import type { Network } from '../network/network'
import { planOf, sortedSupports } from './supports'

class WmeTrace implements Trace {
  readonly attr: string
  readonly stated: boolean

  constructor(
    private readonly wme: Wme,
    private readonly network: Network | null,
    private readonly layer: Network | null,
  ) {
    this.attr = wme.attribute.name
    this.stated = isStated(wme)
  }

  fact(): Fact {
    return toFact(this.wme)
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
  return (wme.trace ??= new WmeTrace(wme, owner, layer))
}
