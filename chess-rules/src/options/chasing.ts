// Which pieces a move chases, by the Asian rules of xiangqi as Fairy-Stockfish reads them.
import { call } from '@paratype/rete'
import { threatOnRoyal } from '../kernel/royal-safety'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { justMoved } from './move-record'
import type { Option } from './option'

const attack = { piece: '?piece', victim: '?victim' } as const

const after = justMoved.when('made', {
  ply: '?last',
  piece: '?mover',
  from: '?left',
  to: '?reached',
  took: '?took',
})

const newShield = justMoved.when('newShield', {
  piece: '?piece',
  role: '?role',
  colour: '?owner',
  square: '?from',
})

const cover = {
  piece: '?other',
  role: '?otherRole',
  square: '?to',
  path: '?path',
  blockers: '?blockers',
  screens: '?screens',
} as const

const prey = justMoved
  .when('newAttack', attack)
  .has('?piece', 'piece', { role: '?role', square: '?from' })
  .has('?victim', 'piece', { role: '?theirs', square: '?to' })
  .not('neverChased', { role: '?theirs', colour: '?enemy', square: '?to' })

/** What a piece could take with a discovered check, and where the enemy's royal piece stands. */
const withTempo = newShield
  .test('eq', '?owner', '?colour')
  .when('target', { ...attack, to: '?to' })
  .when('royal', { role: '?royal', colour: '?enemy' })
  .when('piece', { role: '?royal', colour: '?enemy', square: '?throne' })

const shields = [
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

const newAttacks = [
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

const chased = { piece: '?victim' } as const

const chases = [
  prey
    .named('option:chase-of-stronger-piece')
    .when('chaseWorth', { role: '?role', worth: '?worth' })
    .when('chaseWorth', { role: '?theirs', worth: '?more' })
    .test('between', '?worth', 1, call('subtract', '?more', 1))
    .derive('chased', chased),

  prey
    .named('option:chase-of-loose-piece')
    // An offer to trade is no chase. A lame leaper with a neighbour may be attacked one way only.
    .count('?hindered', (lame) =>
      lame.some((near) =>
        near
          .when('stride', { role: '?role', colour: '?colour', gait: '?gait' })
          .when('lame', { gait: '?gait' })
          .when('direction', { set: 'diagonal', dx: '?dx', dy: '?dy' })
          .when('step', { dx: '?dx', dy: '?dy', from: '?from', to: '?beside' })
          .when('piece', { square: '?beside' }),
      ),
    )
    .none((trade) =>
      trade.test('eq', '?role', '?theirs').or(
        (free) => free.test('eq', '?hindered', 0).not('pinned', { piece: '?victim' }),
        (mutual) =>
          mutual.test('eq', '?hindered', 1).when('target', { piece: '?victim', victim: '?piece' }),
      ),
    )
    .none((root) =>
      root
        .when('cover', { ...cover, colour: '?enemy' })
        .count('?gone', (on) => on.test('includes', '?path', '?from'))
        .test('balances', '?blockers', 0, '?gone', '?screens')
        .not('pinned', { piece: '?other' })
        .none((wouldFace) =>
          wouldFace
            .when('royal', { role: '?otherRole', colour: '?enemy' })
            .when('facingForbidden', { set: '?set' })
            .when('royal', { role: '?royal', colour: '?colour' })
            .when('piece', { role: '?royal', colour: '?colour', square: '?throne' })
            .when('direction', { set: '?set', dx: '?x', dy: '?y' })
            .when('ray', {
              dx: '?x',
              dy: '?y',
              from: '?throne',
              to: '?to',
              path: '?line',
              plain: true,
            })
            .none((between) =>
              between
                .has('?one', 'piece', { square: { in: '?line' } })
                .test('ne', '?one', '?piece'),
            ),
        ),
    )
    .derive('chased', chased),

  newShield
    .named('option:chase-by-pinning-its-guard')
    .test('eq', '?owner', '?enemy')
    .when('stride', {
      role: '?role',
      colour: '?enemy',
      track: '?track',
      screens: '?screens',
      captures: true,
    })
    .when('reach', { track: '?track', from: '?from', to: '?to', path: '?path' })
    .has('?victim', 'piece', { role: '?theirs', colour: '?enemy', square: '?to' })
    .not('neverChased', { role: '?theirs', colour: '?enemy', square: '?to' })
    .count('?blockers', (on) => on.when('piece', { square: { in: '?path' } }))
    .test('eq', '?blockers', '?screens')
    .when('target', { victim: '?victim', from: '?at' })
    .not('shield', { colour: '?colour', square: '?at' })
    .derive('chased', chased),

  withTempo
    .named('option:chase-with-discovered-check')
    .or(
      (outOfReach) => outOfReach.not('cover', { square: '?to', role: '?royal', colour: '?enemy' }),
      (guarded) =>
        guarded
          .when('cover', { ...cover, colour: '?colour' })
          .test('ne', '?other', '?piece')
          .count('?gone', (on) =>
            on.or(
              (mover) => mover.test('includes', '?path', '?from'),
              (king) => king.test('includes', '?path', '?throne'),
            ),
          )
          .test('balances', '?blockers', 0, '?gone', '?screens'),
    )
    .derive('chased', chased),
]

export const chasing: Option = {
  usedWith: 'chaseWorth',
  rules: [...shields, ...newAttacks, ...chases],
}
