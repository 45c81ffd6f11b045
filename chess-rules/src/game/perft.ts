import { playableMoves } from '../kernel/playable-moves'
import { GAME } from '../vocabulary/schema'
import type { ChessSession } from '../vocabulary/session'
import { attempt } from './attempt'
import { engineOf } from './engine'
import type { Game } from './game'

function leaves(session: ChessSession, depth: number): number {
  if (depth === 0) return 1
  const moves = playableMoves(session)
  if (depth === 1) return moves.length
  let total = 0
  for (const move of moves) {
    total += session.speculate(() => {
      attempt(session, move)
      session.fire()
      return leaves(session, depth - 1)
    })
  }
  return total
}

/** The number of move sequences of exactly `depth` plies. Draws by rule do not stop one. */
export function perft(game: Game, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0) {
    throw new RangeError(`The depth must be a whole number from 0, not ${depth}.`)
  }
  const { session } = engineOf(game)
  return session.speculate(() => {
    session.transact(() => session.insert(GAME, 'drawMode', 'claim'))
    return leaves(session, depth)
  })
}
