import { gait, SLIDE } from '../vocabulary/facts'
import { badge, illegal, legal, preset } from './authoring'

export const nightriders = preset({
  id: 'nightriders',
  name: 'Nightriders',
  description:
    'A knight may repeat its leap in one direction, for as long as it lands on empty squares.',
  category: 'movement',
  incompatibleWith: ['camel-knights', 'atomic', 'first-blood', 'chess960'],
  facts: gait({ name: 'nightrider', role: 'knight', directions: 'knight', min: 2, max: SLIDE }),
  rules: [badge('knight', '»', 'This knight may repeat its leap.')],
  examples: [
    legal('A knight leaps three times in one move.', '7k/8/8/8/8/8/7P/KN6 w - - 0 1', 'b1e7'),
    legal('It captures on its last leap.', '7k/8/8/3r4/8/8/8/KN6 w - - 0 1', 'b1d5'),
    illegal('A piece on a landing square stops it.', '7k/8/8/8/8/2P5/8/KN6 w - - 0 1', 'b1d5'),
  ],
})
