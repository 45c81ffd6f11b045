import { chessRulebook } from '../packs/chess-rulebook'
import { Game } from './game'
import { startingState, type StartOptions } from './starting-state'

/** Standard chess. A program that starts only this bundles no other variant, and no preset. */
export const startChess = (options: StartOptions = {}): Game =>
  new Game(startingState(chessRulebook(), options))
