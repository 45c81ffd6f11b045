import { askingRules } from '../fide/asking'
import { castlingFacts } from '../fide/castling'
import { onOffer } from '../fide/legality'
import { schema } from '../vocabulary/schema'
import type { Ruleset } from './ruleset'

/**
 * An expanded ruleset brings its own schema and productions, and so plays as it did when it was
 * written. One from 0.3.0 or before needs only today's ways to list its moves and to ask about one.
 */
export function upgraded(ruleset: Ruleset): Ruleset {
  if (ruleset?.schema?.derived?.['inDemand'] === undefined) return ruleset
  const old = JSON.parse(
    JSON.stringify(ruleset).replaceAll('"inDemand"', '"readByPack"'),
  ) as Ruleset
  return {
    ...old,
    schema: {
      ...old.schema,
      facts: { ...old.schema.facts, asked: schema.facts.asked },
      derived: { ...old.schema.derived, wing: schema.derived.wing },
    },
    rules: [...old.rules.filter(({ name }) => name !== 'fide/playable'), onOffer, ...askingRules],
    facts: [...old.facts.filter(({ attr }) => attr !== 'wing'), ...castlingFacts],
  }
}
