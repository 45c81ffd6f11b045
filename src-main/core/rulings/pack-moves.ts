import { creditsFor, type Game, type SquareName } from '@paratype/chess'
import type { PackMoves } from '../api/ruling-requests'

/** `from` is a square, or the role of a piece in the pocket. */
export function packMoves(game: Game, from: string): PackMoves {
  const credits = new Map<SquareName, string[]>()
  for (const move of game.legalMoves()) {
    // One ordinary way there makes the square an ordinary target.
    if ((move.from ?? move.role) !== from || credits.get(move.to)?.length === 0) continue
    credits.set(
      move.to,
      creditsFor(game, move).map(({ text }) => text),
    )
  }
  return Object.fromEntries([...credits].filter(([, texts]) => texts.length > 0))
}
