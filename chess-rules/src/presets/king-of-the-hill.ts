import { call } from '@paratype/rete'
import { given } from '../vocabulary/facts'
import { ends, goesOn, illegal, preset, ruleWith } from './authoring'

const own = { derived: { hill: { square: 'string' } } } as const
const rule = ruleWith(own)

export const kingOfTheHill = preset({
  id: 'king-of-the-hill',
  name: 'King of the Hill',
  description: 'Bring your king to the centre of the board to win: on 8×8, to d4, e4, d5 or e5.',
  category: 'winning',
  needs: ['one-royal', 'free-royal'],
  incompatibleWith: ['antichess', 'horde', 'racing-kings'],
  facts: given('suspended', { rule: 'bare-kings' }),
  schema: own,
  rules: [
    rule('hill')
      .when('board', { files: '?files', ranks: '?ranks' })
      .when('square', { name: '?square', file: '?file', rank: '?rank' })
      .test('between', call('subtract', call('multiply', '?file', 2), '?files'), 0, 2)
      .test('between', call('subtract', call('multiply', '?rank', 2), '?ranks'), 0, 2)
      .derive('hill', { square: '?square' }),
    rule('win')
      .describe('The {winner} {role} has reached the hill, on {square}.')
      .when('royal', { role: '?role', colour: '?winner' })
      .when('piece', { role: '?role', colour: '?winner', square: '?square' })
      .when('hill', { square: '?square' })
      .derive('outcome', { winner: '?winner', reason: 'king-of-the-hill', priority: 40 }),
    rule('show').when('hill', { square: '?square' }).derive('marker', {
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
