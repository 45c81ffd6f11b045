import type { Ruleset } from './ruleset'

/**
 * An expanded ruleset brings its own schema and productions, and so plays as it did when it was
 * written. Only the names by which this release's code talks to productions need bringing up to date.
 */
export function upgraded(ruleset: Ruleset): Ruleset {
  if (ruleset?.schema?.derived?.['inDemand'] === undefined) return ruleset
  return JSON.parse(JSON.stringify(ruleset).replaceAll('"inDemand"', '"readByPack"')) as Ruleset
}
