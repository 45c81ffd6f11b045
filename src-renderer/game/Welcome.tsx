import type { ReactNode } from 'react'
import type { RoomView } from '../../src-main/core/view'
import { COLOUR_NAMES } from '../pieces/colours'
import { runCommand } from '../shell/commands'
import { send } from '../shell/core-store'

interface WelcomeProps {
  readonly isStandard: boolean
  readonly previousGameId: string | null
  readonly room: RoomView | null
}

/** Stands in for the move list until there is a move. */
export function Welcome({ isStandard, previousGameId, room }: WelcomeProps): ReactNode {
  const title = room?.colour
    ? `You play ${COLOUR_NAMES[room.colour]}`
    : isStandard && 'Standard chess'
  return (
    <div className="welcome">
      {title && <p className="welcome-title">{title}</p>}
      <p className="status-detail">
        {room?.status === 'waiting'
          ? 'The game starts when your friend has joined.'
          : 'Drag a piece, or click it and then its square. Every move is saved as you play.'}
      </p>
      {room?.status === 'waiting' && (
        <button className="button" onClick={() => runCommand('show-lobby')}>
          Show the invitation
        </button>
      )}
      {isStandard && !previousGameId && !room && (
        <button className="button welcome-rules" onClick={() => runCommand('show-rules')}>
          Play with other rules or a clock
        </button>
      )}
      {previousGameId && !room && (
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
