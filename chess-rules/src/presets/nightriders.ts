import { rule } from '../vocabulary/registry'
import { illegal, legal, preset } from './authoring'

export const nightriders = preset({
  id: 'nightriders',
  name: 'Nightriders',
  description:
    'A knight may repeat its leap in one direction, for as long as it lands on empty squares.',
  category: 'movement',
  needs: ['knight', 'leaping-knight'],
  incompatibleWith: ['camel-knights', 'atomic', 'first-blood', 'chess960'],
  rules: [
    // A knight that leaps only forward, or only to capture, rides so too.
    rule('ride')
      .when('gait', {
        role: 'knight',
        directions: '?set',
        max: 1,
        moves: '?moves',
        captures: '?captures',
      })
      .when('direction', { set: '?set', dx: '?dx', dy: '?dy' })
      .when('direction', { set: 'knight', dx: '?dx', dy: '?dy' })
      .when('board', { span: '?max' })
      .derive('gait', {
        name: 'nightrider',
        role: 'knight',
        directions: '?set',
        min: 2,
        max: '?max',
        screens: 0,
        moves: '?moves',
        captures: '?captures',
      }),
  ],
  examples: [
    legal('A knight leaps three times in one move.', '7k/8/8/8/8/8/7P/KN6 w - - 0 1', 'b1e7'),
    legal('It captures on its last leap.', '7k/8/8/3r4/8/8/8/KN6 w - - 0 1', 'b1d5'),
    illegal('A piece on a landing square stops it.', '7k/8/8/8/8/2P5/8/KN6 w - - 0 1', 'b1d5'),
  ],
})
