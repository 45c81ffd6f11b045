import { gait } from '../vocabulary/facts'
import { illegal, legal, preset } from './authoring'

export const centaurKings = preset({
  id: 'centaur-kings',
  name: 'Centaur kings',
  description: 'A king may also leap like a knight.',
  category: 'abilities',
  needs: ['king', 'king-cannot-leap'],
  facts: gait({ name: 'centaur-leap', role: 'king', directions: 'knight' }),
  examples: [
    legal('A king leaps like a knight.', '7k/p7/8/8/8/3K4/8/8 w - - 0 1', 'd3c5'),
    legal('It leaps over its own pawns.', null, 'e1f3'),
    illegal('It keeps a leap away from the other king.', '7k/p7/8/5K2/8/8/8/8 w - - 0 1', 'f5g6'),
  ],
})
