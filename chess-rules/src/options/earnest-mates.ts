import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { foul, mated } from './checkers'
import type { Option } from './option'

const own = { colour: '?colour' } as const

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
