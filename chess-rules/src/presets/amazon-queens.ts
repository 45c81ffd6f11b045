import { gait } from '../vocabulary/facts'
import { ends, illegal, legal, preset } from './authoring'

export const amazonQueens = preset({
  id: 'amazon-queens',
  name: 'Amazon queens',
  description: 'A queen may also leap like a knight.',
  category: 'abilities',
  needs: ['queen'],
  facts: gait({ name: 'amazon-leap', role: 'queen', directions: 'knight' }),
  examples: [
    legal('A queen leaps like a knight.', '7k/8/8/8/4Q3/8/8/K7 w - - 0 1', 'e4d6'),
    ends('She mates with no help.', '7k/8/8/8/8/8/8/K5Q1 w - - 0 1', 'g1g6', 'white', 'checkmate'),
    illegal('She leaps only once.', '7k/8/8/8/4Q3/8/8/K7 w - - 0 1', 'e4c8'),
  ],
})
