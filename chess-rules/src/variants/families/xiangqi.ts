import type { PieceDeclaration } from '../../vocabulary/variant'
import type { NamedDeclaration } from '../inherit'

/** `glyphs` is the first player's character and then the other's. */
function disc(letters: string, moves: string, glyphs: string): PieceDeclaration {
  const [letter = '', sanLetter = letter] = letters.split(' ')
  const [white = '', black = white] = glyphs
  return { letter, sanLetter, moves, look: 'disc', glyph: { white, black } }
}

const PALACE = 'd1-f3'
const PALACE_LINES = 'd1 f1 e2 d3 f3 d8 f8 e9 d10 f10'

const redAndBlack = {
  board: 'points',
  sides: { white: 'Red', black: 'Black' },
  inks: { white: 'red', black: 'black' },
} as const

function octagon(piece: PieceDeclaration, points: number, alongLines?: string): PieceDeclaration {
  const localMoves = alongLines ? [{ moves: alongLines, from: PALACE_LINES, to: PALACE_LINES }] : []
  return { ...piece, look: 'octagon', points, localMoves }
}

export const xiangqiFamily: readonly NamedDeclaration[] = [
  {
    id: 'xiangqi',
    name: 'Xiangqi',
    description:
      'Chinese chess, played on the points. Cannons capture by jumping, elephants stop at the river, and each general keeps to its palace.',
    parent: 'minixiangqi',
    files: 9,
    ranks: 10,
    start: 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1',
    pieces: {
      soldier: { moves: 'fW', localMoves: [{ moves: 'sW', from: '*6-*10' }] },
      elephant: { ...disc('B E', 'nA', '相象'), region: '*1-*5' },
      advisor: { ...disc('A', 'F', '仕士'), region: PALACE },
      general: { region: PALACE },
    },
    chase: { chariot: 3, horse: 2, cannon: 2, elephant: 1, advisor: 1, soldier: 0, general: 0 },
    appearance: { ...redAndBlack, river: 5, palace: PALACE },
  },
  {
    id: 'minixiangqi',
    name: 'Minixiangqi',
    description:
      'Chinese chess on seven by seven. Each general keeps to its palace and may not face the other, and stalemate wins.',
    ownPieces: true,
    files: 7,
    ranks: 7,
    start: 'rcnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR w - - 0 1',
    pieces: {
      soldier: disc('P', 'fsW', '兵卒'),
      horse: disc('N H', 'nN', '傌馬'),
      cannon: disc('C', 'mRcpR', '炮砲'),
      chariot: disc('R', 'R', '俥車'),
      general: { ...disc('K', 'W', '帥將'), royal: true, region: 'c1-e3' },
    },
    doubleStep: false,
    castling: false,
    facingKings: true,
    stalemate: 'loss',
    perpetualCheckLoses: true,
    appearance: { ...redAndBlack, palace: 'c1-e3' },
  },
  {
    id: 'manchu',
    name: 'Manchu',
    description:
      'Xiangqi in which Red has one banner, which moves as a chariot, a horse and a cannon, in place of all six of those.',
    parent: 'xiangqi',
    start: 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1BAKAB2 w - - 0 1',
    pieces: { banner: disc('M', 'RcpRnN', '旗') },
    chase: false,
  },
  {
    id: 'janggi',
    name: 'Janggi',
    description:
      'Korean chess. Cannons must jump even to move, pieces follow the lines of the palace, and you may pass. Points decide a game that nobody wins.',
    parent: 'manchu',
    ownPieces: true,
    start: 'rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1',
    pieces: {
      soldier: octagon(disc('P', 'fsW', '卒兵'), 2, 'fF'),
      guard: { ...octagon(disc('A', 'W', '士'), 3, 'F'), region: PALACE },
      elephant: octagon(disc('B E', 'nZ', '象'), 3),
      horse: octagon(disc('N H', 'nN', '馬'), 5),
      cannon: {
        ...octagon(disc('C', 'pR', '包'), 7, 'pB2'),
        sparesOwnKind: true,
        neverJumpsOwnKind: true,
      },
      chariot: octagon(disc('R', 'R', '車'), 13, 'B2'),
      general: { ...octagon(disc('K', 'W', '楚漢'), 0, 'F'), royal: true, region: PALACE },
    },
    facingKings: false,
    bikjang: true,
    pass: true,
    tieBreak: 'points',
    appearance: {
      board: 'points',
      palace: PALACE,
      sides: { white: 'Cho', black: 'Han' },
      inks: { white: 'blue', black: 'red' },
    },
  },
  {
    id: 'janggitraditional',
    name: 'Traditional janggi',
    description:
      'Janggi with no counting of points, so generals that are left facing draw the game.',
    parent: 'janggi',
    tieBreak: false,
  },
  {
    id: 'janggimodern',
    name: 'Modern janggi',
    description:
      'Janggi as it is played online: the generals may face each other freely, and moving to and fro loses.',
    parent: 'janggi',
    bikjang: false,
    toAndFroLoses: true,
    repetitions: 4,
    moveLimit: 100,
  },
  {
    id: 'janggicasual',
    name: 'Casual janggi',
    description:
      'Janggi in which the generals may face each other freely, and no points are counted.',
    parent: 'janggi',
    bikjang: false,
    tieBreak: false,
  },
]
