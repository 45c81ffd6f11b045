import type { AppView } from '../../src-main/core/api/view'
import { hasBegun } from '../bridge/room-phase'
import type { Sound } from './synth'

/** What a change sounds like. Opening a game or taking a move back is silent. */
export function cuesFor(view: AppView, before: AppView): Sound[] {
  const { game, room } = view
  const isSameGame = [game.id, game.copyOf].includes(before.game.id)
  if (hasBegun(room) && !(isSameGame && hasBegun(before.room))) return ['notify']
  if (!isSameGame) return []
  const cues: Sound[] = []
  const hasMoved = game.plies.length > before.game.plies.length
  if (hasMoved) cues.push(game.plies.at(-1)?.san.includes('x') ? 'capture' : 'move')
  if (game.outcome && !before.game.outcome) cues.push('end')
  else if (hasMoved && game.checkedSquares.length > 0) cues.push('check')
  if (room?.offer && room.offer.by !== room.colour && !before.room?.offer) cues.push('notify')
  // So that the player hears what has been switched on.
  if (view.preferences.sound && !before.preferences.sound) cues.push('move')
  return cues
}
