// For packs whose moves set down other pieces, which may be of the other colour.
import { call } from '@paratype/rete'
import { unsafe } from '../kernel/royal-safety'
import { reach } from '../kernel/strides'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

const enemyPut = rule('').when('side', { colour: '?colour', enemy: '?enemy' }).when('put', {
  move: '?move',
  colour: '?colour',
  owner: '?enemy',
  piece: '?piece',
  role: '?role',
  square: '?square',
})

const ownRoyal = { role: '?royal', colour: '?colour', square: '?to' } as const

export const PUT_ATTACKER = 'option:enemy-piece-would-attack'

export const enemyPuts: Option = {
  usedWith: 'putsPieces',
  rules: [
    rule('option:put-back')
      .when('played', { move: '?move' })
      .when('capture', { move: '?move', victim: '?piece' })
      .when('put', { move: '?move', piece: '?piece' })
      .derive('putBack', { piece: '?piece' }),

    enemyPut
      .named('option:place-enemy-piece')
      .when('played', { move: '?move' })
      .derive('change', {
        id: '?piece',
        attr: 'piece',
        value: call('record', 'role', '?role', 'colour', '?enemy', 'square', '?square'),
      }),

    enemyPut
      .named(PUT_ATTACKER)
      .describe('The {enemy} {role} set down on {square} would attack your {royal} on {to}.')
      .when('royal', { role: '?royal', colour: '?colour' })
      .not('plentiful', { role: '?royal', colour: '?colour' })
      .or(
        (stays) =>
          stays.has('?own', 'piece', ownRoyal).not('lift', { move: '?move', piece: '?own' }),
        (lands) => lands.when('put', { ...ownRoyal, move: '?move', owner: '?colour' }),
      )
      .not('sanctuary', { colour: '?colour', square: '?to' })
      .when('stride', {
        role: '?role',
        colour: '?enemy',
        track: '?track',
        screens: '?screens',
        captures: true,
        hop: '?hop',
      })
      .when('reach', { ...reach, from: '?square' })
      .count('?blockers', (on) => on.when('piece', { square: { in: '?path' } }))
      .count('?lifted', (on) => on.when('lift', { move: '?move', square: { in: '?path' } }))
      .count('?placed', (on) => on.when('put', { move: '?move', square: { in: '?path' } }))
      .test('balances', '?blockers', '?placed', '?lifted', '?screens')
      .let('?hurdle', 'last', '?path')
      .or(
        (anyScreen) => anyScreen.test('eq', '?hop', false),
        (arrives) => arrives.exists('put', { move: '?move', square: '?hurdle' }),
        (stays) =>
          stays
            .exists('piece', { square: '?hurdle' })
            .not('lift', { move: '?move', square: '?hurdle' }),
      )
      .derive('veto', unsafe),
  ],
}
