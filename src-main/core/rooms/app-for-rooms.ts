import type { LiveGame } from '../game/live-game'
import type { Platform } from '../platform/platform'
import type { GameDigest } from '../saves/game-digest'

/** What a room may ask of the app. */
export interface AppForRooms {
  readonly platform: Platform
  /** What this player is called, if they have said. */
  playerName(): string | null
  /** Puts a game on the board, in place of one that has nothing to do with it. */
  replace(make: (id: string, now: Date) => LiveGame): LiveGame
  /** Puts a new game with no moves on the board. */
  clear(): Promise<void>
  /** A saved game, without putting it on the board. `null` if it is gone. */
  load(id: string): Promise<LiveGame | null>
  /** Makes a game the current one, and queues its save. */
  saveAsCurrent(game: LiveGame): void
  /** Queues the save of a game that is not on the board, or is leaving it. */
  saveOffBoard(game: LiveGame): void
  /** Stores how a game went on after this player left it, unless they have changed it since `history`. */
  amend(game: LiveGame, history: string): Promise<void>
  /** The saved games that have been in a room, the last played first. */
  sharedGames(): Promise<readonly GameDigest[]>
  /** Puts a saved game on the board. With `takeOver`, it is taken from any tab that has it. */
  open(id: string, takeOver: boolean): Promise<LiveGame>
  /** For news of a room, which goes when the player moves on to another game or room. */
  tell(text: string): void
  /** Like `tell`, for news that is stale after the next move. */
  mention(text: string): void
  /** Runs a task in the app's turn, and then stores and publishes what it did. */
  act(task: () => void | Promise<void>): void
}
