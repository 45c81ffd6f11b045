import type { GivenFact, Rule, Schema } from '@paratype/rete'
import { fideFacts, fideRules } from '../fide'
import { RulesError } from '../vocabulary/errors'
import type { RuleChoice } from '../vocabulary/pack'
import { schema } from '../vocabulary/schema'
import { chosenPacks, conflicts, findPreset } from './catalogue'
import { link } from './link'

/** Every production and fixed fact of a game. It is valid only for the release that wrote it. */
export interface Ruleset {
  version: 1
  schema: Schema
  rules: Rule[]
  facts: GivenFact[]
}

export function expand(choice: RuleChoice): Ruleset {
  const problems = conflicts(choice)
  if (problems.length > 0) {
    const ids = chosenPacks(choice).map(({ id }) => id)
    throw new RulesError(`${problems.join(' ')} (Asked for: ${ids.join(', ')}.)`)
  }
  // The engine blames a loop through negation on the last rule in it, which should be a player's own.
  const packs = chosenPacks(choice).sort(
    (a, b) => Number(!findPreset(a.id)) - Number(!findPreset(b.id)),
  )
  const parts = [{ schema, rules: fideRules, facts: fideFacts }, ...packs.map(link)]
  const merged = (section: 'facts' | 'derived'): Schema['facts'] =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(part.schema[section])))
  return {
    version: 1,
    schema: { facts: merged('facts'), derived: merged('derived'), keys: schema.keys },
    rules: parts.flatMap(({ rules }) => rules),
    facts: parts.flatMap(({ facts }): readonly GivenFact[] => facts),
  }
}

/** The full expansion of some presets, FIDE included, as JSON that is the caller's to change. */
export function rulesetJson(presets: readonly string[] = []): Ruleset {
  return JSON.parse(JSON.stringify(expand({ presets }))) as Ruleset
}
