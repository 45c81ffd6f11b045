import { showScreen, useScreen, type Screen } from '../bridge/screen-store'
import { usePanel } from '../inspector/panel-store'
import { useDialogs } from '../ui/Dialog'
import { useScreenLoader } from './screen-loader'

interface Entry {
  readonly screen: Screen
  /** It lies on top of its screen's entry, for Back to use up on a dialog or the inspector. */
  readonly isCover?: boolean
}

const currentEntry = (): Entry | null => history.state as Entry | null

const openDialogs = (): HTMLDialogElement[] => [
  ...document.querySelectorAll<HTMLDialogElement>('dialog[open]'),
]

const isInspecting = (): boolean =>
  usePanel.getState().isOpen && useScreenLoader.getState().drawn === 'game'

/** Gives whether anything was open. */
function closeTopmost(): boolean {
  const dialog = openDialogs().at(-1)
  if (!dialog && !isInspecting()) return false
  if (dialog) dialog.close()
  else usePanel.setState({ isOpen: false })
  return true
}

/**
 * Gives each screen an entry in the browser's history. The address stays as it is. A cover whose dialog
 * has closed is left in place and skipped, since going back at once could cancel a reload or a link.
 */
export function followBrowserHistory(): void {
  let entry = currentEntry()
  // A change of screen that the player did not cause gets no entry, or Back could never get past it.
  let hasActed = false
  let isRestoring = false

  function write(next: Entry, isNew: boolean): void {
    entry = next
    if (isNew) history.pushState(next, '')
    else history.replaceState(next, '')
  }

  function record(isAsked = hasActed): void {
    const screen = useScreenLoader.getState().drawn
    if (isRestoring || screen !== useScreen.getState().screen) return
    if (entry?.screen !== screen) {
      const isKept = entry !== null && !entry.isCover && entry.screen !== 'joining'
      write({ screen }, isKept && isAsked)
    }
    if (!entry?.isCover && (isInspecting() || openDialogs().length > 0))
      write({ screen, isCover: true }, true)
  }

  window.addEventListener('popstate', () => {
    const left = entry
    // A link to this very page, or the end of an invitation, leaves an entry with nothing in it.
    entry = currentEntry() ?? { screen: 'game' }
    hasActed = false
    if (entry.screen !== left?.screen) {
      isRestoring = true
      for (const dialog of openDialogs()) dialog.close()
      usePanel.setState({ isOpen: false })
      showScreen(entry.screen === 'joining' ? 'game' : entry.screen)
      isRestoring = false
    } else if (left.isCover && !entry.isCover) {
      if (closeTopmost()) record()
      else history.back()
    }
  })
  for (const type of ['pointerdown', 'keydown', 'click', 'drop'])
    window.addEventListener(type, () => (hasActed = true), { capture: true })

  // A reload shows the board, like any start, and Back returns to the screen that it was made on.
  record(true)
  for (const store of [useScreenLoader, usePanel, useDialogs]) store.subscribe(() => record())
}
