import { given } from '../vocabulary/facts'
import { rule } from '../vocabulary/registry'
import { illegal, legal, preset } from './authoring'

export const cannonRooks = preset({
  id: 'cannon-rooks',
  name: 'Cannon rooks',
  description:
    'A rook slides as usual, but captures only by jumping exactly one piece on its line.',
  category: 'abilities',
  needs: ['rook', 'usual-rook'],
  incompatibleWith: ['first-blood'],
  facts: [
    ...given('nickname', { role: 'rook', name: 'cannon' }),
    ...given('disarmed', { gait: 'rook-slide', role: 'rook' }),
  ],
  rules: [
    rule('jump').when('board', { span: '?max' }).derive('gait', {
      name: 'cannon',
      role: 'rook',
      directions: 'orthogonal',
      min: 1,
      max: '?max',
      screens: 1,
      moves: false,
      captures: true,
    }),
  ],
  examples: [
    legal('A rook jumps a pawn to capture.', '7k/3n4/8/8/3P4/8/3R4/K7 w - - 0 1', 'd2d7'),
    illegal('With nothing to jump, it cannot capture.', '7k/3n4/8/8/8/8/3R4/K7 w - - 0 1', 'd2d7'),
    illegal('It does not jump onto an empty square.', '7k/8/8/8/3P4/8/3R4/K7 w - - 0 1', 'd2d6'),
  ],
})
