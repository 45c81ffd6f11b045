import { journey } from '../kernel/moves'
import type { Option } from './option'
import { promoting } from './promotion'

export const optionalPromotion: Option = {
  usedWith: 'mayStay',
  rules: [
    promoting
      .named('option:promotion-declined')
      .describe('The {piece} may go to {to} without promoting.')
      .when('mayStay', { role: '?role', colour: '?colour' })
      .not('deadEnd', { role: '?role', colour: '?colour', square: '?to' })
      .derive('candidate', { move: '?route', ...journey, becomes: '?role' }),
  ],
}
