import type { RuleChoice } from '../vocabulary/pack'
import { chosenPacks, findPreset } from './catalogue'
import { upgraded } from './earlier-rulesets'
import { compile, type Rulebook } from './rulebook'
import { expand, type Ruleset } from './ruleset'

const CACHED_RULEBOOKS = 6

const cache = new Map<string, Rulebook>()

/** The rulebook for `key`, compiled if it is not among the last few used. */
function cached(key: string, compileAnew: () => Rulebook): Rulebook {
  const rulebook = cache.get(key) ?? compileAnew()
  cache.delete(key)
  cache.set(key, rulebook)
  for (const stale of [...cache.keys()].slice(0, -CACHED_RULEBOOKS)) cache.delete(stale)
  return rulebook
}

export function rulebookOfChoice(choice: RuleChoice): Rulebook {
  const key = chosenPacks(choice).map((pack) => (findPreset(pack.id) ? pack.id : pack))
  const trusted = key.every((part) => typeof part === 'string')
  return cached(JSON.stringify(key), () => compile(expand(choice), trusted))
}

export const rulebookOfRuleset = (ruleset: Ruleset): Rulebook =>
  cached(JSON.stringify(ruleset), () => compile(upgraded(ruleset), false))
