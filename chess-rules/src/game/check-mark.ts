import { PRIORITY } from '../kernel/endings'
import type { Description } from '../vocabulary/equipment'
import type { ChessSession } from '../vocabulary/session'
import type { Colour } from '../vocabulary/types'

/** What SAN puts after the move that `mover` has just made. */
export function checkMark(
  session: ChessSession,
  { conventions }: Description,
  mover: Colour,
): string {
  const checks = session.values('check')
  if (!conventions.includes('variant-notation'))
    return session.values('result')[0]?.winner === mover ? '#' : checks.length > 0 ? '+' : ''
  // Fairy-Stockfish reads no other marks than its own: for a true king's check, and one that leaves no move.
  const isOnKing = checks.some(({ colour, square }) => {
    const [{ role = '' } = {}] = session.values('piece', { square })
    return colour !== mover && session.values('pseudoRoyal', { role }).length === 0
  })
  if (!isOnKing) return ''
  return session.values('outcome').some(({ priority }) => priority <= PRIORITY.stalemate)
    ? '#'
    : '+'
}
