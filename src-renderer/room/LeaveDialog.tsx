import type { ReactNode } from 'react'
import { useCore } from '../bridge/core-store'
import { isInviting } from '../bridge/room-phase'
import { Dialog } from '../ui/Dialog'
import { confirmLeaving, stayInRoom, useLeaveGuard } from './leave-guard'

export function LeaveDialog(): ReactNode {
  const { held } = useLeaveGuard()
  const isInvitation = useCore(({ view }) => isInviting(view))
  if (!held) return null
  return (
    <Dialog
      title={isInvitation ? 'Cancel your invitation?' : 'Leave this game?'}
      onClose={stayInRoom}
    >
      {isInvitation ? (
        <p>The code and the link that you have given your friend will stop working.</p>
      ) : (
        <>
          <p>
            If you leave for good, the room closes, and your opponent can claim the win or a draw.
          </p>
          <p>
            {held.mayAdjourn
              ? 'If you adjourn, the game goes on when you both open it again, from Saved games or by its link.'
              : 'To go on later, just close the game or start another.'}
          </p>
        </>
      )}
      <form method="dialog" className="status-buttons">
        <button className="button" data-action="stay-in-room">
          Stay
        </button>
        {held.mayAdjourn && !isInvitation && (
          <button
            type="button"
            className="button fateful"
            data-action="adjourn"
            onClick={() => confirmLeaving(false)}
          >
            Adjourn
          </button>
        )}
        <button
          type="button"
          className="button danger fateful"
          data-action="confirm-leave"
          onClick={() => confirmLeaving(true)}
        >
          {isInvitation ? 'Cancel the invitation' : 'Leave for good'}
        </button>
      </form>
    </Dialog>
  )
}
