import { useEffect, type ReactNode } from 'react'
import { dismissRefusedMove, useBoard } from '../board/board-store'
import { showDispute } from './dispute-store'
import './rulings.css'

/** So few moves leave the foot of their list empty. More reach it, and the latest are there. */
const FEW_PLIES = 6

/** Lies over the panel, so that nothing moves and no square is hidden. `ply` is `null` while looking back. */
export function MoveExplanation({ ply }: { readonly ply: number | null }): ReactNode {
  const refused = useBoard((board) => board.refused)
  useEffect(() => dismissRefusedMove, [])
  return (
    <div
      className={refused ? 'refused-move shown' : 'refused-move'}
      data-low={(ply !== null && ply <= FEW_PLIES) || undefined}
      onClick={dismissRefusedMove}
    >
      {/* A screen reader announces changes only in a region that was already there. */}
      <p role="status" aria-live="assertive" data-testid="move-explanation">
        {refused?.text}
      </p>
      {refused?.move && (
        <button
          className="dispute-link"
          data-action="dispute-refusal"
          onClick={(event) => {
            // The button must stay, for the dialog to hand the focus back to.
            event.stopPropagation()
            showDispute(refused.move)
          }}
        >
          This ruling is wrong
        </button>
      )}
    </div>
  )
}
