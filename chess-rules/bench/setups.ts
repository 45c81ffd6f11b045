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
