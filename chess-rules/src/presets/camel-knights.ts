import { gait, leaps } from '../vocabulary/facts'
import { illegal, legal, preset } from './authoring'

export const camelKnights = preset({
  id: 'camel-knights',
  name: 'Camel knights',
  description: 'A knight may also leap three squares one way and one square the other.',
  category: 'movement',
  needs: ['knight'],
  incompatibleWith: ['nightriders'],
  facts: [
    ...leaps('camel', 1, 3),
    ...gait({ name: 'camel-leap', role: 'knight', directions: 'camel' }),
  ],
  examples: [
    legal('A knight leaps three by one.', '7k/8/8/8/3N4/8/8/K7 w - - 0 1', 'd4e7'),
    legal('It keeps its usual leap.', null, 'g1f3'),
    illegal('It does not leap three by two.', '7k/8/8/8/3N4/8/8/K7 w - - 0 1', 'd4f7'),
  ],
})
