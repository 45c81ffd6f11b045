import type { AppView, RoomView } from '../../src-main/core/api/view'

/** Both players have the game, whether or not they are connected just now. */
export function hasBegun(room: RoomView | null | undefined): boolean {
  return Boolean(room) && room?.status !== 'waiting'
}

/** The opponent is there, or is expected back in a moment. */
export function isAttended(room: RoomView | null | undefined): boolean {
  return hasBegun(room) && room?.status !== 'adjourned' && room?.status !== 'deserted'
}

/** Moves can be made, and leaving now would walk out on an opponent. */
export function isMidGame(view: AppView | null): boolean {
  return isAttended(view?.room) && view?.game.outcome === null
}

/** This player's colour, while the opponent is thinking. */
export function premoverIn(view: AppView | null): RoomView['colour'] | null {
  const colour = view?.room?.colour ?? null
  return isMidGame(view) && view?.game.turn !== colour ? colour : null
}

/** A game that has begun and is not over, and has no room. */
export function canBeHosted({ game, room }: AppView): boolean {
  return game.plies.length > 0 && !game.outcome && !game.readOnlyReason && !room
}

/** The game on the board was being played in a room, which has closed before its end. */
export function hasLostRoom(view: AppView): boolean {
  return canBeHosted(view) && view.game.seat !== null && !view.isElsewhere
}

export function isInviting(view: AppView | null): boolean {
  return view?.room?.status === 'waiting'
}

/** Between two views, a room's game has begun: in the first room, or in another. */
export function hasJustBegun(view: AppView | null, before: AppView | null): boolean {
  return (
    hasBegun(view?.room) && (!hasBegun(before?.room) || view?.room?.code !== before?.room?.code)
  )
}
