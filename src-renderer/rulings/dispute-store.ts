import { create } from 'zustand'
import type { Place } from '../../src-main/core/api/place'
import { useCore } from '../bridge/core-store'
import { lineAlong } from '../history/places'
import { shownGame, shownPlace } from '../history/travel-store'

/** A ruling that the player holds to be wrong. It keeps its ply, since a room plays on meanwhile. */
export interface Dispute {
  readonly ply: number
  /** Where the board was, if it was looking back. */
  readonly at?: Place
  /** The refused move, or `null` for the last move and the result. */
  readonly move: string | null
}

export const useDispute = create<{ readonly dispute: Dispute | null }>(() => ({ dispute: null }))

/** Of the position that the board shows. */
export function showDispute(move: Dispute['move']): void {
  useDispute.setState({ dispute: { ply: shownGame()?.plies.length ?? 0, ...shownPlace(), move } })
}

export function closeDispute(): void {
  useDispute.setState({ dispute: null })
}

// After a takeback, or in another game, the ply would name some other position.
useCore.subscribe(({ view }, { view: before }) => {
  const { dispute } = useDispute.getState()
  if (!view || !dispute) return
  const { length } = lineAlong(view.game, dispute.at?.forks ?? [])
  if (view.game.id !== before?.game.id || length < dispute.ply) closeDispute()
})
