import { useCore } from '../bridge/core-store'
import { isMidGame } from '../bridge/room-phase'

/** For a player who waits in another tab or window. */
export function showTurnInTitle(): void {
  const { title } = document
  useCore.subscribe(({ view }) => {
    const isYourMove = isMidGame(view) && view?.game.turn === view?.room?.colour
    document.title = isYourMove ? `Your move · ${title}` : title
  })
}
