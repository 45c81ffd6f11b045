import type { ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { send } from '../bridge/core-store'
import { inInputOrder } from '../bridge/input-queue'
import { returnToPresent, travelTo, useShownGame, useTravel } from '../history/travel-store'
import { leavingRoom } from '../room/leave-guard'
import { describeOutcome } from '../wording/outcome-text'
import { plyText } from '../wording/ply-text'

/** Stands in for the game's status while the board shows an earlier position, or a variation. */
export function PastStatus({
  game,
  ply,
}: {
  readonly game: GameView
  readonly ply: number
}): ReactNode {
  const { forks = [], moment } = useTravel(({ past }) => past) ?? {}
  const shown = useShownGame(game)
  const [branch] = forks
  const isYourMove = game.seat === game.turn && game.legalMoves.length > 0
  const last = shown.plies.at(-1)
  const playFromHere = (): void | Promise<void> =>
    leavingRoom(() => send({ type: 'play-from', forks, ply }))
  return (
    <div
      className="status past"
      role="status"
      data-testid="past"
      data-calm={game.canVary || undefined}
    >
      <p className="status-headline">
        {branch ? 'Variation' : 'Looking back'}:{' '}
        {last ? `after ${last.isPass ? 'a pass' : plyText(last)}` : 'the start'}
        {isYourMove && '. It is your move.'}
        {branch && moment?.result && `. ${describeOutcome(moment.result, shown)}.`}
      </p>
      <div className="status-buttons">
        <button
          className="button"
          data-action="play-from-here"
          title="Starts a new game here, and keeps this one"
          onClick={() => inInputOrder(playFromHere)}
        >
          Play from here
        </button>
        <button
          className="button primary"
          data-action="return-to-present"
          onClick={branch ? () => travelTo(branch.ply + 1) : returnToPresent}
        >
          {branch ? 'Back to game' : game.outcome ? 'To the end' : 'Back to now'}
        </button>
      </div>
    </div>
  )
}
