import type { ReactNode } from 'react'
import { confirmLeaving, stayInRoom, useLeaveGuard } from './leave-guard'

function openModally(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal()
}

export function LeaveDialog(): ReactNode {
  if (!useLeaveGuard(({ held }) => held !== null)) return null
  return (
    <dialog
      ref={openModally}
      className="leave-dialog"
      aria-labelledby="leave-question"
      onClose={stayInRoom}
    >
      <h2 id="leave-question">Leave this game?</h2>
      <p>
        The room closes for your opponent too. You both keep the game, and either of you can host it
        again.
      </p>
      {/* The form closes the dialog, which hands the focus back. */}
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
    </dialog>
  )
}
