import type { AppView, RoomView } from '../../src-main/core/view'

/** Both players have the game, whether or not they are connected just now. */
export function hasBegun(room: RoomView | null | undefined): boolean {
  return Boolean(room) && room?.status !== 'connecting' && room?.status !== 'waiting'
}

/** Leaving the room now would walk out on an opponent. */
export function isMidGame(view: AppView | null): boolean {
  return hasBegun(view?.room) && view?.game.outcome === null
}
