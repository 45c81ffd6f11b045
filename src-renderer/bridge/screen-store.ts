import { create } from 'zustand'
import type { Intent } from '../../src-main/core/api/intents'
import { send, useCore } from './core-store'

/** `joining` is what a page that was opened from an invitation shows until the game is there. */
export type Screen = 'game' | 'joining' | 'rules' | 'setup' | 'lobby' | 'saves'

export const useScreen = create<{ readonly screen: Screen }>(() => ({ screen: 'game' }))

export function showScreen(screen: Screen): void {
  useScreen.setState({ screen })
}

/** After a refusal the player stays where they can put it right. */
export async function sendAndShowGame(intent: Intent): Promise<void> {
  await send(intent)
  if (useCore.getState().refusal === null) showScreen('game')
}
