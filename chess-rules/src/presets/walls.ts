import { rule } from '../vocabulary/registry'
import { illegal, legal, preset } from './authoring'

const wall = rule('').when('square', { name: { in: ['c4', 'c5', 'f4', 'f5'], as: '?square' } })

export const walls = preset({
  id: 'walls',
  name: 'Walls',
  description:
    'c4, c5, f4 and f5 are walls. Nothing lands on one or slides through it, but a leap passes over.',
  category: 'geometry',
  incompatibleWith: ['horde'],
  rules: [
    wall
      .named('wall')
      .describe('There is a wall on {square}.')
      .derive('barrier', { square: '?square' }),
    wall.named('show').derive('marker', {
      square: '?square',
      shape: 'block',
      tone: 'grey',
      text: '',
      label: 'A wall',
    }),
  ],
  examples: [
    illegal('A rook does not slide through a wall.', '7k/8/8/8/8/8/2R5/K7 w - - 0 1', 'c2c7'),
    illegal('A pawn does not land on one.', null, 'c2c4'),
    legal('A knight leaps over one.', '7k/p7/8/8/8/2N5/8/K7 w - - 0 1', 'c3d5'),
  ],
})
