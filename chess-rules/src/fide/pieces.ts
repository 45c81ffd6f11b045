import { gait, given, leaps, SLIDE } from '../vocabulary/facts'
import { letterOf, ROLES } from '../vocabulary/letters'

export const pieceFacts = [
  ...(['white', 'black'] as const).flatMap((colour) =>
    given('pieceCode', ...ROLES.map((role) => ({ role, colour, letter: letterOf(role, colour) }))),
  ),

  ...leaps('orthogonal', 1, 0),
  ...leaps('diagonal', 1, 1),
  ...leaps('knight', 1, 2),
  ...given(
    'direction',
    { set: 'forward', dx: 0, dy: 1 },
    { set: 'diagonal-forward', dx: -1, dy: 1 },
    { set: 'diagonal-forward', dx: 1, dy: 1 },
  ),

  ...gait({ name: 'pawn-step', role: 'pawn', directions: 'forward', captures: false }),
  ...gait({
    name: 'pawn-double-step',
    role: 'pawn',
    directions: 'forward',
    captures: false,
    min: 2,
    max: 2,
  }),
  ...given('gaitRank', { gait: 'pawn-double-step', rank: 2 }),
  ...given('passes', { gait: 'pawn-double-step' }),
  ...gait({ name: 'pawn-capture', role: 'pawn', directions: 'diagonal-forward', moves: false }),
  ...gait({ name: 'knight-leap', role: 'knight', directions: 'knight' }),
  ...gait({ name: 'bishop-slide', role: 'bishop', directions: 'diagonal', max: SLIDE }),
  ...gait({ name: 'rook-slide', role: 'rook', directions: 'orthogonal', max: SLIDE }),
  ...gait({ name: 'queen-slide', role: 'queen', directions: 'orthogonal', max: SLIDE }),
  ...gait({ name: 'queen-slide', role: 'queen', directions: 'diagonal', max: SLIDE }),
  ...gait({ name: 'king-step', role: 'king', directions: 'orthogonal' }),
  ...gait({ name: 'king-step', role: 'king', directions: 'diagonal' }),

  ...given(
    'promotion',
    { role: 'pawn', becomes: 'queen', letter: 'q' },
    { role: 'pawn', becomes: 'rook', letter: 'r' },
    { role: 'pawn', becomes: 'bishop', letter: 'b' },
    { role: 'pawn', becomes: 'knight', letter: 'n' },
  ),
]
