import { create } from 'zustand'
import type { Intent } from '../../src-main/core/api/intents'
import { attempt, useCore } from '../bridge/core-store'
import { hasJustBegun } from '../bridge/room-phase'
import { showScreen } from '../bridge/screen-store'
import { useTimeControl } from '../clocks/time-control-store'
import { leavingRoom } from '../room/leave-guard'
import { loadCatalogue, takeChoice, useRules } from '../rules/rules-store'

export type ColourChoice = 'white' | 'black' | 'random'

interface LobbyState {
  readonly colour: ColourChoice
  /** What was typed. It outlives a failed try, so that a slip can be put right. */
  readonly code: string
  readonly address: string
  /** Why the last thing asked for in the lobby changed nothing. */
  readonly refusal: string | null
}

export const useLobby = create<LobbyState>(() => ({
  colour: 'white',
  code: '',
  address: '',
  refusal: null,
}))

// A code that has served would only be in the way of the next.
useCore.subscribe(({ view }, { view: before }) => {
  if (hasJustBegun(view, before)) useLobby.setState({ code: '', address: '', refusal: null })
})

export async function sendFromLobby(intent: Intent): Promise<void> {
  useLobby.setState({ refusal: await attempt(intent) })
}

export function hostNewGame(): void | Promise<void> {
  return leavingRoom(async () => {
    // Until the catalogue is in, the choice does not yet follow the game on the board.
    if (!useRules.getState().catalogue) await loadCatalogue()
    const { colour } = useLobby.getState()
    await sendFromLobby({
      type: 'create-room',
      rules: takeChoice(),
      colour,
      ...useTimeControl.getState(),
    })
  })
}

/** A player who has had a colour in this game keeps it. */
export function hostCurrentGame(): Promise<void> {
  const colour = useCore.getState().view?.game.seat ?? useLobby.getState().colour
  return sendFromLobby({ type: 'create-room', continue: true, colour })
}

export function joinRoom(code: string, address: string): void | Promise<void> {
  const room = useCore.getState().view?.room
  const isThisRoom = room && code.toUpperCase().replace(/[\s-]/g, '').includes(room.code)
  const join = async (): Promise<void> => {
    useLobby.setState({ code })
    showScreen('lobby')
    await sendFromLobby({ type: 'join-room', code, address })
    const { view } = useCore.getState()
    // The code was that of a game which this player has already.
    if (useLobby.getState().refusal === null && !view?.lobby.arrival && !view?.lobby.error)
      showScreen('game')
  }
  return isThisRoom ? join() : leavingRoom(join)
}
