import type { ValueOf } from '@paratype/rete'
import type { ChessSchema } from '../vocabulary/schema'
import type { ChessSession } from '../vocabulary/session'
import { OFF_BOARD } from '../vocabulary/squares'
import type { Move, Role } from '../vocabulary/types'
import { onMove } from './legality'

/** What the productions offer the side to move. Both sides' moves are kept, as few change in a ply. */
export function offeredMoves(session: ChessSession): ValueOf<ChessSchema, 'legal'>[] {
  const mover = session.query(onMove)
  return mover ? session.values('legal', mover) : []
}

/** The same, in order of their UCI. */
export const playableMoves = (session: ChessSession): Move[] =>
  offeredMoves(session).map(({ move, role, becomes, from, to }) => ({
    // Both sides' drops exist at once, so inside the rules Black's are in lower case.
    uci: from === OFF_BOARD ? move.charAt(0).toUpperCase() + move.slice(1) : move,
    role: role as Role,
    from: from === OFF_BOARD ? null : from,
    to,
    promotion: becomes === role ? null : (becomes as Role),
  }))

/** The move's name inside the rules. */
export const moveId = (
  { uci, from }: Pick<Move, 'uci' | 'from'>,
  mover: string | undefined,
): string => (from === null && mover === 'black' ? uci.toLowerCase() : uci)
