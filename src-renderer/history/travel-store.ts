import { create } from 'zustand'
import type { GameView, PastView } from '../../src-main/core/api/view'
import { ask, showRefusal, useCore } from '../bridge/core-store'

interface TravelState {
  /** After how many plies the player wants to see the game, or `null` to follow it live. */
  readonly wanted: number | null
  /** The last moment to arrive. It stays on the board until the wanted one does. */
  readonly past: { readonly ply: number; readonly moment: PastView } | null
}

export const useTravel = create<TravelState>(() => ({ wanted: null, past: null }))

let isFetching = false

// New moves leave the past as it was. Another game or an undo does not.
useCore.subscribe(({ view }, { view: before }) => {
  if (!view || !before) return
  const isOtherPast =
    view.game.id !== before.game.id || view.game.plies.length < before.game.plies.length
  if (isOtherPast) returnToPresent()
})

export function returnToPresent(): void {
  useTravel.setState({ wanted: null, past: null })
}

export function travelTo(ply: number): void {
  const game = useCore.getState().view?.game
  if (!game || game.readOnlyReason) return
  if (Math.max(0, ply) >= game.plies.length) return returnToPresent()
  useTravel.setState({ wanted: Math.max(0, ply) })
  if (!isFetching) void fetchWanted()
}

export function travelBy(plies: number): void {
  const present = useCore.getState().view?.game.plies.length ?? 0
  travelTo((useTravel.getState().wanted ?? present) + plies)
}

/** One request at a time, so that a dragged timeline skips moments and builds no backlog. */
async function fetchWanted(): Promise<void> {
  const { wanted: ply, past } = useTravel.getState()
  isFetching = ply !== null && ply !== past?.ply
  if (ply === null || !isFetching) return
  const { answer: moment, refusal } = await ask({ type: 'moment', ply })
  if (useTravel.getState().wanted !== null) {
    if (moment) useTravel.setState({ past: { ply, moment } })
    else {
      returnToPresent()
      showRefusal(refusal)
    }
  }
  return fetchWanted()
}

/** The game as the board should draw it. The past has no moves to make. */
export function useShownGame(game: GameView): GameView {
  const past = useTravel((travel) => travel.past)
  if (!past) return game
  return { ...game, ...past.moment, plies: game.plies.slice(0, past.ply), legalMoves: [] }
}
