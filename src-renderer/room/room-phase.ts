import type { AppView, RoomView } from '../../src-main/core/view'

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

/** The game on the board was being played in a room, which has closed before its end. */
export function hasLostRoom({ game, room, isElsewhere }: AppView): boolean {
  const isUnfinished = game.plies.length > 0 && !game.outcome && !game.readOnlyReason
  return isUnfinished && game.seat !== null && !room && !isElsewhere
}

/** Between two views, a room's game has begun: in the first room, or in another. */
export function hasJustBegun(view: AppView | null, before: AppView | null): boolean {
  return (
    hasBegun(view?.room) && (!hasBegun(before?.room) || view?.room?.code !== before?.room?.code)
  )
}
