import type { Bindings } from '../language/rule'
import type { Fact } from '../language/schema'
import { isDerived, isStated, type BaseWme, type Wme } from '../network/memory/elements'
import { toFact } from '../network/memory/facts'
import { toBindings } from '../network/memory/operands'
import type { DirectSupport } from './supports'

/** One match that derives a fact, and the facts that it rests on. */
export interface Support {
  readonly rule: string
  readonly bindings: Bindings
  readonly facts: readonly Fact[]
}

/**
 * A fact, with the rule that derived it or whose handler wrote it. Only a derived fact has a
 * `because`: the facts that a handler saw may be long gone.
 */
export interface Why {
  readonly fact: Fact
  readonly rule: string | null
  readonly bindings: Bindings
  readonly because: readonly Why[]
}

export const describeSupport = ({ plan, values, wmes }: DirectSupport): Support => ({
  rule: plan.rule.name,
  bindings: toBindings(plan.variables, values),
  facts: wmes.map(toFact),
})

function stated(wme: Wme): Why {
  const author = isDerived(wme) ? null : (wme as BaseWme).author
  const bindings = author?.values ? toBindings(author.variables, author.values) : {}
  return { fact: toFact(wme), rule: author?.rule ?? null, bindings, because: [] }
}

interface Claim {
  readonly wme: Wme
  readonly support: DirectSupport
  readonly preference: number
  unproven: number
}

/**
 * The shallowest proof of a fact. It is built upward from facts that need none, so it never runs
 * round a cycle, and it takes no stack however long the chain.
 */
export function prove(goal: Wme, supportsOf: (wme: Wme) => DirectSupport[]): Why {
  const proofs = new Map<Wme, Why>()
  const waiting = new Map<Wme, Claim[]>([[goal, []]])
  let ready: Claim[] = []
  let proven: Wme[] = []
  for (const wme of waiting.keys()) {
    if (isStated(wme)) {
      proofs.set(wme, stated(wme))
      proven.push(wme)
      continue
    }
    supportsOf(wme).forEach((support, preference) => {
      const claim = { wme, support, preference, unproven: support.wmes.length }
      if (claim.unproven === 0) ready.push(claim)
      for (const premise of support.wmes) {
        const claims = waiting.get(premise)
        if (claims) claims.push(claim)
        else waiting.set(premise, [claim])
      }
    })
  }
  while (!proofs.has(goal) && proven.length + ready.length > 0) {
    for (const claim of proven.flatMap((wme) => waiting.get(wme) ?? [])) {
      if (--claim.unproven === 0) ready.push(claim)
    }
    proven = []
    for (const { wme, support } of ready.sort((a, b) => a.preference - b.preference)) {
      if (proofs.has(wme)) continue
      const { rule, bindings } = describeSupport(support)
      const because = support.wmes.map((premise) => proofs.get(premise) as Why)
      proofs.set(wme, { fact: toFact(wme), rule, bindings, because })
      proven.push(wme)
    }
    ready = []
  }
  return proofs.get(goal) as Why
}
