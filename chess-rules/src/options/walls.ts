// Walls that come and go with the position, as pieces of neither side.
import { call } from '@paratype/rete'
import { WALL } from '../vocabulary/placement'
import { rule } from '../vocabulary/registry'
import { showing } from './move-record'
import type { Option } from './option'

export const WALL_ID = call('concat', 'wall ', '?square')

export const walls: Option = {
  usedWith: 'wallRole',
  rules: [
    rule('option:wall-rises')
      .when('played', { move: '?move' })
      .when('petrified', { move: '?move', square: '?square' })
      .derive('change', {
        id: WALL_ID,
        attr: 'piece',
        value: call('record', 'role', WALL.role, 'colour', WALL.colour, 'square', '?square'),
      }),

    rule('option:wall-feature')
      .when('piece', { role: WALL.role, square: '?square' })
      .derive('feature', { text: call('concat', '?square', WALL.role) }),

    showing
      .named('option:show-wall')
      .when('piece', { role: WALL.role, square: '?square' })
      .derive('marker', {
        square: '?square',
        shape: 'block',
        tone: 'grey',
        text: '',
        label: 'A wall',
      }),
  ],
}
