import { create } from 'zustand'
import { useCore } from '../shell/core-store'

/** A way to end the game that waits for a second click. */
export type Proposal = 'resign' | 'draw'

export const useProposal = create<{ readonly proposal: Proposal | null }>(() => ({
  proposal: null,
}))

// Playing on is an answer too.
useCore.subscribe((core, before) => {
  if (core.view !== before.view) withdrawProposal()
})

export function propose(proposal: Proposal): void {
  const game = useCore.getState().view?.game
  if (game && !game.outcome && !game.readOnlyReason) useProposal.setState({ proposal })
}

export function withdrawProposal(): void {
  useProposal.setState({ proposal: null })
}
