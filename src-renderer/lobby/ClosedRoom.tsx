import type { ReactNode } from 'react'
import { inInputOrder } from '../bridge/input-queue'
import { showScreen } from '../bridge/screen-store'
import { hostCurrentGame } from './lobby-store'

/** For an unfinished game that has lost its room. It is a friend's game too, so hosting comes first. */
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
