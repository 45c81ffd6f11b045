// A piece with two faces turns over, as in shogi. A pawn's turning is one of its promotions.
import { journey } from '../kernel/moves'
import { rule } from '../vocabulary/registry'
import { OFF_BOARD } from '../vocabulary/squares'
import type { Option } from './option'

const change = { role: '?role', becomes: '?becomes' } as const

const turning = rule('')
  .when('turns', { ...change, sign: '?sign', asPawn: false })
  .when('route', journey)
  .some((zone) =>
    zone.or(
      (leaves) => leaves.when('turningZone', { colour: '?colour', square: '?from' }),
      (enters) => enters.when('turningZone', { colour: '?colour', square: '?to' }),
    ),
  )
  .not('keepsKind', { route: '?route' })

export const turningOver: Option = {
  usedWith: 'turns',
  rules: [
    turning
      .named('option:turning')
      .describe('The {piece} can become a {becomes} on {to}.')
      .let('?move', 'concat', '?route', '?sign')
      .derive('candidate', { move: '?move', ...journey, becomes: '?becomes' }),

    turning
      .named('option:must-turn')
      .describe('The {piece} must become a {becomes} with this move.')
      .when('mustTurn', { role: '?role' })
      .not('atLimit', { ...change, colour: '?colour' })
      .none((quiet) =>
        quiet.when('turnsOnCapture', { role: '?role' }).not('target', { route: '?route' }),
      )
      .when('candidate', { move: '?move', route: '?route', becomes: '?role' })
      .derive('veto', { move: '?move', reason: 'must-turn' }),

    rule('option:turns-only-on-capture')
      .describe('A {role} becomes a {becomes} only when it captures.')
      .when('turnsOnCapture', { role: '?role' })
      .when('turns', change)
      .when('candidate', { move: '?move', route: '?route', ...change, from: '?from' })
      .test('ne', '?from', OFF_BOARD)
      .not('target', { route: '?route' })
      .derive('veto', { move: '?move', reason: 'turns-on-capture' }),

    rule('option:weigh-turning-royal')
      .when('turns', change)
      .when('royal', { role: '?becomes', colour: '?colour' })
      .when('candidate', { move: '?move', ...change, colour: '?colour' })
      .derive('weighed', { move: '?move' }),

    rule('option:turning-ends-mark')
      .when('played', { piece: '?piece', ...change })
      .when('turns', change)
      .has('?piece', 'promoted')
      .derive('change', { id: '?piece', attr: 'promoted', value: null }),

    rule('option:turning-for-good')
      .when('played', { move: '?move', ...change })
      .when('turns', { ...change, sign: '+' })
      .not('turns', { sign: '-' })
      .derive('resetting', { move: '?move' }),
  ],
}
