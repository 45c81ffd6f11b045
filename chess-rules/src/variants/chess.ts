import type { Variant } from '../vocabulary/variant'

/** Every other variant descends from this one. */
export const chess: Variant = {
  id: 'chess',
  name: 'Chess',
  description: 'The usual game, by the laws of FIDE.',
  files: 8,
  ranks: 8,
  start: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
  pieces: {
    pawn: {
      letter: 'P',
      sanLetter: '',
      moves: 'fmWfceFifmnD',
      look: 'pawn',
      promotes: true,
      resetsCount: true,
    },
    knight: { letter: 'N', moves: 'N', look: 'knight' },
    bishop: { letter: 'B', moves: 'B', look: 'bishop' },
    rook: { letter: 'R', moves: 'R', look: 'rook' },
    queen: { letter: 'Q', moves: 'Q', look: 'queen' },
    king: { letter: 'K', moves: 'K', look: 'king', royal: true },
  },
  doubleStep: '*2',
  castling: {},
  checkmate: 'loss',
  stalemate: 'draw',
  repetition: 'draw',
  repetitions: 3,
  moveLimit: 50,
}
