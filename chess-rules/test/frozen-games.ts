import { createHash } from 'node:crypto'

/** Plays a seeded game that favours captures, and digests all that a player could see of each ply. */
export function frozenGame(game, seed) {
  let state = seed * 7919 + 13
  const below = (n) => (state = (state * 48271) % 2147483647) % n
  const digest = createHash('sha256')
  for (let ply = 0; ply < 120 && game.result() === null; ply++) {
    const moves = game.legalMoves().sort((a, b) => (a.uci < b.uci ? -1 : 1))
    const taken = new Set(game.pieces().map(({ square }) => square))
    const captures = moves.filter(({ to }) => taken.has(to))
    const pool = captures.length > 0 && below(3) === 0 ? captures : moves
    const { san } = game.play(pool[below(pool.length)].uci)
    digest.update(JSON.stringify([moves.map(({ uci }) => uci), san, game.fen()]))
  }
  return { fen: game.fen(), result: game.result(), digest: digest.digest('hex').slice(0, 16) }
}
