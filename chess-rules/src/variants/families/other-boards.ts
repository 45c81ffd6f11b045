import type { NamedDeclaration } from '../inherit'
import { archbishop, cannon, chancellor, elephant } from './pieces'

export const otherBoards: readonly NamedDeclaration[] = [
  {
    id: 'gardner',
    name: 'Gardner',
    description: 'One of each piece on five by five, with no double step and no castling.',
    files: 5,
    ranks: 5,
    start: 'rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1',
    doubleStep: false,
    castling: false,
  },
  {
    id: 'losalamos',
    name: 'Los Alamos',
    description: 'Six by six and without bishops, as a computer first played it in 1956.',
    files: 6,
    ranks: 6,
    start: 'rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1',
    pieces: { bishop: null },
    doubleStep: false,
    castling: false,
  },
  {
    id: 'capablanca',
    name: 'Capablanca',
    description:
      'Two more files make room for an archbishop and a chancellor: a bishop and a rook that also leap like knights.',
    files: 10,
    start: 'rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1',
    pieces: { archbishop, chancellor },
  },
  {
    id: 'grand',
    name: 'Grand',
    description:
      'Ten by ten, with an archbishop and a chancellor. On the last three ranks a pawn may replace a piece that was lost.',
    parent: 'capablanca',
    ranks: 10,
    start: 'r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1',
    doubleStep: '*3',
    castling: false,
    promotionZone: '*8-*10',
    optionalPromotion: true,
    promotionLimits: { knight: 2, bishop: 2, rook: 2, queen: 1, archbishop: 1, chancellor: 1 },
  },
  {
    id: 'shako',
    name: 'Shako',
    description:
      'Ten by ten, with cannons that capture by jumping, and elephants that go one or two squares diagonally.',
    files: 10,
    ranks: 10,
    start: 'c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1',
    pieces: { elephant: { ...elephant, moves: 'FA' }, cannon },
    doubleStep: '*3',
    castling: { kingSide: 'h', queenSide: 'd' },
  },
]
