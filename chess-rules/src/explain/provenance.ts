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

const EMPTY_PROOF: Proof = { packs: [], rules: [] }

const union = (a: readonly string[], b: readonly string[]): readonly string[] =>
  a.length === 0 ? b : b.length === 0 ? a : [...new Set([...a, ...b])]

export const together = (a: Proof, b: Proof): Proof =>
  b === EMPTY_PROOF
    ? a
    : a === EMPTY_PROOF
      ? b
      : { packs: union(a.packs, b.packs), rules: union(a.rules, b.rules) }

interface RulebookProofs {
  /** The pack that gave each fact, or `null` for FIDE. */
  readonly givers: ReadonlyMap<string, string | null>
  /** What each production adds to a proof that uses it. */
  readonly steps: ReadonlyMap<string, Proof>
  /** The proofs found so far for facts that no position can change. */
  readonly fixed: Map<Trace, Proof>
}

export const proofOfRule = (rule: string): Proof => ({
  packs: [packOfRule(rule) ?? []].flat(),
  rules: [rule],
})

const stepBy = ({ name, description }: Rule): Proof =>
  description || packOfRule(name) !== null ? proofOfRule(name) : EMPTY_PROOF

const known = new WeakMap<Rulebook, RulebookProofs>()

function proofsOf(rulebook: Rulebook): RulebookProofs {
  const { facts, rules } = rulebook
  const found = known.get(rulebook) ?? {
    // A later entry replaces an earlier one. Reversed, a fact that FIDE and a pack both give is FIDE's.
    givers: new Map(facts.toReversed().map((fact) => [sortedKey(fact), fact.pack ?? null])),
    steps: new Map(Array.from(rules.values(), (rule) => [rule.name, stepBy(rule)])),
    fixed: new Map<Trace, Proof>(),
  }
  known.set(rulebook, found)
  return found
}

/** Finds the packs and productions that the facts of one position depend on. */
export class Provenance {
  private readonly known: RulebookProofs
  private readonly found = new Map<Trace, Proof | null>()

  /** A proof stops at a fact of a `granted` attribute, and does not ask what is behind it. */
  constructor(
    private readonly rulebook: Rulebook,
    private readonly session: ChessSession,
    private readonly granted: readonly string[] = [],
  ) {
    this.known = proofsOf(rulebook)
  }

  /** For each fact, the proof that needs the fewest packs. */
  proofOf(...facts: GivenFact[]): Proof {
    let proof = EMPTY_PROOF
    for (const fact of facts) {
      const trace = untyped(this.session).trace(fact)
      proof = together(proof, (trace && this.search(trace)) ?? EMPTY_PROOF)
    }
    return proof
  }

  /** `null` for a fact that is being proved further up, which cannot support itself. */
  private search(trace: Trace): Proof | null {
    const { attr, stated } = trace
    // A stride's proof includes the `disarmed` facts that it counted. They only take captures away,
    // so the pack that gave them has not made the move possible.
    if (attr === 'disarmed' || this.granted.includes(attr)) return EMPTY_PROOF
    if (stated && Object.hasOwn(this.rulebook.schema.facts, attr)) return EMPTY_PROOF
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
    return giver ? { packs: [giver], rules: [] } : EMPTY_PROOF
  }

  private bestSupport(trace: Trace): Proof | null {
    let best: Proof | null = null
    for (const { rule, premises } of trace.supports()) {
      let proof: Proof | null = this.known.steps.get(rule) ?? EMPTY_PROOF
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
