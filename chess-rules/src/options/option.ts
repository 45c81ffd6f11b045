import type { Rule } from '@paratype/rete'
import { GAME, type ChessSchema } from '../vocabulary/schema'

type Attribute = keyof ChessSchema['derived']

/** Productions that a game has only if its variant or one of its packs has a fact of `usedWith`. */
export interface Option {
  readonly usedWith: Attribute | readonly Attribute[]
  readonly rules: readonly Rule[]
}

/** The productions of the options that facts of these attributes call for. */
export const rulesCalledFor = (options: readonly Option[], stated: ReadonlySet<string>): Rule[] =>
  options.flatMap(({ usedWith, rules }) =>
    [usedWith].flat().some((attr) => stated.has(attr)) ? rules : [],
  )

/** Productions that a preset has too, which are written as a pack's are. */
export const shared = (rules: readonly Rule[]): Rule[] =>
  rules.map((rule) => {
    const isDrawn = ['marker', 'status'].includes(rule.derive?.attr ?? '')
    const when = isDrawn ? [{ attr: 'showing', id: GAME }, ...rule.when] : rule.when
    return { ...rule, name: `option:${rule.name}`, when }
  })
