import { create } from 'zustand'
import { onPositionChange, useCore } from '../bridge/core-store'
import { hasBegun } from '../bridge/room-phase'

/** A way to end the game that waits for a second click. */
export type Proposal = 'resign' | 'draw'

export const useProposal = create<{ readonly proposal: Proposal | null }>(() => ({
  proposal: null,
}))

// A move answers the question with no.
onPositionChange(withdrawProposal)

export function propose(proposal: Proposal): void {
  const { game, room } = useCore.getState().view ?? {}
  if (room && !hasBegun(room)) return
  if (game && !game.outcome && !game.readOnlyReason) useProposal.setState({ proposal })
}

export function withdrawProposal(): void {
  useProposal.setState({ proposal: null })
}
