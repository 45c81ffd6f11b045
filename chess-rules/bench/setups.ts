export const HEAVIEST = [
  'pawns-move-backward',
  'nightriders',
  'cannon-rooks',
  'amazon-queens',
  'centaur-kings',
  'wrap-horizontal',
  'portals',
  'crazyhouse',
]

/** Without a capture neither side can reach the other, so a game from here lasts as long as wanted. */
export const WALLED_OFF = 'r2qk2r/8/8/pppppppp/PPPPPPPP/8/8/R2QK2R w - - 0 1'

const fairy = (letter: string, moves: string): { letter: string; moves: string; look: string } => ({
  letter,
  moves,
  look: 'lion',
})

/** The largest board, with six more kinds of piece. */
export const LARGEST = {
  files: 12,
  ranks: 12,
  start:
    'rnbcaqkzgbnr/l1e6e1l/pppppppppppp/12/12/12/12/12/12/PPPPPPPPPPPP/L1E6E1L/RNBCAQKZGBNR w - -',
  pieces: {
    archbishop: fairy('A', 'BN'),
    chancellor: fairy('C', 'RN'),
    amazon: fairy('Z', 'QN'),
    cannon: fairy('G', 'mRcpR'),
    camel: fairy('L', 'C'),
    elephant: fairy('E', 'FA'),
  },
  doubleStep: '*3',
}
