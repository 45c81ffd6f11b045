import type { NamedDeclaration } from '../inherit'

const noChess = { ownPieces: true, doubleStep: false, castling: false, stalemate: 'loss' } as const

export const otherGoals: readonly NamedDeclaration[] = [
  {
    id: 'breakthrough',
    name: 'Breakthrough',
    description:
      'Two ranks of runners step straight or diagonally forward, and capture diagonally. The first to the far rank wins.',
    ...noChess,
    start: 'pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1',
    pieces: { runner: { letter: 'P', moves: 'fmWfF', look: 'pawn' } },
    flag: { squares: '*8', piece: 'runner' },
  },
  {
    id: 'jesonmor',
    name: 'Jeson Mor',
    description:
      'A Mongolian game of nine knights a side. Reach the centre, and survive one move there, to win.',
    ...noChess,
    files: 9,
    ranks: 9,
    start: 'nnnnnnnnn/9/9/9/9/9/9/9/NNNNNNNNN w - - 0 1',
    pieces: { knight: { letter: 'N', moves: 'N', look: 'knight' } },
    flag: { squares: 'e5', piece: 'knight', reply: true },
  },
  {
    id: 'fox-and-hounds',
    name: 'Fox and hounds',
    description:
      'Four hounds, which only go forward, try to trap a fox before it slips past to the far rank. Nothing is captured.',
    ...noChess,
    start: '1h1h1h1h/8/8/8/8/8/8/4F3 w - - 0 1',
    pieces: {
      hound: { letter: 'H', moves: 'mfF', look: 'hound' },
      fox: { letter: 'F', moves: 'mF', look: 'fox' },
    },
    flag: { squares: { white: '*8', black: '' }, piece: { white: 'fox', black: 'any' } },
  },
  {
    id: 'clobber',
    name: 'Clobber',
    description:
      'Every move captures a neighbour along a rank or file. The last side that can move wins.',
    ...noChess,
    files: 5,
    ranks: 6,
    start: 'PpPpP/pPpPp/PpPpP/pPpPp/PpPpP/pPpPp w - - 0 1',
    pieces: { stone: { letter: 'P', moves: 'cW', look: 'stone' } },
  },
  {
    id: 'clobber10',
    name: 'Clobber 10×10',
    description: 'Clobber with a hundred stones.',
    parent: 'clobber',
    files: 10,
    ranks: 10,
    start: `${Array<string>(5).fill('PpPpPpPpPp/pPpPpPpPpP').join('/')} w - - 0 1`,
  },
]
