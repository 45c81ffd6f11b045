import { moveId } from '../kernel/playable-moves'
import { NEUTRAL } from '../vocabulary/placement'
import { GAME } from '../vocabulary/schema'
import type { ChessSession } from '../vocabulary/session'
import type { BoardSize } from '../vocabulary/squares'
import type { Move, Piece, PlayedMove } from '../vocabulary/types'
import { drawable } from './markers'

export function attempt(session: ChessSession, move: Move): void {
  session.insert(GAME, 'attempt', moveId(move, session.get(GAME, 'turn')))
}

/** What the attempted move is about to do, read before the tick that does it. */
export function effectsOfAttempt(
  session: ChessSession,
  board: BoardSize,
): Pick<PlayedMove, 'removed' | 'markers'> & { attacks: boolean; strikes: boolean } {
  const attacks = session.values('playedAttack').length > 0
  const isPlayed = ({ route }: { route: string }): boolean =>
    session.values('played').some((played) => played.route === route)
  return {
    attacks,
    strikes: attacks && session.values('halted').some(isPlayed),
    removed: session.values('removal').flatMap(({ piece: id }) => {
      const piece = session.get(id, 'piece')
      return piece && piece.colour !== NEUTRAL ? ({ id, ...piece } as Piece) : []
    }),
    markers: drawable(session.values('flash'), board),
  }
}
