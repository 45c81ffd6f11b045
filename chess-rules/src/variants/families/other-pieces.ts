import type { NamedDeclaration } from '../inherit'
import { man } from './pieces'

export const otherPieces: readonly NamedDeclaration[] = [
  {
    id: 'knightmate',
    name: 'Knightmate',
    description:
      'The king leaps like a knight, and in place of the knights are men who step like kings.',
    start: 'rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1',
    pieces: { knight: null, man, king: { moves: 'N', look: 'royal-knight' } },
  },
  {
    id: 'berolina',
    name: 'Berolina',
    description:
      'Pawns move diagonally and capture straight ahead, so no chain of them is ever locked.',
    pieces: {
      pawn: null,
      berolina: {
        letter: 'P',
        moves: 'fmFfceWifmnA',
        look: 'berolina',
        promotes: true,
        resetsCount: true,
      },
    },
  },
  {
    id: 'grasshopper',
    name: 'Grasshopper',
    description:
      'Behind the pawns stands a rank of grasshoppers, which jump the first piece on a line and land just beyond it.',
    start: 'rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR w KQkq - 0 1',
    pieces: { grasshopper: { letter: 'G', moves: 'gQ', look: 'grasshopper' } },
    doubleStep: false,
  },
]
