import { app, BrowserWindow, dialog } from 'electron'
import type { CoreThread } from './core-thread'
import { replaceMainWindow } from './main-window'

/** A page that has crashed this often lately would only crash again, so the player decides. */
const MOST_CRASHES = 3
const LATELY_MS = 60_000

/** The game lives in this process, so a new window shows it as it was. */
export function setupCrashRecovery(core: CoreThread): void {
  process.on('uncaughtExceptionMonitor', ({ stack }) => void core.call('logFailure', { stack }))
  let crashes: number[] = []
  app.on('render-process-gone', async (_event, page, { reason, exitCode }) => {
    const window = BrowserWindow.fromWebContents(page)
    if (!window) return
    void core.call('logFailure', { crashed: 'page', reason, exitCode })
    const now = performance.now()
    crashes = [...crashes.filter((at) => now - at < LATELY_MS), now]
    if (crashes.length >= MOST_CRASHES && !(await wantsAnotherTry(window, reason))) {
      return app.quit()
    }
    // Chromium is still reporting the crash, and must finish before the page is destroyed.
    setImmediate(() => window.isDestroyed() || replaceMainWindow(window))
  })
}

async function wantsAnotherTry(window: BrowserWindow, reason: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: `The window keeps stopping (${reason}).`,
    detail: `Your game is safe. Closing other programs may help. The log is in ${app.getPath('userData')}.`,
    buttons: ['Try Again', 'Quit'],
    cancelId: 1,
  })
  return response === 0
}
