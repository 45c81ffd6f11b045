import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { app, dialog } from 'electron'
import { ChessApp } from '../core/chess-app'
import { errorMessage } from '../core/error-message'
import { registerAppScheme, serveRenderer } from './app-protocol'
import { createDiskStorage } from './disk-storage'
import { setupDownloads } from './downloads'
import { setupIpc } from './ipc'
import { setupLifecycle } from './lifecycle'
import { setupLockdown } from './lockdown'
import { createFileLog } from './log-file'
import { showMainWindow } from './main-window'
import { setupMenu } from './menu'

function start(): void {
  const profile = app.getPath('userData')
  const log = createFileLog(join(profile, 'logs'))
  log.info({ version: app.getVersion(), electron: process.versions.electron }, 'started')
  process.on('uncaughtExceptionMonitor', (err) => log.error({ err }, 'uncaught exception'))

  setupLockdown()
  serveRenderer(join(import.meta.dirname, '../renderer'))
  setupDownloads()
  setupMenu()
  // The page loads in its own process while this one sets up the rules.
  showMainWindow()

  const storage = createDiskStorage(profile)
  const chess = new ChessApp({ storage, log, now: () => new Date(), randomBytes })
  setupIpc(chess)
  setupLifecycle(chess)
}

function reportFailedStart(error: unknown): void {
  dialog.showErrorBox('Paratype Chess could not start', errorMessage(error))
  app.exit(1)
}

// Two processes on one profile would write over each other's moves.
if (app.requestSingleInstanceLock()) {
  registerAppScheme()
  app.whenReady().then(start).catch(reportFailedStart)
} else {
  app.quit()
}
