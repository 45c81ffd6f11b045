import { askedFromWrongSquare, wrongSquare } from '../kernel/line-objections'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

/** Moves that run only between marked points. The kernel sees to where they start. */
export const palaceLines: Option = {
  usedWith: 'gaitEnd',
  rules: [
    rule('option:off-the-lines')
      .describe(
        'A {role} moves like that only along the lines of a palace, and {square} is not on one.',
      )
      .when('stride', { gait: '?gait', role: '?role', colour: '?colour', track: '?track' })
      .exists('gaitEnd', { gait: '?gait', colour: '?colour' })
      .when('square', { name: '?square' })
      .not('gaitEnd', { gait: '?gait', colour: '?colour', square: '?square' })
      .derive('outOfBounds', { track: '?track', square: '?square' }),

    askedFromWrongSquare
      .named('option:not-on-the-lines')
      .describe(
        'A {role} moves like that only along the lines of a palace, and {from} is not on one.',
      )
      .exists('gaitEnd', { gait: '?gait', colour: '?colour' })
      .derive('objection', wrongSquare),
  ],
}
