import { WORK_LIMITS } from '../packs/work-limits'
import { RulesError } from '../vocabulary/errors'
import { engineOf } from './engine'
import type { Game } from './game'

/**
 * For playing many moves at once, as from a file or a host. Gives a function to call before each,
 * which throws once a pack has made them too slow: the limit on one move does not bound their sum.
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
