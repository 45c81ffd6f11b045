import type { NamedDeclaration } from '../inherit'
import { cannon } from './pieces'

export const xiangqiFamily: readonly NamedDeclaration[] = [
  {
    id: 'minixiangqi',
    name: 'Minixiangqi',
    description:
      'Chinese chess on seven by seven. Each general keeps to its palace and may not face the other, and stalemate wins.',
    files: 7,
    ranks: 7,
    start: 'rcnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR w - - 0 1',
    pieces: {
      ...{ pawn: null, knight: null, bishop: null, rook: null, queen: null, king: null },
      soldier: { letter: 'P', moves: 'fsW', look: 'soldier' },
      horse: { letter: 'N', sanLetter: 'H', moves: 'nN', look: 'knight' },
      cannon,
      chariot: { letter: 'R', moves: 'R', look: 'rook' },
      general: { letter: 'K', moves: 'W', look: 'king', royal: true, region: 'c1-e3' },
    },
    doubleStep: false,
    castling: false,
    facingKings: true,
    stalemate: 'loss',
    perpetualCheckLoses: true,
  },
]
