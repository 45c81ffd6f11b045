import type { GivenFact, Rule } from '@paratype/rete'
import { untyped } from '../position'
import { packOfRule } from '../rules/rule-names'
import type { ChessSession, Rulebook } from '../rules/rulebook'
import { FactMap } from './fact-map'

const DERIVED_ID = -1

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
  readonly givenAttributes: ReadonlySet<string>
  /** By fact: who gave it, `null` being FIDE. */
  readonly givers: ReadonlyMap<string, string | null>
  /** By production: what it adds to a proof. */
  readonly steps: ReadonlyMap<string, Proof>
  /** For facts that no position can change. */
  readonly fixed: FactMap<Proof>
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
    givenAttributes: new Set(facts.map(({ attr }) => attr)),
    // FIDE's facts come first, so reversed they have the last word on one that a pack repeats.
    givers: new Map(facts.toReversed().map((fact) => [sortedKey(fact), fact.pack ?? null])),
    steps: new Map(Array.from(rules.values(), (rule) => [rule.name, stepBy(rule)])),
    fixed: new FactMap<Proof>(),
  }
  known.set(rulebook, found)
  return found
}

/** Finds what the facts of one position cannot do without, from the matches that support them. */
export class Provenance {
  private readonly known: Known
  private readonly found = new FactMap<Proof | null>()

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
    return facts.map((fact) => this.search(fact) ?? SELF_EVIDENT).reduce(together, SELF_EVIDENT)
  }

  /** `null` for a fact that is being proved further up, which cannot support itself. */
  private search(fact: GivenFact): Proof | null {
    const { attr, id = DERIVED_ID } = fact
    // A line counts the bans on its gait, but no move is owed to one.
    if (attr === 'disarmed') return SELF_EVIDENT
    if (id !== DERIVED_ID || this.granted.includes(attr)) return SELF_EVIDENT
    const { givenAttributes, givers, steps, fixed } = this.known
    const earlier = fixed.get(fact) ?? this.found.get(fact)
    if (earlier !== undefined) return earlier
    const giver = givenAttributes.has(attr) ? givers.get(sortedKey(fact)) : undefined
    if (giver !== undefined) {
      const proof = giver === null ? SELF_EVIDENT : { packs: [giver], rules: [] }
      fixed.set(fact, proof)
      return proof
    }
    this.found.set(fact, null)
    let best: Proof | null = null
    for (const { rule, facts } of untyped(this.session).supports(fact)) {
      let proof: Proof | null = steps.get(rule) ?? SELF_EVIDENT
      for (const premise of facts) {
        const part = this.search(premise)
        proof = proof && part && together(proof, part)
      }
      if (proof === null) continue
      if (best === null || proof.packs.length < best.packs.length) best = proof
      if (best.packs.length === 0) break
    }
    this.found.set(fact, best)
    if (best !== null && this.rulebook.fixed.has(attr)) fixed.set(fact, best)
    return best
  }
}
