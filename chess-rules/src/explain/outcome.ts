import type { GivenFact } from '@paratype/rete'
import type { ChessSession } from '../vocabulary/session'

/** The outcome that became the result, if there is one. Others may hold too, but did not end the game. */
export function decisiveOutcome(session: ChessSession): GivenFact[] {
  const [result] = session.values('result')
  return session
    .facts('outcome')
    .filter(({ value }) => value.winner === result?.winner && value.reason === result.reason)
    .slice(0, 1)
}
