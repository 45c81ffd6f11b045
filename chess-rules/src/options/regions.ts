import { call } from '@paratype/rete'
import { audit } from '../kernel/setup'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import type { Option } from './option'

const kind = { role: '?role', colour: '?colour' } as const
const place = { ...kind, square: '?square' } as const

export const regions: Option = {
  usedWith: 'region',
  rules: [
    rule('option:region')
      .describe('A {role} must keep to its own part of the board, and {square} is outside it.')
      .when('stride', { ...kind, track: '?track' })
      .exists('region', kind)
      .when('square', { name: '?square' })
      .not('region', place)
      .derive('outOfBounds', { track: '?track', square: '?square' }),

    rule('option:show-royal-region')
      .has(GAME, 'showing', true)
      .when('royal', kind)
      .not('pseudoRoyal', { role: '?role' })
      .when('region', place)
      .not('drawnPalace', { colour: '?colour', square: '?square' })
      .derive('marker', {
        square: '?square',
        shape: 'tint',
        tone: 'grey',
        text: '',
        label: call('concat', 'The ', '?role', ' must keep to these squares.'),
      }),

    audit
      .named('option:flaw-royal-outside-region')
      .when('royal', kind)
      .exists('region', kind)
      .when('piece', place)
      .not('region', place)
      .derive('flaw', {
        text: call('concat', 'the ', '?role', ' on ', '?square', ' is outside its own squares'),
      }),
  ],
}
