// Moves made, taken back and made again while the board looks back.
import type { Place } from '../../src-main/core/api/place'
import type { GameView } from '../../src-main/core/api/view'
import { send, useCore } from '../bridge/core-store'
import { keyOf, lineAlong, placeAt, stepsFrom } from './places'
import { goTo, shownPlace, travelBy, useTravel } from './travel-store'

/** What Undo has taken out of variations, the last one last. */
let undone: { readonly from: string; readonly uci: string }[] = []

const placeInGame = ({ id }: GameView, at: Place): string => `${id} ${keyOf(at)}`

function listedStep(at: Place, uci: string): Place | undefined {
  const game = useCore.getState().view?.game
  return game && stepsFrom(game, at).find((step) => step.uci === uci)?.to
}

async function follow(at: Place, uci: string): Promise<void> {
  if (!listedStep(at, uci)) await send({ type: 'add-to-variation', at, uci })
  const reached = listedStep(at, uci)
  if (reached) await goTo(reached)
}

/** Plays a move on the board as it is shown. Looking back, it follows a listed move or starts a variation. */
export function playShown(uci: string): Promise<void> {
  const { at } = shownPlace()
  undone = []
  return at ? follow(at, uci) : send({ type: 'move', uci })
}

/** Takes back the player's own last move of a variation. From any other move it only steps back. */
export async function undoWhileLookingBack(): Promise<void> {
  const [game, at] = [useCore.getState().view?.game, useTravel.getState().wanted]
  if (!game || !at) return
  const line = lineAlong(game, at.forks)
  const last = at.ply === line.length ? line.at(-1) : undefined
  const before = placeAt(at.ply - 1, at.forks)
  await goTo(before)
  if (!game.canVary || !last?.isAdded || last.variations) return
  undone.push({ from: placeInGame(game, before), uci: last.uci })
  await send({ type: 'undo-in-variation', at })
}

export async function redoWhileLookingBack(): Promise<void> {
  const [game, at] = [useCore.getState().view?.game, useTravel.getState().wanted]
  const step = undone.at(-1)
  if (!game || !at || step?.from !== placeInGame(game, at)) return travelBy(1)
  undone.pop()
  await follow(at, step.uci)
}
