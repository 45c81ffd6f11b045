// Which pieces a move chases, by the Asian rules of xiangqi as Fairy-Stockfish reads them.
import { call } from '@paratype/rete'
import { cover, newAttacks, prey, withTempo } from './chase-attacks'
import { newShield, shields } from './chase-shields'
import type { Option } from './option'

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
