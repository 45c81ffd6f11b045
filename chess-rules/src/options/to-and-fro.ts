// In modern janggi, a piece that leaves its palace may not go to and fro a fifth time.
import { call } from '@paratype/rete'
import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { lastMove } from './move-record'
import type { Option } from './option'

const unchecked = { colour: '?colour', checks: 0 } as const
const there = { ...unchecked, from: '?from', to: '?to' } as const
const back = { ...unchecked, from: '?to', to: '?from' } as const

export const toAndFro: Option = {
  usedWith: 'toAndFroLoses',
  rules: [
    rule('option:stays-home')
      .when('side', { colour: '?colour', enemy: '?enemy' })
      .when('pieceCode', { role: '?role', colour: '?colour' })
      .exists('region', { role: '?role', colour: '?colour' })
      .when('royal', { role: '?royal', colour: '?enemy' })
      .exists('region', { role: '?royal', colour: '?enemy' })
      .none((common) =>
        common
          .when('region', { role: '?role', colour: '?colour', square: '?square' })
          .when('region', { role: '?royal', colour: '?enemy', square: '?square' }),
      )
      .derive('staysHome', { role: '?role', colour: '?colour' }),

    lastMove
      .named('option:to-and-fro')
      .describe('{colour} has moved the same {role} to and fro too often, which loses.')
      .when('made', { ...there, ply: '?last', role: '?role', becomes: '?role' })
      .test('ne', '?from', '?to')
      .when('toAndFroLoses', { colour: '?colour' })
      .not('staysHome', { role: '?role', colour: '?colour' })
      .or(
        (straight) => straight.let('?second', 'subtract', '?last', 2),
        (afterPass) =>
          afterPass
            .when('made', {
              ...unchecked,
              ply: call('subtract', '?last', 2),
              from: '?spot',
              to: '?spot',
            })
            .let('?second', 'subtract', '?last', 4),
      )
      .when('made', { ...back, ply: '?second' })
      .when('made', { ...there, ply: call('subtract', '?second', 2) })
      .when('made', { ...back, ply: call('subtract', '?second', 4) })
      .when('made', { ...unchecked, ply: call('subtract', '?second', 6), to: '?to', took: '' })
      .none((broken) =>
        broken
          .not('pocketsCaptures')
          .has(GAME, 'halfmoves', '?halfmoves')
          .test('lt', '?halfmoves', call('add', call('subtract', '?last', '?second'), 6)),
      )
      .when('side', { colour: '?colour', enemy: '?winner' })
      .derive('claim', { winner: '?winner', reason: 'to-and-fro', priority: PRIORITY.toAndFro }),
  ],
}
