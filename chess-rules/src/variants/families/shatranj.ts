import type { NamedDeclaration } from '../inherit'
import { elephant, fers, man, wazir } from './pieces'

const oldRules = {
  doubleStep: false,
  castling: false,
  stalemate: 'loss',
  bareKingLoses: true,
} as const

export const shatranjFamily: readonly NamedDeclaration[] = [
  {
    id: 'shatranj',
    name: 'Shatranj',
    description:
      'The chess of old Persia, with leaping elephants and a slow fers. Stalemate wins, and so does baring the king.',
    start: 'rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1',
    pieces: {
      pawn: { promotes: ['fers'] },
      bishop: null,
      queen: null,
      elephant: { ...elephant, letter: 'B' },
      fers: { ...fers, letter: 'Q' },
    },
    ...oldRules,
    moveLimit: 70,
  },
  {
    id: 'courier',
    name: 'Courier',
    description:
      'A medieval game on twelve files, where bishops first stood beside elephants. Stalemate wins, and so does baring the king.',
    files: 12,
    start: 'rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR w - - 0 1',
    pieces: { pawn: { promotes: ['fers'] }, queen: null, elephant, fers, man, wazir },
    ...oldRules,
  },
]
