import { useEffect, type ReactNode } from 'react'
import type { AppView } from '../../src-main/core/api/view'
import { isMidGame } from '../bridge/room-phase'

/** For a player who waits in another tab or window. */
export function TurnTitle({ view }: { readonly view: AppView }): ReactNode {
  const isYourMove = isMidGame(view) && view.game.turn === view.room?.colour
  useEffect(() => {
    document.title = isYourMove ? 'Your move · Paratype Chess' : 'Paratype Chess'
  }, [isYourMove])
  return null
}
