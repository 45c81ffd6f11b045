import type { NamedDeclaration } from '../inherit'
import {
  amazon,
  archbishop,
  chancellor,
  man,
  mirrored,
  nightrider,
  NO_CASTLING,
  USUAL_PROMOTIONS,
} from './pieces'

const SPARTAN_PROMOTIONS = ['lieutenant', 'captain', 'warlord', 'general', 'king']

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
  {
    id: 'amazon',
    name: 'Amazon',
    description: 'The queen gives way to an amazon, who also leaps like a knight.',
    start: mirrored('rnbakbnr/pppppppp', 4),
    pieces: { queen: null, amazon },
  },
  {
    id: 'georgian',
    name: 'Georgian',
    description: 'The old rules of Georgia: an amazon for a queen, no castling and no en passant.',
    parent: 'amazon',
    start: mirrored('rnbakbnr/pppppppp', 4, NO_CASTLING),
    castling: false,
    enPassant: false,
  },
  {
    id: 'nightrider',
    name: 'Nightrider',
    description:
      'The knights are nightriders, which go on leaping in one direction until something stops them.',
    pieces: { knight: null, nightrider },
  },
  {
    id: 'hoppelpoppel',
    name: 'Hoppel-Poppel',
    description: 'Knights capture like bishops, and bishops capture like knights.',
    pieces: {
      knight: { moves: 'mNcB', look: 'knight-bishop' },
      bishop: { moves: 'mBcN', look: 'bishop-knight' },
    },
  },
  {
    id: 'newzealand',
    name: 'New Zealand',
    description: 'Knights capture like rooks, and rooks capture like knights.',
    pieces: {
      knight: { moves: 'mNcR', look: 'knight-rook' },
      rook: { moves: 'mRcN', look: 'rook-knight' },
    },
  },
  {
    id: 'paradigm',
    name: 'Paradigm',
    description: 'The bishops are dragons, which also move like a knight that cannot jump.',
    pieces: { bishop: null, dragon: { letter: 'B', moves: 'BnN', look: 'archbishop' } },
  },
  {
    id: 'almost',
    name: 'Almost chess',
    description: 'Each queen is a chancellor instead: a rook that also leaps like a knight.',
    start: mirrored('rnbckbnr/pppppppp', 4),
    pieces: { queen: null, chancellor },
  },
  {
    id: 'sortofalmost',
    name: 'Sort of almost chess',
    description: 'White has a chancellor, and Black keeps the queen.',
    start: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1',
    pieces: {
      chancellor,
      pawn: {
        promotes: { white: ['knight', 'bishop', 'rook', 'chancellor'], black: USUAL_PROMOTIONS },
      },
    },
  },
  {
    id: 'chigorin',
    name: 'Chigorin',
    description: 'Four knights and a chancellor against four bishops and a queen.',
    start: 'rbbqkbbr/pppppppp/8/8/8/8/PPPPPPPP/RNNCKNNR w KQkq - 0 1',
    pieces: {
      chancellor,
      pawn: {
        promotes: { white: ['knight', 'rook', 'chancellor'], black: ['bishop', 'rook', 'queen'] },
      },
    },
  },
  {
    id: 'perfect',
    name: 'Perfect chess',
    description:
      'One each of the rook, the bishop and the knight, and one of every way to combine them.',
    start: mirrored('cmqgkbnr/pppppppp', 4),
    pieces: {
      minister: { ...archbishop, letter: 'M' },
      chancellor,
      general: { ...amazon, letter: 'G' },
    },
    castling: { rook: ['rook', 'chancellor'] },
  },
  {
    id: 'spartan',
    name: 'Spartan',
    description:
      'The usual army meets the Spartans, who have pieces of their own and two kings. They are in check only when both are attacked.',
    start: 'lgkcckwl/hhhhhhhh/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1',
    pieces: {
      pawn: {
        // Black has a pawn only by capturing one under Crazyhouse.
        promotes: { white: USUAL_PROMOTIONS, black: SPARTAN_PROMOTIONS },
        resetsCount: { white: true, black: false },
      },
      king: { royal: false },
      hoplite: {
        letter: 'H',
        moves: 'fmFfcWimA',
        look: 'berolina',
        promotes: { white: false, black: SPARTAN_PROMOTIONS },
        resetsCount: { white: false, black: true },
      },
      lieutenant: { letter: 'L', moves: 'FAsmW', look: 'elephant' },
      captain: { letter: 'C', moves: 'WD', look: 'champion' },
      warlord: { ...archbishop, letter: 'W' },
      general: { letter: 'G', moves: 'RF', look: 'crowned-rook' },
    },
    enPassant: false,
    promotionLimits: { king: 2 },
    extinction: { kinds: ['king'], royal: 'together' },
    appearance: { sides: { white: 'Persia', black: 'Sparta' } },
  },
]
