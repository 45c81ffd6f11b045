import { Layer, Session, type Condition, type Rule, type Schema } from '@paratype/rete'
import { RulesError } from '../errors'
import { registry } from './registry'
import type { Ruleset } from './ruleset'
import { schema, type ChessSchema } from './schema'

export type ChessSession = Session<ChessSchema>

/** A ruleset, ready to play: its fixed facts derived, and the other productions compiled. */
export interface Rulebook {
  /** Forked for each game. */
  readonly blank: ChessSession
  readonly rules: ReadonlyMap<string, Rule>
  readonly schema: Schema
}

const CACHED_RULEBOOKS = 6

/** Far above the heaviest mix of presets, and reached in well under a second. */
const WORK_LIMIT = 1_500_000

export function attributesRead(conditions: readonly Condition[]): string[] {
  return conditions.flatMap((condition) => {
    if ('attr' in condition) return [condition.attr]
    if ('args' in condition) return []
    if ('where' in condition) return attributesRead(condition.where)
    return attributesRead('not' in condition ? condition.not : condition.exists)
  })
}

/** The productions that no position can affect. What they derive is shared by every game. */
function fixedRules(rules: readonly Rule[], { facts }: Schema): Set<Rule> {
  const changing = new Set(Object.keys(facts))
  const fixed = new Map(rules.filter((rule) => rule.derive).map((r) => [r, attributesRead(r.when)]))
  for (let size = -1; size !== fixed.size;) {
    size = fixed.size
    for (const [rule, reads] of fixed) {
      if (!reads.some((attr) => changing.has(attr))) continue
      fixed.delete(rule)
      changing.add(rule.derive?.attr ?? '')
    }
  }
  return new Set(fixed.keys())
}

function compile(ruleset: Ruleset): Rulebook {
  const { version, rules, facts, schema: declared = schema as Schema } = ruleset as Partial<Ruleset>
  if (version !== 1 || !Array.isArray(rules) || !Array.isArray(facts)) {
    throw new RulesError('A ruleset is { version: 1, rules: [...], facts: [...] }.')
  }
  const shared = { schema: declared, registry, workLimit: WORK_LIMIT }
  try {
    // Checked together first, since a fault such as a repeated name may lie between the two parts.
    const checked = new Session({ ...shared, rules }).rules
    const fixed = fixedRules(checked, declared)
    const layer = new Layer({ ...shared, rules: [...fixed], facts })
    const blank: unknown = new Session({
      ...shared,
      layer,
      rules: checked.filter((r) => !fixed.has(r)),
    })
    return {
      blank: blank as ChessSession,
      rules: new Map(checked.map((rule) => [rule.name, rule])),
      schema: declared,
    }
  } catch (cause) {
    throw new RulesError((cause as Error).message, { cause })
  }
}

const cache = new Map<string, Rulebook>()

/** The rulebook for `key`, compiled if it is not among the last few used. */
export function rulebookFor(key: string, ruleset: () => Ruleset): Rulebook {
  const rulebook = cache.get(key) ?? compile(ruleset())
  cache.delete(key)
  cache.set(key, rulebook)
  for (const stale of [...cache.keys()].slice(0, -CACHED_RULEBOOKS)) cache.delete(stale)
  return rulebook
}
