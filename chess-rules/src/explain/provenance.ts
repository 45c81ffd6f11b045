import type { GivenFact, Rule, Trace } from '@paratype/rete'
import type { Rulebook } from '../packs/rulebook'
import { packOfRule } from '../vocabulary/rule-names'
import { untyped, type ChessSession } from '../vocabulary/session'

// A given fact may list its fields in any order.
const sortedKey = ({ attr, value }: GivenFact): string =>
  JSON.stringify([attr, typeof value === 'object' ? Object.entries(value ?? {}).sort() : value])

/** What a fact rests on. */
export interface Proof {
  /** Empty if FIDE's rules suffice. */
  readonly packs: readonly string[]
  /** The packs' productions, and those of FIDE's that describe themselves. */
  readonly rules: readonly string[]
}

const SELF_EVIDENT: Proof = { packs: [], rules: [] }

const union = (a: readonly string[], b: readonly string[]): readonly string[] =>
  a.length === 0 ? b : b.length === 0 ? a : [...new Set([...a, ...b])]

export const together = (a: Proof, b: Proof): Proof =>
  b === SELF_EVIDENT
    ? a
    : a === SELF_EVIDENT
      ? b
      : { packs: union(a.packs, b.packs), rules: union(a.rules, b.rules) }

interface Known {
  /** By fact: who gave it, `null` being FIDE. */
  readonly givers: ReadonlyMap<string, string | null>
  /** By production: what it adds to a proof. */
  readonly steps: ReadonlyMap<string, Proof>
  /** For facts that no position can change. */
  readonly fixed: Map<Trace, Proof>
}

export const proofOfRule = (rule: string): Proof => ({
  packs: [packOfRule(rule) ?? []].flat(),
  rules: [rule],
})

const stepBy = ({ name, description }: Rule): Proof =>
  description || packOfRule(name) !== null ? proofOfRule(name) : SELF_EVIDENT

const known = new WeakMap<Rulebook, Known>()

function knownOf(rulebook: Rulebook): Known {
  const { facts, rules } = rulebook
  const found = known.get(rulebook) ?? {
    // FIDE's facts come first, so reversed they have the last word on one that a pack repeats.
    givers: new Map(facts.toReversed().map((fact) => [sortedKey(fact), fact.pack ?? null])),
    steps: new Map(Array.from(rules.values(), (rule) => [rule.name, stepBy(rule)])),
    fixed: new Map<Trace, Proof>(),
  }
  known.set(rulebook, found)
  return found
}

/** Finds what the facts of one position cannot do without, from the matches that support them. */
export class Provenance {
  private readonly known: Known
  private readonly found = new Map<Trace, Proof | null>()

  /** Facts of the `granted` attributes are taken as they are, whatever is behind them. */
  constructor(
    private readonly rulebook: Rulebook,
    private readonly session: ChessSession,
    private readonly granted: readonly string[] = [],
  ) {
    this.known = knownOf(rulebook)
  }

  /** For each fact, the proof that needs the fewest packs. */
  proofOf(...facts: GivenFact[]): Proof {
    let proof = SELF_EVIDENT
    for (const fact of facts) {
      const trace = untyped(this.session).trace(fact)
      proof = together(proof, (trace && this.search(trace)) ?? SELF_EVIDENT)
    }
    return proof
  }

  /** `null` for a fact that is being proved further up, which cannot support itself. */
  private search(trace: Trace): Proof | null {
    const { attr, stated } = trace
    // A line counts the bans on its gait, but no move is owed to one.
    if (attr === 'disarmed' || this.granted.includes(attr)) return SELF_EVIDENT
    if (stated && Object.hasOwn(this.rulebook.schema.facts, attr)) return SELF_EVIDENT
    const memo = stated || this.rulebook.fixed.has(attr) ? this.known.fixed : this.found
    const earlier = memo.get(trace)
    if (earlier !== undefined) return earlier
    if (memo !== this.found && this.found.has(trace)) return null
    this.found.set(trace, null)
    const best = stated ? this.giverOf(trace) : this.bestSupport(trace)
    if (best !== null) memo.set(trace, best)
    return best
  }

  private giverOf(trace: Trace): Proof {
    const giver = this.known.givers.get(sortedKey(trace.fact()))
    return giver ? { packs: [giver], rules: [] } : SELF_EVIDENT
  }

  private bestSupport(trace: Trace): Proof | null {
    let best: Proof | null = null
    for (const { rule, premises } of trace.supports()) {
      let proof: Proof | null = this.known.steps.get(rule) ?? SELF_EVIDENT
      for (const premise of premises) {
        const part = this.search(premise)
        proof = proof && part && together(proof, part)
      }
      if (proof === null) continue
      if (best === null || proof.packs.length < best.packs.length) best = proof
      if (best.packs.length === 0) break
    }
    return best
  }
}
