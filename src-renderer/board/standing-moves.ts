// Moves that end where they begin, which no drag can make.
import type { Move } from '@paratype/chess'
import type { GameView } from '../../src-main/core/api/view'

type Playable = Pick<GameView, 'description' | 'legalMoves'>

export const passIn = ({ description, legalMoves }: Playable): Move | undefined =>
  legalMoves.find(
    ({ from, to, promotion, gate }) => description.canPass && from === to && !promotion && !gate,
  )

/** A pass is written as a move of some piece, but is none, and only its button plays it. */
export function movesOfPieces(game: Playable): Move[] {
  const pass = passIn(game)
  return game.legalMoves.filter((move) => move !== pass)
}
