import type { AppView } from '../../src-main/core/api/view'
import { hasBegun, isAttended } from '../bridge/room-phase'
import { sideName } from '../pieces/colours'
import { STATUS_TEXTS } from './room-text'

export function describeTurn({ game: { turn, description }, room }: AppView): string {
  if (room && !hasBegun(room)) return 'Not started yet'
  if (room && !isAttended(room)) return STATUS_TEXTS[room.status]
  return turn === room?.colour ? 'Your move' : `${sideName(description, turn)} to move`
}
