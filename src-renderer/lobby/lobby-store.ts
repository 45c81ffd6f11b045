import { create } from 'zustand'
import type { Intent } from '../../src-main/core/api/intents'
import type { LobbyView } from '../../src-main/core/api/view'
import { attempt, useCore } from '../bridge/core-store'
import { hasJustBegun } from '../bridge/room-phase'
import { showScreen, useScreen, type Screen } from '../bridge/screen-store'
import { leavingRoom } from '../room/leave-guard'

export type ColourChoice = 'white' | 'black' | 'random'

interface LobbyState {
  readonly colour: ColourChoice
  /** What was typed. It outlives a failed try, so that a slip can be put right. */
  readonly code: string
  readonly address: string
  /** Why the last thing asked for in the lobby changed nothing. */
  readonly refusal: string | null
  /** What that was. */
  readonly asked: Intent['type'] | null
}

export const useLobby = create<LobbyState>(() => ({
  colour: 'white',
  code: '',
  address: '',
  refusal: null,
  asked: null,
}))

// Once a game has begun, the code that was typed for it would only be in the way of the next one.
useCore.subscribe(({ view }, { view: before }) => {
  if (hasJustBegun(view, before)) useLobby.setState({ code: '', address: '', refusal: null })
})

export async function sendFromLobby(intent: Intent): Promise<void> {
  useLobby.setState({ asked: intent.type })
  useLobby.setState({ refusal: await attempt(intent) })
}

/** A player who has had a colour in this game keeps it. */
export function hostCurrentGame(): Promise<void> {
  const colour = useCore.getState().view?.game.seat ?? useLobby.getState().colour
  return sendFromLobby({ type: 'create-room', continue: true, colour })
}

/** The player waits on the screen `waitOn`. */
export function joinRoom(
  code: string,
  address: string,
  waitOn: Screen = 'lobby',
): void | Promise<void> {
  const room = useCore.getState().view?.room
  const isThisRoom = room && code.toUpperCase().replace(/[\s-]/g, '').includes(room.code)
  const join = async (): Promise<void> => {
    useLobby.setState({ code })
    showScreen(waitOn)
    await sendFromLobby({ type: 'join-room', code, address })
    const { view } = useCore.getState()
    // The code was that of a game which this player has already.
    if (useLobby.getState().refusal === null && !view?.lobby.arrival && !view?.lobby.error)
      showScreen('game')
    // Only the lobby can say what is in the way, and offer another try.
    void untilLobby(({ arrival, error }) => !arrival || error !== null).then(() => {
      if (useScreen.getState().screen === 'joining') showScreen('lobby')
    })
  }
  return isThisRoom ? join() : leavingRoom(join)
}

export function untilLobby(holds: (lobby: LobbyView) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      const { view } = useCore.getState()
      if (view && !holds(view.lobby)) return
      stopChecking()
      resolve()
    }
    const stopChecking = useCore.subscribe(check)
    check()
  })
}
