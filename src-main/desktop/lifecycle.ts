import { app, powerMonitor } from 'electron'
import type { CoreThread } from './core-thread'
import { onWindowPresence, showMainWindow } from './main-window'

export function setupLifecycle(core: CoreThread, platform: NodeJS.Platform): void {
  app.on('second-instance', () => showMainWindow())
  app.on('activate', () => showMainWindow())
  // To the game, closing the window is quitting, even where the app lives on: a clock is paused,
  // and the opponent in a room sees this player away. A new window takes both up from the save.
  onWindowPresence((hasWindow) => (hasWindow ? core.start() : void core.stop()))
  app.on('window-all-closed', () => {
    if (platform !== 'darwin') app.quit()
  })
  powerMonitor.on('suspend', () => void core.call('sleep'))
  powerMonitor.on('resume', () => void core.call('wake'))
  // A write may be under way, and one that failed earlier gets a last try.
  app.once('will-quit', (event) => {
    event.preventDefault()
    void core.stop().then(() => app.exit())
  })
}
