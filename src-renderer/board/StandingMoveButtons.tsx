import type { MouseEvent, ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { inInputOrder } from '../bridge/input-queue'
import { playMove, pressSelectedAgain, useBoard } from './board-store'
import { passIn } from './standing-moves'

/** The other side's button takes the place of this one, and two passes may end the game. */
const DOUBLE_TAP_MS = 700
let passedAt = -Infinity

/** Pass, and promotion in place, each while it is legal. */
export function StandingMoveButtons({ game }: { readonly game: GameView }): ReactNode {
  const selected = useBoard((board) => board.selected)
  const pass = passIn(game)
  const mayPromote = game.legalMoves.some(
    ({ from, to, promotion }) => promotion && from === to && to === selected,
  )

  function passOnce({ timeStamp }: MouseEvent): void {
    if (!pass || timeStamp - passedAt < DOUBLE_TAP_MS) return
    passedAt = timeStamp
    inInputOrder(() => playMove(pass))
  }

  return (
    <>
      {mayPromote && (
        <button
          className="button"
          data-action="promote-in-place"
          onClick={() => inInputOrder(pressSelectedAgain)}
        >
          Promote
        </button>
      )}
      {pass && (
        <button
          className="button"
          data-action="pass"
          title="Give the turn away without moving"
          onClick={passOnce}
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
        >
          Pass
        </button>
      )}
    </>
  )
}
