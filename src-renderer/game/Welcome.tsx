import type { ReactNode } from 'react'
import { send } from '../shell/core-store'

/** Stands in for the move list until there is a move. */
export function Welcome({ previousGameId }: { readonly previousGameId: string | null }): ReactNode {
  return (
    <div className="welcome">
      <p className="welcome-title">Paratype Chess</p>
      <p className="status-detail">
        Drag a piece, or click it and then its square. Every move is saved as you play.
      </p>
      {previousGameId && (
        <button
          className="button"
          data-action="reopen-previous-game"
          onClick={() => void send({ type: 'open-game', id: previousGameId })}
        >
          Back to the previous game
        </button>
      )}
    </div>
  )
}
