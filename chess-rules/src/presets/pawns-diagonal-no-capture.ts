import { gait } from '../vocabulary/facts'
import { illegal, legal, preset } from './authoring'

export const pawnsDiagonalNoCapture = preset({
  id: 'pawns-diagonal-no-capture',
  name: 'Diagonal pawns',
  description: 'A pawn may also step diagonally forward onto an empty square.',
  category: 'movement',
  needs: ['pawn'],
  facts: gait({ name: 'pawn-veer', role: 'pawn', directions: 'diagonal-forward', captures: false }),
  examples: [
    legal(
      'A pawn steps diagonally with nothing to capture.',
      '7k/8/8/8/4P3/8/8/K7 w - - 0 1',
      'e4d5',
    ),
    legal('It promotes that way too.', '7k/2P5/8/8/8/8/8/K7 w - - 0 1', 'c7b8q'),
    illegal('The diagonal step is a single one.', null, 'e2c4'),
  ],
})
