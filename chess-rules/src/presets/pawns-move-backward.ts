import { gait, given } from '../vocabulary/facts'
import { illegal, legal, preset } from './authoring'

export const pawnsMoveBackward = preset({
  id: 'pawns-move-backward',
  name: 'Backward pawns',
  description: 'A pawn may also step one square straight back, if that square is empty.',
  category: 'movement',
  needs: ['pawn', 'pawn-cannot-retreat'],
  facts: [
    ...given('direction', { set: 'backward', dx: 0, dy: -1 }),
    ...gait({ name: 'pawn-retreat', role: 'pawn', directions: 'backward', captures: false }),
    ...given('suspended', { rule: 'no-pawn-on-first-rank' }),
  ],
  examples: [
    legal('A pawn steps back.', '7k/8/8/8/4P3/8/8/K7 w - - 0 1', 'e4e3'),
    legal('Back on its second rank, it may double-step again.', null, 'e3 a6 e3e2 a5 e2e4'),
    illegal('It does not capture backward.', '7k/8/8/8/4P3/4n3/8/K7 w - - 0 1', 'e4e3'),
  ],
})
