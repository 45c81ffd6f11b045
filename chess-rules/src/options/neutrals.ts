// Pieces of neither side. They block from the position, so the lines of the board stay shared.
import { call, type Condition, type Json } from '@paratype/rete'
import { objection, ORDER } from '../kernel/objecting'
import { audit } from '../kernel/setup'
import { NEUTRAL, neutralId } from '../vocabulary/placement'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { DUCK } from './duck'
import type { Amendment, Option } from './option'

export const NEUTRAL_ID = call('concat', neutralId(''), '?square')

type Fields = Readonly<Record<string, Json>>

const fieldsOf = (condition: Condition | undefined, attr?: string): Fields =>
  condition && 'attr' in condition && condition.attr === (attr ?? condition.attr)
    ? (Object(condition.value) as Fields)
    : {}

/** The list of squares on which a condition counts the pieces, if that is all that it does. */
function countedOn(condition: Condition): Json | undefined {
  if (!('count' in condition) || condition.where.length > 1) return undefined
  return (Object(fieldsOf(condition.where[0], 'piece')['square']) as Fields)['in']
}

/** A solid piece is no screen: any production that would count it on a line, or hop it, stops there. */
const endingLinesAtSolids: Amendment = (one, facts) => {
  const solids = facts.flatMap(({ attr, value }) =>
    attr === 'neutral' && (value as Fields)['solid'] ? ((value as Fields)['role'] as string) : [],
  )
  if (solids.length === 0) return one
  const noneOn = (path: Json): Condition =>
    ({
      not: [{ attr: 'piece', value: { role: { in: solids }, square: { in: path } } }],
      otherwise: 'The {blocker} is in the way.',
    }) as Condition
  function amended(conditions: readonly Condition[], outer: readonly Json[]): Condition[] {
    const paths = [...outer, ...conditions.flatMap((each) => fieldsOf(each)['path'] ?? [])]
    return conditions.flatMap((condition): Condition[] => {
      if ('or' in condition)
        return [{ ...condition, or: condition.or.map((way) => amended([way].flat(), paths)) }]
      const [counted, hopped] = [countedOn(condition), fieldsOf(condition, 'hop')['path']]
      if (hopped) return [condition, noneOn(hopped)]
      return counted && paths.includes(counted) ? [noneOn(counted), condition] : [condition]
    })
  }
  return { ...one, when: amended(one.when, []) }
}

export const neutrals: Option = {
  usedWith: 'neutral',
  rules: [
    rule('option:neutral-appears')
      .when('appears', { role: '?role', square: '?square' })
      .exists('neutral', { role: '?role' })
      .not('barrier', { square: '?square' })
      .none((taken) =>
        taken
          .has('?piece', 'piece', { square: '?square' })
          .not('removal', { piece: '?piece' })
          .none((leaves) =>
            leaves
              .when('played', { move: '?move' })
              .when('lift', { move: '?move', piece: '?piece' }),
          ),
      )
      .none((lands) =>
        lands
          .when('played', { move: '?move' })
          .when('put', { move: '?move', square: '?square', owner: '?owner' })
          .test('ne', '?owner', NEUTRAL),
      )
      .derive('change', {
        id: NEUTRAL_ID,
        attr: 'piece',
        value: call('record', 'role', '?role', 'colour', NEUTRAL, 'square', '?square'),
      }),

    rule('option:neutral-stays')
      .describe('The {role} belongs to neither side, so no move can start from {square}.')
      .has(GAME, 'asked', { kind: 'move', from: '?square' })
      .when('piece', { role: '?role', colour: NEUTRAL, square: '?square' })
      .derive('objection', objection('neutral', { order: ORDER.first })),

    rule('option:neutral-feature')
      .when('piece', { role: '?role', colour: NEUTRAL, square: '?square' })
      .derive('feature', { text: call('concat', '?square', '?role') }),

    // It is not among the duck's own productions, which a pack can copy and so cannot audit.
    audit
      .named('option:flaw-extra-ducks')
      .exists('pickStep', { pick: DUCK })
      .count('?count', (all) => all.when('piece', { role: DUCK, colour: NEUTRAL }))
      .test('gt', '?count', 1)
      .derive('flaw', { text: call('concat', 'there are ', '?count', ' ducks instead of one') }),
  ],
  amendments: [endingLinesAtSolids],
}
