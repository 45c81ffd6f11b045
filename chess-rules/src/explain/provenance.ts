import type { GivenFact } from '@paratype/rete'
import { untyped } from '../position'
import type { ChessSession, Rulebook } from '../rules/rulebook'

const DERIVED_ID = -1

const keyOf = ({ attr, value }: GivenFact): string =>
  JSON.stringify([attr, typeof value === 'object' ? Object.entries(value ?? {}).sort() : value])

/** The pack that a production belongs to, or `null` for FIDE's. */
export const packOfRule = (rule: string): string | null =>
  rule.startsWith('fide/') ? null : (rule.split('/')[0] ?? null)

interface Known {
  /** By fact: who gave it, `null` being FIDE. */
  readonly givers: ReadonlyMap<string, string | null>
  /** For facts that no position can change. */
  readonly fixed: Map<string, readonly string[]>
}

const known = new WeakMap<Rulebook, Known>()

/** Finds which packs a fact cannot do without, from the matches that support it. */
export class Provenance {
  private readonly known: Known
  private readonly found = new Map<string, readonly string[] | null>()

  constructor(
    private readonly rulebook: Rulebook,
    private readonly session: ChessSession,
  ) {
    // FIDE's facts come first, so reversed they have the last word on one that a pack repeats.
    const givers = (): Known['givers'] =>
      new Map(rulebook.facts.toReversed().map((fact) => [keyOf(fact), fact.pack ?? null]))
    this.known = known.get(rulebook) ?? { givers: givers(), fixed: new Map() }
    known.set(rulebook, this.known)
  }

  /** The packs in the proof that needs the fewest. Empty if FIDE's rules suffice. */
  packsBehind(fact: GivenFact): readonly string[] {
    return this.search(fact) ?? []
  }

  /** `null` for a fact that is being proved further up, which cannot support itself. */
  private search(fact: GivenFact): readonly string[] | null {
    const key = keyOf(fact)
    const giver = this.known.givers.get(key)
    if (giver !== undefined) return giver === null ? [] : [giver]
    if (fact.id !== undefined && fact.id !== DERIVED_ID) return []
    const earlier = this.known.fixed.get(key) ?? this.found.get(key)
    if (earlier !== undefined) return earlier
    this.found.set(key, null)
    let best: readonly string[] | null = null
    for (const { rule, facts } of untyped(this.session).supports(fact)) {
      const parts = facts.map((premise) => this.search(premise))
      if (parts.includes(null)) continue
      const packs = [
        ...new Set([packOfRule(rule), ...parts.flat()].filter((pack) => pack !== null)),
      ]
      if (best === null || packs.length < best.length) best = packs
      if (best.length === 0) break
    }
    this.found.set(key, best)
    if (best !== null && this.rulebook.fixed.has(fact.attr)) this.known.fixed.set(key, best)
    return best
  }
}
