import type { GivenFact, Rule, Schema } from '@paratype/rete'
import { RulesError } from '../errors'
import { fideFacts, fideRules } from '../fide'
import { schema } from './schema'

/** Every production and fixed fact of a game. It is valid only for the release that wrote it. */
export interface Ruleset {
  version: 1
  schema: Schema
  rules: Rule[]
  facts: GivenFact[]
}

export function expand(presets: readonly string[], packs: readonly unknown[]): Ruleset {
  const [unknown] = presets
  if (unknown !== undefined) throw new RulesError(`There is no preset "${unknown}".`)
  if (packs.length > 0) throw new RulesError('This version cannot read rule packs.')
  return { version: 1, schema, rules: [...fideRules], facts: [...fideFacts] }
}

/** The full expansion of some presets, FIDE included, as JSON that is the caller's to change. */
export function rulesetJson(
  presets: readonly string[] = [],
  packs: readonly unknown[] = [],
): Ruleset {
  return JSON.parse(JSON.stringify(expand(presets, packs))) as Ruleset
}
