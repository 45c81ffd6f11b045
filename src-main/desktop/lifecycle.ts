import { app, powerMonitor } from 'electron'
import type { CoreThread } from './core-thread'
import { showMainWindow } from './main-window'

/** A core that is stuck must not keep the app open. Any write that is cut off leaves the old file. */
const QUIT_WAIT_MS = 10_000

export function setupLifecycle(core: CoreThread): void {
  app.on('second-instance', showMainWindow)
  app.on('activate', showMainWindow)
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit()
  })
  powerMonitor.on('suspend', () => void core.call('sleep'))
  powerMonitor.on('resume', () => void core.call('wake'))
  // A write may be under way, and one that failed earlier gets a last try.
  app.once('will-quit', (event) => {
    event.preventDefault()
    setTimeout(() => app.exit(), QUIT_WAIT_MS)
    void core.call('close').finally(() => app.exit())
  })
}
