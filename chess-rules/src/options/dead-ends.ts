import { journey } from '../kernel/moves'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

const place = { role: '?role', colour: '?colour', square: '?square' } as const

export const deadEnds: Option = {
  usedWith: 'noDeadEnds',
  rules: [
    rule('option:dead-end')
      .describe('A {role} could never move again from {square}.')
      .when('noDeadEnds', { role: '?role' })
      .when('side', { colour: '?colour' })
      .when('square', { name: '?square' })
      .none((way) =>
        way
          .when('stride', {
            role: '?role',
            colour: '?colour',
            gait: '?gait',
            track: '?track',
            moves: true,
          })
          .not('passes', { gait: '?gait' })
          .when('trackVector', { track: '?track', dx: '?dx', dy: '?dy' })
          .when('step', { dx: '?dx', dy: '?dy', from: '?square', to: '?to' })
          .not('hole', { square: '?to' }),
      )
      .derive('deadEnd', place),

    rule('option:move-to-dead-end')
      .describe('The {piece} could never move again from {to}.')
      .when('deadEnd', { ...place, square: '?to' })
      .when('candidate', { move: '?move', ...journey, becomes: '?role' })
      .not('keepsKind', { route: '?route' })
      .test('ne', '?from', '?to')
      .derive('veto', { move: '?move', reason: 'dead-end' }),
  ],
}
