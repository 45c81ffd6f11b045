// Loaded when the player first points at a piece. Import it only with `import()`.
import { pieceGuide, type Game, type PieceGuide } from '@paratype/chess'
import type { Request } from '../api/requests'

export function guideTo(
  game: Game,
  { role, colour, ply }: Extract<Request, { type: 'piece-guide' }>,
): PieceGuide | null {
  const isPast = ply !== undefined && ply < game.history().length
  return pieceGuide(isPast ? game.at(ply) : game, { role, colour })
}
