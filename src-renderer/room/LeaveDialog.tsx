import type { ReactNode } from 'react'
import { useCore } from '../shell/core-store'
import { Dialog } from '../shell/Dialog'
import { confirmLeaving, stayInRoom, useLeaveGuard } from './leave-guard'

export function LeaveDialog(): ReactNode {
  const { held } = useLeaveGuard()
  const isInviting = useCore(({ view }) => view?.room?.status === 'waiting')
  if (!held) return null
  return (
    <Dialog
      title={isInviting ? 'Cancel your invitation?' : 'Leave this game?'}
      onClose={stayInRoom}
    >
      {isInviting ? (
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
        {held.mayAdjourn && !isInviting && (
          <button
            type="button"
            className="button"
            data-action="adjourn"
            onClick={() => confirmLeaving(false)}
          >
            Adjourn
          </button>
        )}
        <button
          type="button"
          className="button danger"
          data-action="confirm-leave"
          onClick={() => confirmLeaving(true)}
        >
          {isInviting ? 'Cancel the invitation' : 'Leave for good'}
        </button>
      </form>
    </Dialog>
  )
}
