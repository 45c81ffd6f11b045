import { call } from '@paratype/rete'
import { GAME } from '../vocabulary/schema'
import { OFF_BOARD } from '../vocabulary/squares'
import { foul, mated } from './checkers'
import type { Option } from './option'

const own = { colour: '?colour' } as const

export const dropMates: Option = {
  usedWith: 'dropMateLoses',
  rules: [
    mated
      .named('option:mate-by-drop')
      .describe(
        '{enemy} has given checkmate by dropping a {becomes}, which is forbidden and loses.',
      )
      .none((other) =>
        other.when('checker', { ...own, role: '?role' }).not('dropMateLoses', { role: '?role' }),
      )
      .has(GAME, 'ply', '?ply')
      .when('made', {
        ply: call('subtract', '?ply', 1),
        role: '?was',
        becomes: '?becomes',
        from: '?from',
        took: '',
      })
      .or(
        (dropped) => dropped.test('eq', '?from', OFF_BOARD),
        (turned) => turned.test('ne', '?was', '?becomes'),
      )
      .derive('outcome', foul),
  ],
}
