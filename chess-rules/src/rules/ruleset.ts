import type { GivenFact, Rule, Schema } from '@paratype/rete'
import { RulesError } from '../errors'
import { fideFacts, fideRules } from '../fide'
import { chosenPacks, conflicts } from '../packs/catalogue'
import { link } from '../packs/link'
import type { RuleChoice } from '../packs/pack'
import { schema } from './schema'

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
  const parts = [{ schema, rules: fideRules, facts: fideFacts }, ...chosenPacks(choice).map(link)]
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
