import type { ReactNode } from 'react'
import { inInputOrder } from '../bridge/input-queue'
import { showScreen } from '../bridge/screen-store'
import { hostCurrentGame } from './lobby-store'

/**
 * For an unfinished game whose room has closed. It was shared with a friend, so hosting it again is
 * offered first.
 */
export function ClosedRoom(): ReactNode {
  const hostAgain = (): Promise<void> => {
    showScreen('lobby')
    return hostCurrentGame()
  }
  return (
    <div className="status absence" data-testid="closed-room">
      <p className="status-detail">This game’s room has closed.</p>
      <button
        className="button primary"
        data-action="host-again"
        onClick={() => inInputOrder(hostAgain)}
      >
        Host this game again
      </button>
    </div>
  )
}
