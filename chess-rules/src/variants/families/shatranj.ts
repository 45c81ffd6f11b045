import type { NamedDeclaration } from '../inherit'
import { elephant, fers, man, mirrored, NO_CASTLING, wazir } from './pieces'

const oldRules = {
  doubleStep: false,
  castling: false,
  stalemate: 'loss',
  extinction: { kinds: 'all', left: 1, othersKeep: 2, answerable: true },
} as const

const khon = { letter: 'S', moves: 'FfW', look: 'khon' }
const met = { ...fers, letter: 'M' }
const THAI_PLACEMENT = 'rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR'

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
  {
    id: 'chaturanga',
    name: 'Chaturanga',
    description:
      "India's ancestor of chess, as it is played today: the pieces of shatranj, and a bare king fights on.",
    parent: 'shatranj',
    start: mirrored('rnbqkbnr/pppppppp', 4, NO_CASTLING),
    extinction: false,
  },
  {
    id: 'shatar',
    name: 'Shatar',
    description:
      'Mongolian chess. A mate must end a series of checks with one by a rook, bers or knight, and a knight may not give it. A bare king draws.',
    start: 'rnbjkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBJKBNR w - - 0 1',
    pieces: {
      pawn: { promotes: ['bers'] },
      queen: null,
      bers: { letter: 'J', moves: 'RF', look: 'crowned-rook' },
    },
    doubleStep: false,
    castling: false,
    extinction: { kinds: 'all', left: 1, value: 'draw' },
    mate: { notBy: ['knight'], needs: ['knight', 'rook', 'bers'] },
  },
  {
    id: 'makruk',
    name: 'Makruk',
    description:
      'Thai chess. Pawns start on the third rank and promote on the sixth, and in the endgame a count limits the moves to mate.',
    start: `${THAI_PLACEMENT} w - - 0 1`,
    pieces: { pawn: { promotes: ['met'] }, bishop: null, queen: null, met, khon },
    promotionZone: '*6-*8',
    doubleStep: false,
    castling: false,
    moveLimit: 0,
    counting: 'makruk',
    appearance: { board: 'plain' },
  },
  {
    id: 'makpong',
    name: 'Makpong',
    description: 'Makruk in which a king in check may not run. It can only capture its attacker.',
    parent: 'makruk',
    noFleeing: true,
  },
  {
    id: 'cambodian',
    name: 'Ouk Chaktrang',
    description:
      'Cambodian chess: makruk in which the king and the met may each leap on their first move.',
    parent: 'makruk',
    start: `${THAI_PLACEMENT} w DEde - 0 1`,
    pieces: { king: { firstMoves: 'mfsN', firstMovesLostTo: 'rook' }, met: { firstMoves: 'mfD' } },
    counting: 'cambodian',
  },
  {
    id: 'karouk',
    name: 'Kar Ouk',
    description: 'Cambodian chess in which the first check wins.',
    parent: 'cambodian',
    checks: 1,
  },
  {
    id: 'asean',
    name: 'ASEAN',
    description:
      'The common rules of South-East Asia: the pieces of makruk, with a free choice of promotion on the last rank.',
    start: mirrored('rnbqkbnr/8/pppppppp', 2, NO_CASTLING),
    pieces: {
      bishop: { moves: khon.moves, look: khon.look },
      queen: { moves: met.moves, look: met.look },
    },
    doubleStep: false,
    castling: false,
    counting: 'asean',
  },
  {
    id: 'ai-wok',
    name: 'Ai-Wok',
    description:
      'Makruk with a powerful piece in place of the met: it moves as a rook, a knight or a met.',
    parent: 'makruk',
    start: 'rnsaksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKASNR w - - 0 1',
    pieces: {
      pawn: { promotes: ['ai-wok'] },
      met: null,
      'ai-wok': { letter: 'A', moves: 'RNF', look: 'chancellor' },
    },
  },
  {
    id: 'sittuyin',
    name: 'Sittuyin',
    description:
      'Burmese chess. You place your pieces behind the pawns as you like, and a pawn on a long diagonal may replace a lost general.',
    parent: 'makruk',
    start: '8/8/4pppp/pppp4/4PPPP/PPPP4/8/8[KFRRSSNNkfrrssnn] w - - 0 1',
    pieces: {
      pawn: { promotes: ['general'] },
      rook: { dropZone: '*1' },
      met: null,
      khon: null,
      general: fers,
      elephant: { ...khon, look: 'elephant' },
    },
    drops: true,
    mustDrop: true,
    dropZone: '*1-*3',
    promotionZone: 'a8 b7 c6 d5 e5 f6 g7 h8',
    promotionInPlace: true,
    promotionLimits: { general: 1 },
    moveLimit: 50,
    counting: 'asean',
    appearance: {
      board: 'plain',
      sides: { white: 'Red', black: 'Black' },
      inks: { white: 'red', black: 'black' },
    },
  },
]
