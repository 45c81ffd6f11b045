import { create } from 'zustand'
import { useCore } from '../shell/core-store'
import { inInputOrder } from '../shell/input-queue'
import { isMidGame } from './room-phase'

type Departure = () => void | Promise<void>

/** What the player asked for, held back until they agree to leave their opponent. */
export const useLeaveGuard = create<{ readonly held: Departure | null }>(() => ({ held: null }))

// Once the game or the room is over, there is nobody left to walk out on.
useCore.subscribe(({ view }) => {
  if (!isMidGame(view)) stayInRoom()
})

/** For anything that ends the room. It runs at once unless a game is in progress there. */
export function leavingRoom(departure: Departure): void | Promise<void> {
  if (!isMidGame(useCore.getState().view)) return departure()
  useLeaveGuard.setState({ held: departure })
}

export function confirmLeaving(): void {
  const { held } = useLeaveGuard.getState()
  stayInRoom()
  if (held) inInputOrder(held)
}

export function stayInRoom(): void {
  useLeaveGuard.setState({ held: null })
}
