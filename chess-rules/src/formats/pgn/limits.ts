/** Each is far above what real files need. */
export const PGN_LIMITS = {
  fileBytes: 256 * 1024 * 1024,
  games: 2_000_000,
  /** Characters in one game, or one line. */
  gameLength: 5 * 1024 * 1024,
  tags: 200,
  plies: 10_000,
  nesting: 200,
  /** In all the variations of one game. */
  variationPlies: 50_000,
} as const

export const MAX_GAME_FILE_BYTES = 16 * 1024 * 1024
