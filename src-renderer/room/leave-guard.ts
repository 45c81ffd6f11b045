import { create } from 'zustand'
import type { AppView } from '../../src-main/core/api/view'
import { send, useCore } from '../bridge/core-store'
import { inInputOrder } from '../bridge/input-queue'
import { isInviting, isMidGame } from '../bridge/room-phase'

type Departure = () => void | Promise<void>

interface HeldDeparture {
  readonly departure: Departure
  /** The game could also be adjourned, to go on later. */
  readonly mayAdjourn: boolean
}

/** What the player asked for, held back until they agree to leave their opponent. */
export const useLeaveGuard = create<{ readonly held: HeldDeparture | null }>(() => ({ held: null }))

const couldBeClaimed = (view: AppView | null): boolean =>
  isMidGame(view) || view?.room?.status === 'adjourned'

// Once the game or the room is over, there is nobody left to walk out on.
useCore.subscribe(({ view }) => {
  if (!couldBeClaimed(view) && !isInviting(view)) stayInRoom()
})

/** For anything that puts another game on the board. It asks first if a friend is playing or invited. */
export function leavingRoom(departure: Departure): void | Promise<void> {
  const { view } = useCore.getState()
  if (!isMidGame(view) && !isInviting(view)) return departure()
  useLeaveGuard.setState({ held: { departure, mayAdjourn: true } })
}

/** For anything that ends the room. It asks first if the opponent could then claim the game. */
export function leavingForGood(departure: Departure): void | Promise<void> {
  if (!couldBeClaimed(useCore.getState().view)) return departure()
  useLeaveGuard.setState({ held: { departure, mayAdjourn: false } })
}

export function confirmLeaving(isForGood: boolean): void {
  const { held } = useLeaveGuard.getState()
  stayInRoom()
  if (held?.mayAdjourn && isForGood) inInputOrder(() => send({ type: 'leave-room' }))
  if (held) inInputOrder(held.departure)
}

export function stayInRoom(): void {
  useLeaveGuard.setState({ held: null })
}
