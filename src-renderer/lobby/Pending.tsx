import type { ReactNode } from 'react'
import type { LobbyView } from '../../src-main/core/api/view'
import { inInputOrder } from '../bridge/input-queue'
import { sendFromLobby } from './lobby-store'
import './pending.css'

interface PendingProps {
  /** `null` for a room that is open. */
  readonly arrival: LobbyView['arrival']
}

function describeWait(arrival: LobbyView['arrival']): string {
  if (arrival === null) return 'Waiting for your friend…'
  return arrival.role === 'host' ? 'Opening a room…' : `Trying to join room ${arrival.code}…`
}

/** A wait for the network or for a friend, which the player can call off. */
export function Pending({ arrival }: PendingProps): ReactNode {
  return (
    <div className="pending">
      <span className="room-light" />
      <p role="status">{describeWait(arrival)}</p>
      <button
        type="button"
        className="button"
        data-action="cancel-room"
        onClick={() =>
          inInputOrder(() => sendFromLobby({ type: arrival ? 'cancel-arrival' : 'leave-room' }))
        }
      >
        Cancel
      </button>
    </div>
  )
}
