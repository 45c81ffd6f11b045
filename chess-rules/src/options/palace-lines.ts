import { rule } from '../vocabulary/registry'
import type { Option } from './option'

/** Moves that run only between marked points. The kernel sees to where they start. */
export const palaceLines: Option = {
  usedWith: 'gaitEnd',
  rules: [
    rule('option:off-the-lines')
      .describe('A {role} moves like that only along the marked lines, and {square} is not on one.')
      .when('stride', { gait: '?gait', role: '?role', colour: '?colour', track: '?track' })
      .exists('gaitEnd', { gait: '?gait', colour: '?colour' })
      .when('square', { name: '?square' })
      .not('gaitEnd', { gait: '?gait', colour: '?colour', square: '?square' })
      .derive('outOfBounds', { track: '?track', square: '?square' }),
  ],
}
