import { WORK_LIMITS } from '../packs/work-limits'
import { RulesError } from '../vocabulary/errors'
import { engineOf } from './engine'
import type { Game } from './game'

/**
 * For playing many moves at once, as from a file or a host. A slow pack can keep each move within
 * the limit, and still take minutes over all of them. Call the returned function before each move:
 * it throws once their sum is too much.
 */
export function paceOf(game: Game): () => void {
  const { session, rulebook } = engineOf(game)
  let ceiling = session.work + WORK_LIMITS.replay
  return () => {
    ceiling += WORK_LIMITS.replayPerPly
    if (rulebook.trusted || session.work < ceiling) return
    throw new RulesError('Its rule packs need too much work to play so many moves at once.')
  }
}
