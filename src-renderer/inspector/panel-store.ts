import { create } from 'zustand'
import { showRefusal } from '../bridge/core-store'
import { showScreen, useScreen } from '../bridge/screen-store'
import type { Inspector } from './Inspector'

interface PanelState {
  readonly isOpen: boolean
  /** The rest of this folder, once it has been loaded. */
  readonly Inspector: typeof Inspector | null
}

export const usePanel = create<PanelState>(() => ({ isOpen: false, Inspector: null }))

export function toggleInspector(): void {
  const isOpen = !usePanel.getState().isOpen || useScreen.getState().screen !== 'game'
  usePanel.setState({ isOpen })
  if (!isOpen) return
  showScreen('game')
  import('./Inspector').then(
    ({ Inspector }) => usePanel.setState({ Inspector }),
    (failure: unknown) => {
      usePanel.setState({ isOpen: false })
      showRefusal(`The inspector could not be loaded. ${String(failure)}`)
    },
  )
}
