import type { ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { send } from '../bridge/core-store'
import { inInputOrder } from '../bridge/input-queue'
import { returnToPresent } from '../history/travel-store'
import { leavingRoom } from '../room/leave-guard'

/** Stands in for the game's status while the board shows an earlier position. */
export function PastStatus({
  game,
  ply,
}: {
  readonly game: GameView
  readonly ply: number
}): ReactNode {
  const isYourMove = game.seat === game.turn && game.legalMoves.length > 0
  const last = game.plies[ply - 1]
  return (
    <div className="status past" role="status" data-testid="past">
      <p className="status-headline">
        Looking back: {last ? `after ${last.isPass ? 'a pass' : last.san}` : 'the start'}
        {isYourMove && '. It is your move.'}
      </p>
      <div className="status-buttons">
        <button
          className="button"
          data-action="play-from-here"
          title="Starts a new game here, and keeps this one"
          onClick={() => inInputOrder(() => leavingRoom(() => send({ type: 'play-from', ply })))}
        >
          Play from here
        </button>
        <button
          className="button primary"
          data-action="return-to-present"
          onClick={returnToPresent}
        >
          Back to now
        </button>
      </div>
    </div>
  )
}
