// The attacks that the last move has made, and what covers the pieces that they aim at.
import { rule } from '../vocabulary/registry'
import { newShield } from './chase-shields'
import { justMoved } from './move-record'

const attack = { piece: '?piece', victim: '?victim' } as const

const after = justMoved.when('made', {
  ply: '?last',
  piece: '?mover',
  from: '?left',
  to: '?reached',
  took: '?took',
})

export const cover = {
  piece: '?other',
  role: '?otherRole',
  square: '?to',
  path: '?path',
  blockers: '?blockers',
  screens: '?screens',
} as const

export const prey = justMoved
  .when('newAttack', attack)
  .has('?piece', 'piece', { role: '?role', square: '?from' })
  .has('?victim', 'piece', { role: '?theirs', square: '?to' })
  .not('neverChased', { role: '?theirs', colour: '?enemy', square: '?to' })

/** What a piece could take with a discovered check, and where the enemy's royal piece stands. */
export const withTempo = newShield
  .test('eq', '?owner', '?colour')
  .when('target', { ...attack, to: '?to' })
  .when('royal', { role: '?royal', colour: '?enemy' })
  .when('piece', { role: '?royal', colour: '?enemy', square: '?throne' })

export const newAttacks = [
  after
    .named('option:direct-attack')
    .when('target', { piece: '?mover', role: '?role', victim: '?victim', to: '?to' })
    .not('chaseWorth', { role: '?role', worth: 0 })
    .none((alongItsWay) =>
      alongItsWay.when('square', { name: '?left', file: '?file', rank: '?rank' }).or(
        (file) =>
          file
            .when('square', { name: '?reached', file: '?file' })
            .when('square', { name: '?to', file: '?file' }),
        (rank) =>
          rank
            .when('square', { name: '?reached', rank: '?rank' })
            .when('square', { name: '?to', rank: '?rank' }),
      ),
    )
    .derive('newAttack', { piece: '?mover', victim: '?victim' }),

  after
    .named('option:discovered-attack')
    .when('target', { ...attack, role: '?role', colour: '?colour', from: '?from', to: '?to' })
    .when('stride', { role: '?role', colour: '?colour', track: '?track', captures: true })
    .when('reach', { track: '?track', from: '?from', to: '?to', path: '?path' })
    .count('?vacated', (on) => on.test('includes', '?path', '?left'))
    .count('?filled', (on) => on.test('includes', '?path', '?reached').test('eq', '?took', ''))
    .test('ne', '?vacated', '?filled')
    .derive('newAttack', attack),

  prey.named('option:examine-prey').derive('examined', { square: '?to' }),
  withTempo.named('option:examine-with-tempo').derive('examined', { square: '?to' }),

  rule('option:cover')
    .when('examined', { square: '?to' })
    .has('?other', 'piece', { role: '?otherRole', colour: '?colour', square: '?from' })
    .when('stride', {
      role: '?otherRole',
      colour: '?colour',
      track: '?track',
      screens: '?screens',
      captures: true,
    })
    .when('reach', { track: '?track', from: '?from', to: '?to', path: '?path' })
    .count('?blockers', (on) => on.when('piece', { square: { in: '?path' } }))
    .derive('cover', { ...cover, colour: '?colour' }),
]
