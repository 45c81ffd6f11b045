import type { Colour } from '@paratype/chess'
import type { Proposal } from '@paratype/relay'
import type { LiveGame } from '../live-game'

/** How many plies go back so that `colour` has its last move again. 0 if it has made none. */
export function pliesToTakeBack(game: LiveGame, colour: Colour): number {
  const history = game.chess.history()
  const last = history.findLastIndex((move) => move.colour === colour)
  return last < 0 ? 0 : history.length - last
}

/** Throws unless it makes sense for `colour` to propose this now. */
export function checkProposal(game: LiveGame, kind: Proposal, colour: Colour): void {
  const over = game.chess.result() !== null
  if (kind === 'rematch' && !over) throw new Error('Finish this game before a rematch.')
  if (kind !== 'rematch' && over) throw new Error('The game is over.')
  if (kind === 'takeback' && pliesToTakeBack(game, colour) === 0) {
    throw new Error('You have no move to take back.')
  }
}

export function checkTurn(game: LiveGame, colour: Colour): void {
  const { chess } = game
  if (chess.result() === null && chess.turn() !== colour) throw new Error('It is not your move.')
}

export const declinedText = (kind: Proposal): string => `Your opponent has declined the ${kind}.`
