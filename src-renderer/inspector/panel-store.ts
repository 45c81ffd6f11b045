import { create } from 'zustand'
import { showScreen, useScreen } from '../bridge/screen-store'

export const usePanel = create<{ readonly isOpen: boolean }>(() => ({ isOpen: false }))

export function toggleInspector(): void {
  const isOpen = !usePanel.getState().isOpen || useScreen.getState().screen !== 'game'
  usePanel.setState({ isOpen })
  if (isOpen) showScreen('game')
}
