import type { GameView } from '../api/view'
import { errorMessage } from '../platform/error-message'
import type { Save } from '../saves/save-format'
import { viewGame } from './game-view'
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

export const viewOpenGame = (game: OpenGame): GameView =>
  game instanceof LiveGame ? viewGame(game) : game.view
