import type { ReactNode } from 'react'
import { Dialog } from '../shell/Dialog'
import { confirmLeaving, stayInRoom, useLeaveGuard } from './leave-guard'

export function LeaveDialog(): ReactNode {
  if (!useLeaveGuard(({ held }) => held !== null)) return null
  return (
    <Dialog title="Leave this game?" onClose={stayInRoom}>
      <p>
        The room closes for your opponent too. You both keep the game, and either of you can host it
        again.
      </p>
      <form method="dialog" className="status-buttons">
        <button className="button" data-action="stay-in-room">
          Stay
        </button>
        <button
          type="button"
          className="button danger"
          data-action="confirm-leave"
          onClick={confirmLeaving}
        >
          Leave
        </button>
      </form>
    </Dialog>
  )
}
