import type { AppView, GameView } from '../../src-main/core/api/view'
import { hasBegun } from '../bridge/room-phase'
import type { Sound } from './synth'

/** The last step, and what followed it. Where the pieces now stand tells a shot and a rebirth. */
function cuesOfStep({ plies, pieces, lastMove }: GameView, before: GameView): Sound[] {
  const { san = '', pick, striker, rolls = [] } = plies.at(-1) ?? {}
  const squareNow = (was: string | null | undefined): string | undefined => {
    const piece = before.pieces.find(({ square }) => square === was)
    return pieces.find(({ id }) => id === piece?.id)?.square
  }
  const { from, to } = lastMove ?? {}
  const isCapture = san.includes('x') && !striker
  const taking = squareNow(from) === from ? 'shot' : 'capture'
  const cues: Sound[] = [pick ? 'pick' : striker ? 'strike' : isCapture ? taking : 'move']
  if (isCapture && (squareNow(to) ?? to) !== to) cues.push('rebirth')
  if (rolls.some(({ squares }) => squares.length > 0)) cues.push('rumble')
  if (rolls.some(({ squares }) => squares.length === 0)) cues.push('dice')
  return cues
}

/** Without check a king may stay attacked for many moves, and is warned of once. */
const isNewlyAttacked = (game: GameView, before: GameView): boolean =>
  game.checkedSquares.length > 0 ||
  game.attackedSquares.some((square) => !before.attackedSquares.includes(square))

/** What a change sounds like. Opening a game or taking a move back is silent. */
export function cuesFor(view: AppView, before: AppView): Sound[] {
  const { game, room } = view
  const isSameGame = [game.id, game.copyOf].includes(before.game.id)
  if (hasBegun(room) && !(isSameGame && hasBegun(before.room))) return ['notify']
  if (!isSameGame) return []
  const cues: Sound[] = []
  const hasMoved = game.plies.length > before.game.plies.length
  if (hasMoved) cues.push(...cuesOfStep(game, before.game))
  if (game.outcome && !before.game.outcome) cues.push('end')
  else if (hasMoved && isNewlyAttacked(game, before.game)) cues.push('check')
  if (room?.offer && room.offer.by !== room.colour && !before.room?.offer) cues.push('notify')
  // So that the player hears what has been switched on.
  if (view.preferences.sound && !before.preferences.sound) cues.push('move')
  return cues
}
