import { useEffect, type ReactNode } from 'react'
import { dismissRefusedMove, useBoard } from '../board/board-store'
import './rulings.css'

/** Lies over the panel, so that nothing moves and no square is hidden. */
export function MoveExplanation(): ReactNode {
  const refused = useBoard((board) => board.refused)
  useEffect(() => dismissRefusedMove, [])
  return (
    <div className={refused ? 'refused-move shown' : 'refused-move'} onClick={dismissRefusedMove}>
      {/* A screen reader announces changes only in a region that was already there. */}
      <p role="status" aria-live="assertive" data-testid="move-explanation">
        {refused?.text}
      </p>
    </div>
  )
}
