import type { NamedDeclaration } from '../inherit'
import { commonKing, mirrored, NO_CASTLING } from './pieces'

export const losingFamily: readonly NamedDeclaration[] = [
  {
    id: 'giveaway',
    name: 'Giveaway',
    description:
      'Captures are compulsory, and you win by losing every piece or having no move. Unlike Antichess, it has castling.',
    pieces: { king: { royal: false } },
    mustCapture: true,
    stalemate: 'win',
    extinction: { kinds: 'all', value: 'win' },
  },
  {
    id: 'suicide',
    name: 'Suicide',
    description:
      'Captures are compulsory, and you win by losing every piece. In a stalemate, the side with fewer pieces wins.',
    parent: 'giveaway',
    start: mirrored('rnbqkbnr/pppppppp', 4, NO_CASTLING),
    castling: false,
    stalemate: 'fewer-pieces-win',
  },
  {
    id: 'codrus',
    name: 'Codrus',
    description: 'Captures are compulsory, and you win by having your king captured.',
    parent: 'giveaway',
    pieces: commonKing,
    extinction: { kinds: ['king'], value: 'win' },
  },
  {
    id: 'losers',
    name: 'Losers',
    description:
      'Captures are compulsory, but check still counts. You win by being mated, stalemated or left with a bare king.',
    mustCapture: true,
    checkmate: 'win',
    stalemate: 'win',
    extinction: { kinds: 'all', left: 1, value: 'win' },
  },
  {
    id: 'misere',
    name: 'Misère',
    description: 'The usual moves, but the side that is checkmated wins.',
    checkmate: 'win',
  },
  {
    id: 'extinction',
    name: 'Extinction',
    description:
      'Lose your last piece of any one kind, and you lose. There is no check, and a pawn may become a king.',
    pieces: { king: { royal: false } },
    extinction: { kinds: ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'] },
  },
  {
    id: 'kinglet',
    name: 'Kinglet',
    description:
      "Take all of the other side's pawns to win. There is no check, and a pawn can only become a king.",
    pieces: { king: { royal: false }, pawn: { promotes: ['king'] } },
    extinction: { kinds: ['pawn'] },
  },
  {
    id: 'threekings',
    name: 'Three kings',
    description:
      'Two more kings stand in place of the rooks. There is no check: capture any one of them to win.',
    start: mirrored('knbqkbnk/pppppppp', 4, NO_CASTLING),
    pieces: commonKing,
    extinction: { kinds: ['king'], left: 2 },
  },
]
