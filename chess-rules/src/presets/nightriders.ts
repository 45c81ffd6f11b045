import { rule } from '../vocabulary/registry'
import { illegal, legal, preset } from './authoring'

export const nightriders = preset({
  id: 'nightriders',
  name: 'Nightriders',
  description:
    'A knight may repeat its leap in one direction, for as long as it lands on empty squares.',
  category: 'movement',
  needs: ['knight'],
  incompatibleWith: ['camel-knights', 'atomic', 'first-blood', 'chess960'],
  rules: [
    rule('ride').when('board', { span: '?max' }).derive('gait', {
      name: 'nightrider',
      role: 'knight',
      directions: 'knight',
      min: 2,
      max: '?max',
      screens: 0,
      moves: true,
      captures: true,
    }),
  ],
  examples: [
    legal('A knight leaps three times in one move.', '7k/8/8/8/8/8/7P/KN6 w - - 0 1', 'b1e7'),
    legal('It captures on its last leap.', '7k/8/8/3r4/8/8/8/KN6 w - - 0 1', 'b1d5'),
    illegal('A piece on a landing square stops it.', '7k/8/8/8/8/2P5/8/KN6 w - - 0 1', 'b1d5'),
  ],
})
