import { turnBoardTo } from '../board/board-store'
import { useCore } from '../bridge/core-store'
import { hasBegun, hasJustBegun } from '../bridge/room-phase'
import { showScreen } from '../bridge/screen-store'

/** Takes the player to the board when a room's game begins, and to their own side of it. */
export function followRoom(): void {
  useCore.subscribe(({ view }, { view: before }) => {
    if (!view || view === before) return
    const { game, room } = view
    const isOtherGame = game.id !== before?.game.id
    const begins = hasJustBegun(view, before) || (hasBegun(room) && isOtherGame)
    const isOtherSeat = game.seat !== (before?.game.seat ?? null)
    if (begins || isOtherSeat) turnBoardTo(game.seat ?? 'white')
    if (begins) showScreen('game')
    else if (room && !before) showScreen('lobby')
  })
}
