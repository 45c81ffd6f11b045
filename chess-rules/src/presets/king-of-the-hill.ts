import { given } from '../vocabulary/facts'
import { rule } from '../vocabulary/registry'
import { ends, goesOn, illegal, preset } from './authoring'

const HILL = ['d4', 'e4', 'd5', 'e5'] as const

export const kingOfTheHill = preset({
  id: 'king-of-the-hill',
  name: 'King of the Hill',
  description: 'Bring your king to one of the four centre squares to win.',
  category: 'winning',
  incompatibleWith: ['antichess', 'horde', 'racing-kings'],
  facts: given('suspended', { rule: 'bare-kings' }),
  rules: [
    rule('win')
      .describe('The {winner} king has reached the hill, on {square}.')
      .when('piece', { role: 'king', colour: '?winner', square: '?square' })
      .test('includes', HILL, '?square')
      .derive('outcome', { winner: '?winner', reason: 'king-of-the-hill', priority: 40 }),
    rule('show')
      .when('square', { name: { in: HILL, as: '?square' } })
      .derive('marker', {
        square: '?square',
        shape: 'tint',
        tone: 'yellow',
        text: '▲',
        label: 'The hill: a king that gets here wins.',
      }),
  ],
  examples: [
    ends('A king reaches e4.', '7k/8/8/8/8/4K3/8/8 w - - 0 1', 'e3e4', 'white', 'king-of-the-hill'),
    illegal('It may not step into check to get there.', '4r2k/8/8/8/8/5K2/8/8 w - - 0 1', 'f3e4'),
    goesOn('Bare kings play on.', '7k/8/8/8/8/8/8/K7 w - - 0 1', 'a1b2'),
  ],
})
