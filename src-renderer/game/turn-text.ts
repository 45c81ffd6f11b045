import type { AppView } from '../../src-main/core/view'
import { COLOUR_NAMES } from '../pieces/colours'
import { hasBegun } from '../room/room-phase'

export function describeTurn({ game: { turn }, room }: AppView): string {
  if (room && !hasBegun(room)) return 'Not started yet'
  return turn === room?.colour ? 'Your move' : `${COLOUR_NAMES[turn]} to move`
}
