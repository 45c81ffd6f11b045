// The pieces that stand between a royal piece and an attack, which judging a chase needs.
import { call } from '@paratype/rete'
import { threatOnRoyal } from '../kernel/royal-safety'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { justMoved } from './move-record'

export const newShield = justMoved.when('newShield', {
  piece: '?piece',
  role: '?role',
  colour: '?owner',
  square: '?from',
})

export const shields = [
  threatOnRoyal
    .named('option:shield')
    .test('eq', '?blockers', call('add', '?screens', 1))
    .has('?attacker', 'piece', { role: '?role', colour: '?enemy' })
    .not('royal', { role: '?role', colour: '?enemy' })
    .when('piece', { square: { in: '?path', as: '?at' } })
    .derive('shield', { colour: '?colour', square: '?at' }),

  rule('option:remember-shields')
    .when('played', { colour: '?colour' })
    .when('side', { colour: '?colour', enemy: '?enemy' })
    .collect('?squares', (all) =>
      all.when('shield', { colour: '?enemy', square: '?square' }).each('?square'),
    )
    .derive('change', { id: GAME, attr: 'shieldsBefore', value: '?squares' }),

  justMoved
    .named('option:new-shield')
    .when('shield', { colour: '?enemy', square: '?square' })
    .none((old) =>
      old.has(GAME, 'shieldsBefore', '?squares').test('includes', '?squares', '?square'),
    )
    .has('?piece', 'piece', { role: '?role', colour: '?owner', square: '?square' })
    .derive('newShield', { piece: '?piece', role: '?role', colour: '?owner', square: '?square' }),

  justMoved
    .named('option:pinned')
    .when('shield', { colour: '?enemy', square: '?square' })
    .has('?piece', 'piece', { square: '?square' })
    .derive('pinned', { piece: '?piece' }),

  justMoved
    .named('option:pinned-between-royals')
    .exists('facingForbidden')
    .when('royal', { role: '?royal', colour: '?colour' })
    .when('piece', { role: '?royal', colour: '?colour', square: '?throne' })
    .when('square', { name: '?throne', file: '?file' })
    .collect('?squares', (all) =>
      all
        .when('square', { name: '?at', file: '?file' })
        .when('piece', { colour: '?enemy', square: '?at' })
        .each('?at'),
    )
    .count('?count', (all) => all.when('piece', { square: { in: '?squares' } }))
    .test('eq', '?count', 2)
    .when('royal', { role: '?theirs', colour: '?enemy' })
    .exists('piece', { role: '?theirs', square: { in: '?squares' } })
    .has('?piece', 'piece', { role: '?role', square: { in: '?squares' } })
    .test('ne', '?role', '?theirs')
    .derive('pinned', { piece: '?piece' }),
]
