import type { ReactNode } from 'react'
import type { RoomView } from '../../src-main/core/api/view'
import { runCommand } from '../bridge/run-command'
import { IntentButton } from './IntentButton'

/** What can be done in a game whose opponent is gone. No button here plays on, or runs a clock. */
export function RoomAbsence({ room }: { readonly room: RoomView }): ReactNode {
  const { status, canClaim, role } = room
  return (
    <div className="room-question" data-testid="absence">
      <p>
        {status === 'deserted'
          ? 'Your opponent has left the game.'
          : `The game goes on by itself when you both have it open.${canClaim ? ' Your opponent has been away for over a day, so you may also end it.' : ''}`}
      </p>
      {canClaim && (
        <>
          <IntentButton action="claim-win" intent={{ type: 'claim', result: 'win' }}>
            Claim the win
          </IntentButton>
          <IntentButton action="claim-draw" intent={{ type: 'claim', result: 'draw' }}>
            Call it a draw
          </IntentButton>
        </>
      )}
      {status === 'adjourned' &&
        (role === 'host' ? (
          <button
            className="button"
            data-action="show-invitation"
            onClick={() => runCommand('show-lobby')}
          >
            Show the link
          </button>
        ) : (
          <IntentButton action="host-again" intent={{ type: 'create-room', continue: true }}>
            Host it from here
          </IntentButton>
        ))}
    </div>
  )
}
