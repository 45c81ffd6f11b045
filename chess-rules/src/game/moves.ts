import { playable } from '../fide/legality'
import type { ChessSession } from '../packs/rulebook'
import { GAME } from '../vocabulary/schema'
import type { Move, Piece, PlayedMove, Role } from '../vocabulary/types'
import { drawable } from './markers'

const playableQuery = playable.query()

/** Where a piece that enters the board comes from. */
export const OFF_BOARD = '@'

/** The moves that the productions offer the side to move, in order of their UCI. */
export const playableMoves = (session: ChessSession): Move[] =>
  session.queryAll(playableQuery).map(({ move, role, becomes, from, to }) => ({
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

export function attempt(session: ChessSession, move: Move): void {
  session.insert(GAME, 'attempt', moveId(move, session.get(GAME, 'turn')))
}

/** What the attempted move is about to do, read before the tick that does it. */
export function effectsOfAttempt(
  session: ChessSession,
): Pick<PlayedMove, 'removed' | 'markers'> & { attacks: boolean } {
  return {
    attacks: session.values('playedAttack').length > 0,
    removed: session.values('removal').flatMap(({ piece: id }) => {
      const piece = session.get(id, 'piece')
      return piece ? ({ id, ...piece } as Piece) : []
    }),
    markers: drawable(session.values('flash')),
  }
}
