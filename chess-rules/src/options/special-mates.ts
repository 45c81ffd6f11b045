// Checkmates that do not win.
import { call } from '@paratype/rete'
import { PRIORITY, stuck } from '../kernel/endings'
import { threatOnRoyal } from '../kernel/royal-safety'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { OFF_BOARD } from '../vocabulary/squares'
import type { Option } from './option'

const own = { colour: '?colour' } as const

const mated = stuck.when('side', { ...own, enemy: '?enemy' }).exists('checker', own)

const foul = {
  winner: '?colour',
  reason: 'forbidden-mate',
  priority: PRIORITY.checkmate - 2,
} as const

export const checkers: Option = {
  usedWith: ['dropMateLoses', 'checksInEarnest'],
  rules: [
    threatOnRoyal
      .named('option:checker')
      .test('eq', '?blockers', '?screens')
      .when('check', { ...own, square: '?square' })
      .not('harmless', { attacker: '?attacker', square: '?square' })
      .has('?attacker', 'piece', { role: '?role' })
      .derive('checker', { ...own, role: '?role' }),
  ],
}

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

const played = rule('').when('played', own)

/** As in shatar, where such a check is a shak. */
export const earnestMates: Option = {
  usedWith: 'checksInEarnest',
  rules: [
    played
      .named('option:remember-earnest-check')
      .when('checker', { ...own, role: '?role' })
      .when('checksInEarnest', { role: '?role' })
      .derive('change', { id: '?colour', attr: 'checkedInEarnest', value: true }),

    played
      .named('option:series-of-checks-ends')
      .not('checker', own)
      .has('?colour', 'checkedInEarnest')
      .derive('change', { id: '?colour', attr: 'checkedInEarnest', value: null }),

    mated
      .named('option:mate-by-wrong-piece')
      .describe('{enemy} has given checkmate with a {role} alone, which is forbidden and loses.')
      .when('checker', { ...own, role: '?role' })
      .none((other) =>
        other.when('checker', { ...own, role: '?kind' }).not('cannotMate', { role: '?kind' }),
      )
      .derive('outcome', foul),

    mated
      .named('option:mate-without-earnest-check')
      .describe(
        '{colour} is mated, but no check in the series came from a piece that can win by it, so this is a draw.',
      )
      .lacks('?colour', 'checkedInEarnest')
      .none((now) =>
        now.when('checker', { ...own, role: '?role' }).when('checksInEarnest', { role: '?role' }),
      )
      .derive('outcome', { winner: 'none', reason: 'checkmate', priority: PRIORITY.checkmate - 1 }),
  ],
}
