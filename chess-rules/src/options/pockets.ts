// Pieces in hand, and dropping them. Crazyhouse has the same productions.
import { call, type Rule } from '@paratype/rete'
import { journey } from '../kernel/moves'
import { rule } from '../vocabulary/registry'
import { OFF_BOARD } from '../vocabulary/squares'
import { shared, type Option } from './option'

const kind = { role: '?role', colour: '?colour' } as const

/** The fields of a candidate that is a drop. */
export const drop = { move: '?move', colour: '?colour', from: OFF_BOARD, to: '?to' } as const

export const pocketRules = [
  rule('pocket-feature')
    .when('pieceCode', { ...kind, letter: '?letter' })
    .count('?held', (all) => all.when('pocketed', kind))
    .test('gt', '?held', 0)
    .derive('feature', { text: call('concat', '?letter', '?held') }),
]

/** `becomes` is `?role` where a piece always lands as it was held, which lets most drops go unweighed. */
export const dropRules = (becomes: '?role' | '?becomes'): Rule[] => [
  rule('drop')
    .describe(`You may drop a {${becomes.slice(1)}} on {to}.`)
    .when('pieceCode', kind)
    .min('?piece', (pocket) => pocket.has('?held', 'pocketed', kind).each('?held'))
    .otherwise('You have no {role} in your pocket.')
    .when('landing', { move: '?move', ...kind, becomes, to: '?to' })
    .not('piece', { square: '?to' })
    .otherwise('The {blocker} is in the way.')
    .derive('candidate', {
      ...journey,
      move: '?move',
      route: '?move',
      becomes,
      from: '@',
    }),

  rule('leave-pocket')
    .when('played', { piece: '?piece', from: '@' })
    .derive('change', { id: '?piece', attr: 'pocketed', value: null }),
]

const place = { ...kind, square: '?square' } as const

const anywhere = rule('')
  .when('pocketRank', { role: '?role' })
  .when('ownRank', { colour: '?colour', square: '?square', rank: '?rank' })

export const pockets: Option = {
  usedWith: 'pocketRank',
  rules: [
    ...shared(pocketRules),

    anywhere
      .named('option:outside-drop-zone')
      .describe('A {role} may enter only on some squares, and {square} is not one of them.')
      .exists('dropZone', kind)
      .not('dropZone', place)
      .derive('noDrop', place),

    anywhere
      .named('option:drop-outside-region')
      .describe('A {role} cannot be dropped outside its own part of the board.')
      .exists('region', kind)
      .not('region', place)
      .derive('noDrop', place),

    anywhere
      .named('option:drop-on-first-rank')
      .describe('A {role} cannot be dropped on your first rank.')
      .when('notOnFirstRank', { role: '?role' })
      .test('eq', '?rank', 1)
      .derive('noDrop', place),

    anywhere
      .named('option:drop-in-promotion-zone')
      .describe('A {role} cannot be dropped where it could promote.')
      .when('notInZone', { role: '?role' })
      .when('turningZone', { colour: '?colour', square: '?square' })
      .derive('noDrop', place),
  ],
}

export const drops: Option = {
  usedWith: 'droppable',
  rules: [
    rule('option:landing')
      .when('square', { name: '?square' })
      .not('barrier', { square: '?square' })
      .when('droppable', { ...kind, becomes: '?becomes', letter: '?letter' })
      .not('noDrop', place)
      .not('deadEnd', { ...place, role: '?becomes' })
      .let('?move', 'concat', '?letter', '@', '?square')
      .derive('landing', { move: '?move', ...kind, becomes: '?becomes', to: '?square' }),

    ...shared(dropRules('?becomes')),

    rule('option:drop-for-good')
      .when('played', { move: '?move', from: OFF_BOARD })
      .derive('resetting', { move: '?move' }),
  ],
}
