// Pieces that several variants have, with their most usual letters.
export const archbishop = { letter: 'A', moves: 'BN', look: 'archbishop' }
export const chancellor = { letter: 'C', moves: 'RN', look: 'chancellor' }
export const cannon = { letter: 'C', moves: 'mRcpR', look: 'cannon' }
export const elephant = { letter: 'E', moves: 'A', look: 'elephant' }
export const fers = { letter: 'F', moves: 'F', look: 'fers' }
export const man = { letter: 'M', moves: 'K', look: 'man' }
export const wazir = { letter: 'W', moves: 'W', look: 'wazir' }
export const amazon = { letter: 'A', moves: 'QN', look: 'amazon' }
export const nightrider = { letter: 'N', moves: 'NN', look: 'nightrider' }
export const champion = { letter: 'C', moves: 'DAW', look: 'champion' }
export const wizard = { letter: 'W', moves: 'CF', look: 'wizard' }

/** What a pawn becomes in chess, for games in which the king is not royal and still no choice. */
export const USUAL_PROMOTIONS = ['knight', 'bishop', 'rook', 'queen']

/** The pieces of chess, with a king that may be captured. */
export const commonKing = { king: { royal: false }, pawn: { promotes: USUAL_PROMOTIONS } }

/** A FEN from Black's first rank and the ranks in front of it. White's are the same. */
export function mirrored(black: string, emptyRanks: number, state = 'w KQkq - 0 1'): string {
  const ranks = black.split('/')
  const files = [...(ranks[0] ?? '').matchAll(/\d+|./g)].reduce(
    (sum, [cell]) => sum + (Number(cell) || 1),
    0,
  )
  const white = ranks.toReversed().map((rank) => rank.toUpperCase())
  return `${[...ranks, ...Array<number>(emptyRanks).fill(files), ...white].join('/')} ${state}`
}

export const NO_CASTLING = 'w - - 0 1'
