import type { Condition, GivenFact, Json, Rule, Schema } from '@paratype/rete'
import type { Pack } from '../vocabulary/pack'
import { GAME } from '../vocabulary/schema'
import { findPreset } from './catalogue'
import { mapPatterns } from './conditions'
import { withCurrentNames } from './earlier-names'

export interface Linked {
  readonly schema: Required<Pick<Schema, 'facts' | 'derived'>>
  readonly facts: readonly GivenFact[]
  readonly rules: readonly Rule[]
}

type Fields = Readonly<Record<string, Json>>

/** Markers and statuses get this condition, which holds only while they are read, and not during a move. */
const WHILE_SHOWING: Condition = { attr: 'showing', id: GAME }

export const ruleName = ({ id }: Pick<Pack, 'id'>, name: string): string =>
  name.startsWith(`${id}/`) ? name : `${id}/${name}`

/**
 * Under FIDE's rules a bare king cannot win, even on time. A player's pack with an `outcome` of its
 * own may let it, unless the pack declares itself `orthodox`.
 */
const mayLetLoneKingWin = ({ id, rules, facts }: Pack): boolean =>
  !findPreset(id) &&
  rules.some(({ derive }) => derive?.attr === 'outcome') &&
  !facts.some(({ attr }) => attr === 'orthodox')

/**
 * Puts a pack's own names under its ID. They then clash with no other pack's, nor with a name that
 * a later release adds to the vocabulary.
 */
export function link(written: Pack): Linked {
  const pack = withCurrentNames(written)
  const { facts = {}, derived = {} } = pack.schema
  const isOwn = (attr: string): boolean =>
    Object.hasOwn(facts, attr) || Object.hasOwn(derived, attr)
  const qualify = (attr: string): string => (isOwn(attr) ? `${pack.id}/${attr}` : attr)
  const qualified = (types: Schema['facts']): Schema['facts'] =>
    Object.fromEntries(Object.entries(types).map(([attr, type]) => [qualify(attr), type]))

  function head({ attr, value }: NonNullable<Rule['derive']>): NonNullable<Rule['derive']> {
    if (isOwn(attr)) return { attr: qualify(attr), value }
    const fields = value as Fields
    if (attr === 'change')
      return { attr, value: { ...fields, attr: qualify(fields['attr'] as string) } as never }
    if (attr === 'helpless')
      return { attr: 'helplessUnder', value: { ...fields, pack: pack.id } as never }
    return { attr, value }
  }

  function linkRule(rule: Rule): Rule {
    const name = ruleName(pack, rule.name)
    const when = mapPatterns(rule.when, (pattern) => ({ ...pattern, attr: qualify(pattern.attr) }))
    if (!rule.derive) return { ...rule, name, when }
    const derive = head(rule.derive)
    if (derive.attr === 'feature') {
      // Two packs may describe their state in the same words, and both must count.
      const text = (derive.value as Fields)['text'] as string
      const own: Condition = {
        let: '?feature of pack',
        call: 'concat',
        args: [`${pack.id} `, text],
      }
      return {
        ...rule,
        name,
        when: [...when, own],
        derive: { attr: 'feature', value: { text: own.let } },
      }
    }
    const drawn = derive.attr === 'marker' || derive.attr === 'status'
    return { ...rule, name, when: drawn ? [WHILE_SHOWING, ...when] : when, derive }
  }

  return {
    schema: { facts: qualified(facts), derived: qualified(derived) },
    facts: [
      { attr: 'pack', value: { id: pack.id, name: pack.name } },
      ...(mayLetLoneKingWin(pack) ? [{ attr: 'suspended', value: { rule: 'lone-king' } }] : []),
      ...pack.facts.map(({ attr, value }) => ({ attr: qualify(attr), value, pack: pack.id })),
    ],
    rules: pack.rules.map(linkRule),
  }
}
