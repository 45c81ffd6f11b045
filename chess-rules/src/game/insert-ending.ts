import { endingFormat, type Ending } from '../vocabulary/ending'
import { IllegalMoveError } from '../vocabulary/errors'
import { GAME } from '../vocabulary/schema'
import type { ChessSession } from '../vocabulary/session'

/** States how the players ended the game. The productions make a result of it. */
export function insertEnding(session: ChessSession, ending: Ending): void {
  if (!endingFormat.safeParse(ending).success) {
    throw new IllegalMoveError(
      `${JSON.stringify(ending)} is not a way to end a game. A side is "white" or "black".`,
    )
  }
  switch (ending.type) {
    case 'agreement':
      return session.insert(GAME, 'drawAgreed', true)
    case 'resignation':
      return session.insert(GAME, 'resigned', ending.by)
    case 'declared':
      return session.insert(GAME, 'declared', ending.winner ?? 'none')
    case 'abandonment':
      if (ending.winner === ending.by) throw new IllegalMoveError('Nobody wins by leaving.')
      return session.insert(GAME, 'abandoned', {
        colour: ending.by,
        winner: ending.winner ?? 'none',
      })
    case 'time':
      if (ending.winner === ending.by) throw new IllegalMoveError('Nobody wins by their own flag.')
      session.insert(ending.by, 'timeLeft', 0)
      if (ending.winner !== undefined) session.insert(GAME, 'flagRuling', ending.winner ?? 'none')
  }
}
