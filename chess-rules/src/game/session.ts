import { endingFormat, type Ending } from '../vocabulary/ending'
import { FenError, IllegalMoveError, RulesError } from '../vocabulary/errors'
import { GAME } from '../vocabulary/schema'
import type { ChessSession } from '../vocabulary/session'

/** An error from the engine means that a pack has run away or derived nonsense. */
export function blamingRules<T>(work: () => T): T {
  try {
    return work()
  } catch (cause) {
    if ([FenError, IllegalMoveError, RulesError].some((own) => cause instanceof own)) throw cause
    throw new RulesError((cause as Error).message, { cause })
  }
}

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
