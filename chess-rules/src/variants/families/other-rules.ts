import type { NamedDeclaration } from '../inherit'
import { commonKing, mirrored, NO_CASTLING } from './pieces'

const withoutCastling = {
  start: mirrored('rnbqkbnr/pppppppp', 4, NO_CASTLING),
  castling: false,
} as const

export const otherRules: readonly NamedDeclaration[] = [
  {
    id: 'nocastle',
    name: 'No castling',
    description: 'Neither side may castle, so each king must walk to safety.',
    ...withoutCastling,
  },
  {
    id: 'armageddon',
    name: 'Armageddon',
    description: 'White must win: every draw goes to Black.',
    tieBreak: 'black',
  },
  {
    id: 'torpedo',
    name: 'Torpedo',
    description: 'A pawn may take its double step from anywhere on the board.',
    doubleStep: '*1-*8',
  },
  {
    id: 'pawnsideways',
    name: 'Sideways pawns',
    description: 'A pawn may also step one square to the left or right, without capturing.',
    pieces: { pawn: { moves: 'fsmWfceFifmnD', sanLetter: 'P' } },
  },
  {
    id: 'pawnback',
    name: 'Retreating pawns',
    description: 'A pawn may also step back, as far as the rank on which it started.',
    pieces: {
      pawn: { moves: 'fbmWfceFifmnD', sanLetter: 'P', region: '*2-*8', resetsCount: false },
    },
  },
  {
    id: 'raazuvaa',
    name: 'Raazuvaa',
    description: 'Chess as it is played in the Maldives, with no castling and no double step.',
    ...withoutCastling,
    doubleStep: false,
  },
  {
    id: 'legan',
    name: 'Legan',
    description:
      'The armies start in opposite corners. Pawns move towards the far corner, and capture to either side of that line.',
    start: 'knbrp3/bqpp4/npp5/rp1p3P/p3P1PR/5PPN/4PPQB/3PRBNK w - - 0 1',
    pieces: { pawn: { moves: 'mflFcflW', sanLetter: 'P' } },
    promotionZone: { white: 'a8-d8 a5-a7', black: 'e1-h1 h2-h4' },
    doubleStep: false,
  },
  {
    id: '5check',
    name: 'Five-check',
    description: 'Give check five times, or checkmate, to win.',
    start: mirrored('rnbqkbnr/pppppppp', 4, 'w KQkq - 5+5 0 1'),
    checks: 5,
  },
  {
    id: 'coregal',
    name: 'Coregal',
    description: 'Queens are royal too: they may not be left attacked, and mating one wins.',
    extinction: { kinds: ['queen'], left: 64, royal: true },
  },
  {
    id: 'nocheckatomic',
    name: 'Atomic without check',
    description:
      'Captures explode, and there is no check: a king may stand anywhere, until it is taken or blown up.',
    pieces: commonKing,
    blast: true,
    extinction: { kinds: ['king'] },
  },
  {
    id: 'atomar',
    name: 'Atomar',
    description:
      'Captures explode, but no blast harms a king, so it must be captured. Kings cannot capture each other.',
    parent: 'nocheckatomic',
    pieces: { king: { blastProof: true, sparesOwnKind: true } },
  },
  {
    id: 'petrified',
    name: 'Petrified',
    description: 'Any piece but a pawn turns to stone where it captures. Pawns may step sideways.',
    parent: 'pawnsideways',
    pieces: {
      pawn: commonKing.pawn,
      knight: { petrifies: true },
      bishop: { petrifies: true },
      rook: { petrifies: true },
      queen: { petrifies: true },
      king: { royal: false, petrifies: true },
    },
    extinction: { kinds: ['king'], royal: true },
  },
]
