interface Playable {
  legalMoves(): { uci: string; to: string }[]
  pieces(): { square: string }[]
  play(uci: string): unknown
}

/**
 * Plays a seeded game to its end or to `plies`, and gives its moves. Three times in four a capture is
 * made if there is one, so that boards empty and pockets fill as they do between people.
 */
export function playGreedily(game: Playable, seed: number, plies: number): string[] {
  let state = seed * 7919 + 13
  const below = (n: number): number => (state = (state * 48271) % 2147483647) % n
  const played: string[] = []
  for (let moves = game.legalMoves(); moves.length > 0 && played.length < plies;) {
    const taken = new Set(game.pieces().map(({ square }) => square))
    const captures = moves.filter(({ to }) => taken.has(to))
    const pool = captures.length > 0 && below(4) > 0 ? captures : moves
    const { uci } = pool[below(pool.length)] as { uci: string }
    game.play(uci)
    played.push(uci)
    moves = game.legalMoves()
  }
  return played
}
