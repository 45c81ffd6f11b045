import type { GameView } from '../api/view'
import { errorMessage } from '../platform/error-message'
import { loadRules } from '../rules/load-rules'
import type { Save } from '../saves/save-format'
import { viewGame } from './game-view'
import { LiveGame } from './live-game'
import { ReadOnlyGame } from './read-only-game'

export type OpenGame = LiveGame | ReadOnlyGame

/** Throws only if not even the final position can be set up under the save's rules. */
export async function reopenGame(save: Save): Promise<OpenGame> {
  const rules = await loadRules(save)
  try {
    return LiveGame.replay(save, rules)
  } catch (difference) {
    return new ReadOnlyGame(save, rules, errorMessage(difference))
  }
}

export const viewOpenGame = (game: OpenGame): GameView =>
  game instanceof LiveGame ? viewGame(game) : game.view
