import { gait, given } from '../vocabulary/facts'
import { illegal, legal, preset } from './authoring'

export const doubleAdvanceAnyTurn = preset({
  id: 'double-advance-any-turn',
  name: 'Sprinting pawns',
  description: 'A pawn may advance two squares from any rank.',
  category: 'movement',
  needs: ['pawn', 'pawn-cannot-sprint'],
  incompatibleWith: ['horde'],
  facts: [
    ...gait({
      name: 'pawn-sprint',
      role: 'pawn',
      directions: 'forward',
      captures: false,
      min: 2,
      max: 2,
    }),
    ...given('passes', { gait: 'pawn-sprint' }),
  ],
  examples: [
    legal(
      'A pawn advances two squares from the fourth rank.',
      '7k/8/8/8/4P3/8/8/K7 w - - 0 1',
      'e4e6',
    ),
    legal('It can then be taken en passant.', '7k/8/3p4/8/4P3/8/8/K7 w - - 0 1', 'e4e6 d6e5'),
    illegal('It does not jump.', '7k/8/8/4p3/4P3/8/8/K7 w - - 0 1', 'e4e6'),
  ],
})
