import { journey, routeAndZone } from '../kernel/moves'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

const inZone = routeAndZone.test('gt', '?zones', 0)

export const promoting = rule('').when('promoting', { route: '?route' }).when('route', journey)

/** A piece that stays where it is does not promote, and neither does one that takes en passant. */
const keepsKind = rule('option:keeps-kind')
  .or(
    (stays) => stays.when('halted', { route: '?route' }),
    (inPassing) =>
      inPassing
        .when('enPassant', { square: '?to', pawn: '?victim' })
        .when('target', { route: '?route', to: '?to', victim: '?victim' }),
  )
  .derive('keepsKind', { route: '?route' })

export const promotion: Option = {
  usedWith: ['promotionZone', 'turns'],
  rules: [
    keepsKind,

    inZone
      .named('option:promotion-zone')
      .not('keepsKind', { route: '?route' })
      .derive('promoting', { route: '?route' }),

    inZone
      .named('option:promotion-halted')
      .when('keepsKind', { route: '?route' })
      .derive('candidate', { move: '?route', ...journey, becomes: '?role' }),

    promoting
      .named('option:promotion')
      .describe('The {piece} can become a {becomes} on {to}.')
      .when('promotion', { role: '?role', becomes: '?becomes', letter: '?letter' })
      .not('barredPromotion', { role: '?role', colour: '?colour', becomes: '?becomes' })
      .let('?move', 'concat', '?route', '?letter')
      .derive('candidate', { move: '?move', ...journey, becomes: '?becomes' }),
  ],
}
