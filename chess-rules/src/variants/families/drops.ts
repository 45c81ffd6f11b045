import type { NamedDeclaration } from '../inherit'
import { archbishop, chancellor } from './pieces'

const withPockets = (held: string, rights = 'KQkq'): string =>
  `rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[${held}] w ${rights} - 0 1`

export const dropFamily: readonly NamedDeclaration[] = [
  {
    id: 'loop',
    name: 'Loop',
    description: 'Crazyhouse in which a promoted piece keeps its rank when it is captured.',
    start: withPockets(''),
    drops: true,
    capturesToPocket: 'unchanged',
  },
  {
    id: 'chessgi',
    name: 'Chessgi',
    description: 'Loop chess in which a pawn may also be dropped on your own first rank.',
    parent: 'loop',
    pawnDropsOnFirstRank: true,
  },
  {
    id: 'capahouse',
    name: 'Capahouse',
    description: "Capablanca's board and pieces, and whatever you capture is yours to drop.",
    parent: 'capablanca',
    start: 'rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR[] w KQkq - 0 1',
    drops: true,
    capturesToPocket: true,
  },
  {
    id: 'pocketknight',
    name: 'Pocket knight',
    description: 'Each side has a third knight, to drop on any empty square when the moment comes.',
    start: withPockets('Nn'),
    drops: true,
  },
  {
    id: 'placement',
    name: 'Placement',
    description: 'The players take turns to set up their own first ranks, and then play chess.',
    start: '8/pppppppp/8/8/8/8/PPPPPPPP/8[KQRRBBNNkqrrbbnn] w - - 0 1',
    pieces: { bishop: { bothShades: true } },
    drops: true,
    mustDrop: true,
    dropZone: '*1',
    castling: { placed: 'e1' },
  },
  {
    id: 'dragon',
    name: 'Dragon',
    description:
      'Each side holds a dragon, a bishop that also leaps like a knight, to drop on its first rank.',
    start: withPockets('Dd'),
    pieces: { dragon: { ...archbishop, letter: 'D' } },
    drops: true,
    dropZone: '*1',
  },
  {
    id: 'seirawan',
    name: 'S-chess',
    description:
      'A hawk and an elephant wait beside the board. Either may enter on the square that a piece leaves with its first move.',
    start: withPockets('HEhe', 'KQBCDFGkqbcdfg'),
    pieces: {
      hawk: { ...archbishop, letter: 'H', look: 'hawk' },
      elephant: { ...chancellor, letter: 'E', look: 'elephant' },
    },
    gating: true,
  },
  {
    id: 'shouse',
    name: 'S-house',
    description:
      'S-chess in which captured pieces join your pocket, and anything there may be dropped or gated.',
    parent: 'seirawan',
    drops: true,
    capturesToPocket: true,
  },
]
