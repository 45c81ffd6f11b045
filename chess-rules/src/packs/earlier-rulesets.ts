import type { Rule } from '@paratype/rete'
import { askingRules } from '../kernel/asking'
import { descriptionRules } from '../kernel/description'
import { onMove } from '../kernel/legality'
import { extensionFlawRules } from '../kernel/setup'
import { reach } from '../kernel/strides'
import { castling, castlingPlayable } from '../options/castling'
import { castlingRook } from '../options/castling-rights'
import { castlingSafety } from '../options/castling-safety'
import { doubleStepJustMade } from '../options/en-passant'
import { chess } from '../variants/chess'
import { variantFacts } from '../variants/facts'
import { rule } from '../vocabulary/registry'
import { schema } from '../vocabulary/whole-schema'
import type { Ruleset } from './ruleset'

const way = { gait: '?gait', role: '?role', colour: '?colour', enemy: '?enemy' } as const
const powers = { screens: '?screens', moves: '?moves', captures: '?captures' } as const

const line = rule('')
  .when('line', { ...way, ...powers, from: '?from', to: '?to', path: '?path', route: '?route' })
  .let('?track', 'concat', '?gait', ' of ', '?colour', ' ', '?role', ' ', '?captures')

/** How a game reads its board, its FEN and its moves today. None of these decides anything. */
const READING_RULES = [
  line.named('kernel:stride').derive('stride', { ...way, ...powers, track: '?track', hop: false }),
  line.named('kernel:reach').derive('reach', reach),
  ...descriptionRules,
  ...extensionFlawRules,
  ...askingRules,
  onMove,
  castlingPlayable,
  castlingRook,
  doubleStepJustMade,
]

/** Two productions called functions that worked squares out from their names. Today's say the same. */
function withoutSquareFunctions(old: Rule): Rule {
  if (!/"call":"(span|clearance)"/.test(JSON.stringify(old))) return old
  const name = old.name.replace('fide/', 'option:')
  return [...castling.rules, ...castlingSafety.rules].find((rule) => rule.name === name) ?? old
}

/**
 * An expanded ruleset brings its own schema and productions, and so plays as it did when it was
 * written. One from before there were variants needs only to be told that it is chess.
 */
export function upgraded(ruleset: Ruleset): Ruleset {
  if (!ruleset?.schema?.derived || 'board' in ruleset.schema.derived) return ruleset
  const old = JSON.parse(
    JSON.stringify(ruleset).replaceAll('"inDemand"', '"readByPack"'),
  ) as Ruleset
  const { wing: _replaced, ...derived } = old.schema.derived ?? {}
  return {
    ...old,
    schema: {
      ...old.schema,
      facts: { ...schema.facts, ...old.schema.facts },
      derived: { ...schema.derived, ...derived },
    },
    rules: [...old.rules.map(withoutSquareFunctions), ...READING_RULES],
    facts: [
      ...old.facts.filter(({ attr }) => attr !== 'wing'),
      ...variantFacts(chess).filter(({ attr }) => !(attr in derived)),
    ],
  }
}
