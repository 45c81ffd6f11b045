import { IllegalMoveError } from '../errors'
import type { Game } from '../game'
import { parseMove } from '../notation/san'
import type { GameResult } from '../types'
import type { Example } from './pack'

/** Starts a game under the rules being judged. */
export type StartGame = (fen: string | undefined) => Game

const resultText = (result: GameResult | null): string =>
  result === null
    ? 'play goes on'
    : `${result.winner ? `${result.winner} wins` : 'a draw'} by ${result.reason}`

export const mustHold = (example: Example): boolean =>
  'legal' in example ? example.legal : example.result !== null

export function positionOf({ fen, moves = [] }: Example, start: StartGame): Game {
  const game = start(fen)
  for (const move of moves) game.play(move)
  return game
}

/** How the rules differ from an example, or `null` if they agree with it. */
export function disagreement(example: Example, game: Game): string | null {
  if ('result' in example) {
    const [expected, actual] = [example.result, game.result()].map(resultText)
    return expected === actual
      ? null
      : `it expects that ${expected}, but ${actual}.`.replace(/that a draw/, 'a draw')
  }
  if (parseMove(example.move) === null) return `"${example.move}" is not a move.`
  try {
    game.play(example.move)
    return example.legal ? null : `${example.move} should be illegal, but it is legal.`
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error
    return example.legal ? `${example.move} should be legal, but ${error.message}` : null
  }
}
