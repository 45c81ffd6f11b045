import type { GivenFact, Rule, Schema } from '@paratype/rete'
import { kernelWith } from '../kernel'
import { optionRules } from '../options'
import { variantFacts } from '../variants/facts'
import { RulesError } from '../vocabulary/errors'
import type { RuleChoice } from '../vocabulary/pack'
import { schema } from '../vocabulary/schema'
import { chosenPacks, chosenVariant, conflicts, findPreset } from './catalogue'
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
  const own = [
    { schema, rules: [], facts: variantFacts(chosenVariant(choice)) },
    ...packs.map(link),
  ]
  const stated = own.flatMap(({ facts, rules }) => [
    ...facts.map(({ attr }) => attr),
    ...rules.map(({ derive }) => derive?.attr ?? ''),
  ])
  const merged = (section: 'facts' | 'derived'): Schema['facts'] =>
    Object.fromEntries(own.flatMap((part) => Object.entries(part.schema[section])))
  return {
    version: 1,
    schema: { facts: merged('facts'), derived: merged('derived'), keys: schema.keys },
    rules: [...kernelWith(optionRules(new Set(stated))), ...own.flatMap(({ rules }) => rules)],
    facts: own.flatMap(({ facts }): readonly GivenFact[] => facts),
  }
}

/** The full expansion of some presets on a variant, as JSON that is the caller's to change. */
export function rulesetJson(presets: readonly string[] = [], variant?: string): Ruleset {
  return JSON.parse(JSON.stringify(expand({ variant, presets }))) as Ruleset
}
