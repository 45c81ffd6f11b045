// Fairy-Stockfish's types of piece, in its order, which is also the reverse of that in a pocket.
import type { Look } from '../../vocabulary/looks'

/** One of the keys below, or a slot such as `customPiece1`. */
export type PieceType = string

type Predefined = readonly [moves: string, name: string, look: Look]

export const PREDEFINED: Readonly<Record<PieceType, Predefined>> = {
  pawn: ['fmWfceFifmnD', 'pawn', 'pawn'],
  knight: ['N', 'knight', 'knight'],
  bishop: ['B', 'bishop', 'bishop'],
  rook: ['R', 'rook', 'rook'],
  queen: ['Q', 'queen', 'queen'],
  fers: ['F', 'fers', 'fers'],
  alfil: ['A', 'alfil', 'elephant'],
  fersAlfil: ['FA', 'modern elephant', 'elephant'],
  silver: ['FfW', 'silver', 'khon'],
  aiwok: ['RNF', 'ai-wok', 'chancellor'],
  bers: ['RF', 'bers', 'crowned-rook'],
  archbishop: ['BN', 'archbishop', 'archbishop'],
  chancellor: ['RN', 'chancellor', 'chancellor'],
  amazon: ['QN', 'amazon', 'amazon'],
  knibis: ['mNcB', 'knibis', 'knight-bishop'],
  biskni: ['mBcN', 'biskni', 'bishop-knight'],
  kniroo: ['mNcR', 'kniroo', 'knight-rook'],
  rookni: ['mRcN', 'rookni', 'rook-knight'],
  shogiPawn: ['fW', 'shogi pawn', 'pawn'],
  lance: ['fR', 'lance', 'rook'],
  shogiKnight: ['fN', 'shogi knight', 'knight'],
  gold: ['WfF', 'gold', 'man'],
  dragonHorse: ['BW', 'dragon horse', 'archbishop'],
  clobber: ['cW', 'stone', 'stone'],
  breakthrough: ['fmWfF', 'runner', 'pawn'],
  immobile: ['', 'monument', 'stone'],
  cannon: ['mRcpR', 'cannon', 'cannon'],
  janggiCannon: ['pR', 'janggi cannon', 'cannon'],
  soldier: ['fsW', 'soldier', 'soldier'],
  horse: ['nN', 'horse', 'knight'],
  elephant: ['nA', 'elephant', 'elephant'],
  janggiElephant: ['nZ', 'janggi elephant', 'elephant'],
  banner: ['RcpRnN', 'banner', 'chancellor'],
  wazir: ['W', 'wazir', 'wazir'],
  commoner: ['K', 'man', 'man'],
  centaur: ['KN', 'centaur', 'centaur'],
}

export const CUSTOM_SLOTS: readonly PieceType[] = Array.from(
  { length: 25 },
  (_, i) => `customPiece${i + 1}`,
)

export const PIECE_TYPES: readonly PieceType[] = [
  ...Object.keys(PREDEFINED),
  ...CUSTOM_SLOTS,
  'king',
]

/** Names for the moves that people most often give a custom piece. */
export const WELL_KNOWN: readonly Predefined[] = [
  ['C', 'camel', 'camel'],
  ['L', 'camel', 'camel'],
  ['Z', 'zebra', 'zebra'],
  ['J', 'zebra', 'zebra'],
  ['NN', 'nightrider', 'nightrider'],
  ['gQ', 'grasshopper', 'grasshopper'],
  ['NC', 'wildebeest', 'zebra'],
  ['CF', 'wizard', 'wizard'],
  ['DAW', 'champion', 'champion'],
  ['KAD', 'mastodon', 'elephant'],
  ['mBcpB', 'archer', 'hawk'],
  ...Object.values(PREDEFINED).filter(([, name]) => name !== 'pawn'),
]
