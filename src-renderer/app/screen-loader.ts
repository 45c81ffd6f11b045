import { create } from 'zustand'
import { ask, dismissRefusal, showRefusal, useCore } from '../bridge/core-store'
import { showScreen, useScreen, type Screen } from '../bridge/screen-store'
import { showExport, useExport } from '../files/export-store'
import { closeImport, useImport } from '../files/import-store'
import { showVariantPage, useVariantPage } from '../guide/page-store'
import { usePanel } from '../inspector/panel-store'
import { stopLabelling, useLabelling } from '../library/label-store'
import { closeDispute, useDispute } from '../rulings/dispute-store'
import { showSheet, useSheet } from '../settings/sheet-store'
import type { laterScreens } from './later-screens'

interface LoaderState {
  /** `null` until they have been loaded. */
  readonly later: typeof laterScreens | null
  /** The screen that was asked for, or the one before it for as long as that is loading. */
  readonly drawn: Screen
}

export const useScreenLoader = create<LoaderState>(() => ({ later: null, drawn: 'game' }))

const NOT_LOADED =
  'That part of the game could not be loaded. Check your connection and try again, or reload the page.'

/** Leaves a move's animation the time to end. */
const AFTER_MOVE_MS = 300

const isLater = (screen: Screen): boolean => screen !== 'game' && screen !== 'joining'

/** Everything that opens one of the later screens or dialogs. */
const OPENERS = [
  {
    store: useScreen,
    isOpen: () => isLater(useScreen.getState().screen),
    close: () => showScreen('game'),
  },
  {
    store: usePanel,
    isOpen: () => usePanel.getState().isOpen,
    close: () => usePanel.setState({ isOpen: false }),
  },
  {
    store: useSheet,
    isOpen: () => useSheet.getState().sheet !== null,
    close: () => showSheet(null),
  },
  {
    store: useVariantPage,
    isOpen: () => useVariantPage.getState().subject !== null,
    close: () => showVariantPage(null),
  },
  {
    store: useLabelling,
    isOpen: () => useLabelling.getState().game !== null,
    close: stopLabelling,
  },
  { store: useExport, isOpen: () => useExport.getState().isOpen, close: () => showExport(false) },
  {
    store: useImport,
    isOpen: () => useImport.getState().picking !== null,
    close: () => closeImport(),
  },
  {
    store: useDispute,
    isOpen: () => useDispute.getState().dispute !== null,
    close: closeDispute,
  },
]

let isLoading = false

async function load(): Promise<void> {
  if (isLoading || useScreenLoader.getState().later) return
  isLoading = true
  try {
    const { laterScreens: later } = await import('./later-screens')
    useScreenLoader.setState({ later, drawn: useScreen.getState().screen })
    if (useCore.getState().refusal === NOT_LOADED) dismissRefusal()
  } catch {
    // Whatever was waiting is closed, so that asking for it again makes another try.
    const waiting = OPENERS.filter(({ isOpen }) => isOpen())
    for (const { close } of waiting) close()
    if (waiting.length > 0) showRefusal(NOT_LOADED)
  }
  isLoading = false
}

export function loadScreensOnDemand(): void {
  useScreen.subscribe(({ screen }) => {
    if (!isLater(screen) || useScreenLoader.getState().later)
      useScreenLoader.setState({ drawn: screen })
  })
  for (const { store, isOpen } of OPENERS) store.subscribe(() => isOpen() && void load())
  // A guest's page comes from the host, who may have gone by the time the guest wants to export the game.
  useCore.subscribe(({ hasMoved }, before) => {
    if (!hasMoved || before.hasMoved || window.paratype.desktop) return
    setTimeout(() => {
      void load()
      void ask({ type: 'preload' })
    }, AFTER_MOVE_MS)
  })
}
