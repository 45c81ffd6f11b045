import type { ReactNode } from 'react'
import { send } from '../bridge/core-store'
import { runCommand } from '../bridge/run-command'

interface WelcomeProps {
  readonly isStandard: boolean
  readonly previousGameId: string | null
}

/** Stands in for the move list until there is a move. */
export function Welcome({ isStandard, previousGameId }: WelcomeProps): ReactNode {
  return (
    <div className="welcome">
      {isStandard && <p className="welcome-title">Standard chess</p>}
      <p className="status-detail welcome-hint">
        Drag a piece, or choose it and then its square.{' '}
        <span>Every move is saved as you play.</span>
      </p>
      {isStandard && !previousGameId && (
        <button className="button welcome-rules" onClick={() => runCommand('show-rules')}>
          Play with other rules or a clock
        </button>
      )}
      <button className="button" data-action="show-setup" onClick={() => runCommand('show-setup')}>
        Set up a position
      </button>
      {previousGameId && (
        <button
          className="button"
          data-action="reopen-previous-game"
          onClick={() => void send({ type: 'open-game', id: previousGameId })}
        >
          Back to the previous game
        </button>
      )}
      <p className="status-detail welcome-keys">Press ? for the shortcuts.</p>
    </div>
  )
}
