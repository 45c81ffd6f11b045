import { useCore } from '../bridge/core-store'
import { turnBoardTo } from './board-store'

/** Long enough to see the piece arrive. */
const PAUSE_MS = 350

/** At one board, and if the players want it, the side to move sits at the bottom. */
export function flipWithTheTurn(): void {
  let timer: number | undefined
  useCore.subscribe(({ view }, { view: before }) => {
    if (!view || view === before) return
    const { game, room, preferences } = view
    if (!preferences.autoFlip || room || game.outcome) return clearTimeout(timer)
    const goesOn = before?.preferences.autoFlip && before.game.id === game.id
    // A flip by hand lasts until the next move.
    if (goesOn && before.game.turn === game.turn && !before.game.outcome) return
    clearTimeout(timer)
    if (goesOn) timer = window.setTimeout(() => turnBoardTo(game.turn), PAUSE_MS)
    else turnBoardTo(game.turn)
  })
}
