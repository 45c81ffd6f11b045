import type { ReactNode, Ref } from 'react'
import { inInputOrder } from '../shell/input-queue'
import { sendFromLobby } from './lobby-store'

interface PendingProps {
  readonly children: ReactNode
  readonly ref?: Ref<HTMLDivElement>
}

/** A wait for the network or for a friend, which the player can call off. */
export function Pending({ children, ref }: PendingProps): ReactNode {
  return (
    <div className="pending" ref={ref}>
      <span className="room-light" />
      <p role="status">{children}</p>
      <button
        type="button"
        className="button"
        data-action="cancel-room"
        onClick={() => inInputOrder(() => sendFromLobby({ type: 'leave-room' }))}
      >
        Cancel
      </button>
    </div>
  )
}
