// Loaded when the player first points at a piece. Import it only with `import()`.
import { pieceGuide, type PieceGuide } from '@paratype/chess'
import type { Request } from '../api/requests'
import type { LiveGame } from '../game/live-game'
import { chessAt } from '../game/variations'

export function guideTo(
  live: LiveGame,
  { role, colour, at }: Extract<Request, { type: 'piece-guide' }>,
): PieceGuide | null {
  return pieceGuide(chessAt(live, at), { role, colour })
}
