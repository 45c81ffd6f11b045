import type { ReactNode } from 'react'
import { send } from '../bridge/core-store'
import { inInputOrder } from '../bridge/input-queue'
import { leavingForGood } from './leave-guard'

export function LeaveButton(): ReactNode {
  return (
    <button
      className="button leave-room"
      data-action="leave-room"
      onClick={() => inInputOrder(() => leavingForGood(() => send({ type: 'leave-room' })))}
    >
      Leave
    </button>
  )
}
