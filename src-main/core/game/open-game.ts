import { errorMessage } from '../platform/error-message'
import type { Save } from '../saves/save-format'
import { LiveGame } from './live-game'
import { ReadOnlyGame } from './read-only-game'

export type OpenGame = LiveGame | ReadOnlyGame

/** Throws only if not even the final position can be set up under the save's rules. */
export function reopenGame(save: Save): OpenGame {
  try {
    return LiveGame.replay(save)
  } catch (difference) {
    return new ReadOnlyGame(save, errorMessage(difference))
  }
}
