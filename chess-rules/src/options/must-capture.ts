import { rule } from '../vocabulary/registry'
import { shared, type Option } from './option'

/** Antichess has the same production. */
export const captureRules = [
  rule('must-capture')
    .describe('A capture is compulsory: {move}.')
    .when('capture', { move: '?move' })
    .derive('compulsory', { move: '?move' }),
]

export const compulsoryCaptures: Option = { usedWith: 'mustCapture', rules: shared(captureRules) }
