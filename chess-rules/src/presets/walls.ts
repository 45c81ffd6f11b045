import { illegal, legal, preset } from './authoring'
import { middle } from './middle'

const wall = middle
  .when('openFile', { file: '?inner', mirror: '?mirror' })
  .when('square', { name: '?square', file: '?file', rank: '?rank' })
  .test('between', '?rank', '?low', '?high')
  .or(
    (left) => left.test('eq', '?file', '?inner'),
    (right) => right.test('eq', '?file', '?mirror'),
  )

export const walls = preset({
  id: 'walls',
  name: 'Walls',
  description:
    'Walls stand in the middle, on 8×8 at c4, c5, f4 and f5. Nothing lands on one or slides through it, but a leap passes over.',
  category: 'geometry',
  needs: ['open-middle'],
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
