import { create } from 'zustand'
import type { Fork, Place } from '../../src-main/core/api/place'
import type { GameView, PastView } from '../../src-main/core/api/view'
import { ask, showRefusal, useCore } from '../bridge/core-store'
import { keyOf, lineAlong, placeAt, stepsFrom, variationBegunAt } from './places'

interface Past extends Place {
  readonly moment: PastView
}

interface TravelState {
  /** Where the player wants to see the game, or `null` to follow it live. */
  readonly wanted: Place | null
  /** The last moment to arrive. It stays on the board until the wanted one does. */
  readonly past: Past | null
}

export const useTravel = create<TravelState>(() => ({ wanted: null, past: null }))

let fetching: Promise<void> | null = null

// New moves leave the past as it was. Another game or an undo does not.
useCore.subscribe(({ view }, { view: before }) => {
  if (!view || !before) return
  const [{ game }, { wanted }] = [view, useTravel.getState()]
  if (game.id !== before.game.id || game.plies.length < before.game.plies.length) returnToPresent()
  // The game has ended or gone on, so the same moment has gained or lost its moves.
  else if (wanted && game.canVary !== before.game.canVary) void fetchMoment(wanted)
})

export function returnToPresent(): void {
  useTravel.setState({ wanted: null, past: null })
}

/** Resolves once the board shows that place, or a later wish. */
export async function goTo({ ply, forks }: Place): Promise<void> {
  const game = useCore.getState().view?.game
  if (!game || game.readOnlyReason) return
  const wanted = placeAt(Math.max(0, Math.min(ply, lineAlong(game, forks).length)), forks)
  if (wanted.forks.length === 0 && wanted.ply >= game.plies.length) return returnToPresent()
  useTravel.setState({ wanted })
  await (fetching ??= fetchWanted().finally(() => (fetching = null)))
}

export function travelTo(ply: number, forks: Fork[] = []): void {
  void goTo({ ply, forks })
}

const wantedPlace = (): Place =>
  useTravel.getState().wanted ?? { forks: [], ply: useCore.getState().view?.game.plies.length ?? 0 }

/** Along the line that is shown. Back from the start of a variation lies the line that it left. */
export function travelBy(plies: number): void {
  const { ply, forks } = wantedPlace()
  travelTo(ply + plies, forks)
}

/** To the next or the previous of the steps listed in place of the one shown. Gives whether there are any. */
export function travelAcross(by: 1 | -1): boolean {
  const [game, here] = [useCore.getState().view?.game, wantedPlace()]
  const steps = game && here.ply > 0 ? stepsFrom(game, placeAt(here.ply - 1, here.forks)) : []
  const other = steps.at(
    (steps.findIndex(({ to }) => keyOf(to) === keyOf(here)) + by) % steps.length,
  )
  if (other && steps.length > 1) void goTo(other.to)
  return steps.length > 1
}

/** The wanted moment is not on the board yet. */
export function isTravelling(): boolean {
  const { wanted, past } = useTravel.getState()
  return wanted !== null && (!past || keyOf(past) !== keyOf(wanted))
}

/** One request at a time, so that a dragged timeline skips moments and builds no backlog. */
async function fetchWanted(): Promise<void> {
  while (isTravelling()) await fetchMoment(wantedPlace())
}

async function fetchMoment(at: Place): Promise<void> {
  const { answer: moment, refusal } = await ask({ type: 'moment', ...at })
  if (useTravel.getState().wanted === null) return
  if (moment) return useTravel.setState({ past: { ...at, moment } })
  returnToPresent()
  showRefusal(refusal)
}

/** For a request about what the board shows. */
export function shownPlace(): { at?: Place } {
  const { past } = useTravel.getState()
  return past ? { at: placeAt(past.ply, past.forks) } : {}
}

const asShown = (game: GameView, past: Past | null): GameView =>
  past ? { ...game, ...past.moment, plies: lineAlong(game, past.forks).slice(0, past.ply) } : game

/** The comment before a variation, while the board shows its first move. */
export function useOpeningComment(): string | undefined {
  const past = useTravel((travel) => travel.past)
  return useCore(({ view }) =>
    view && past ? variationBegunAt(view.game, past)?.comment : undefined,
  )
}

/** The game as the board draws it. */
export function shownGame(): GameView | undefined {
  const game = useCore.getState().view?.game
  return game && asShown(game, useTravel.getState().past)
}

export const useShownGame = (game: GameView): GameView =>
  asShown(
    game,
    useTravel((travel) => travel.past),
  )
