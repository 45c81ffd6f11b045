import type { ReactNode } from 'react'
import { IntentButton } from './IntentButton'

/** A link is often opened first by its own host, or in the browser inside a chat app. */
export function UnusedSeat(): ReactNode {
  return (
    <div className="status absence">
      <p className="status-detail">Whoever joined has gone without making a move.</p>
      <IntentButton action="free-seat" intent={{ type: 'free-seat' }}>
        Free the seat
      </IntentButton>
    </div>
  )
}
