import { create } from 'zustand'
import { useCore } from '../bridge/core-store'

/** A ruling that the player holds to be wrong. It keeps its ply, since a room plays on meanwhile. */
export interface Dispute {
  readonly ply: number
  /** The refused move, or `null` for the last move and the result. */
  readonly move: string | null
}

export const useDispute = create<{ readonly dispute: Dispute | null }>(() => ({ dispute: null }))

export function showDispute(dispute: Dispute | null): void {
  useDispute.setState({ dispute })
}

// After a takeback, or in another game, the ply would name some other position.
useCore.subscribe(({ view }, { view: before }) => {
  const { dispute } = useDispute.getState()
  if (!view || !dispute) return
  if (view.game.id !== before?.game.id || view.game.plies.length < dispute.ply) showDispute(null)
})
