import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { app, dialog } from 'electron'
import { version } from '../../package.json'
import { ChessApp } from '../core/chess-app'
import { errorMessage } from '../core/error-message'
import { registerAppScheme, serveRenderer } from './app-protocol'
import { setupCrashRecovery } from './crash-recovery'
import { createDesktopNetwork } from './desktop-network'
import { createDiskStorage } from './disk-storage'
import { setupDownloads } from './downloads'
import { claimInviteLinks, listenForInviteLinks } from './invite-links'
import { setupIpc } from './ipc'
import { setupLifecycle } from './lifecycle'
import { setupLockdown } from './lockdown'
import { createFileLog } from './log-file'
import { showMainWindow } from './main-window'
import { setupMenu } from './menu'
import { listenForOpenedFiles, serveOpenedFiles } from './opened-files'

function start(): void {
  const profile = app.getPath('userData')
  const log = createFileLog(join(profile, 'logs'))
  log.info({ version, electron: process.versions.electron }, 'started')
  process.on('uncaughtExceptionMonitor', (err) => log.error({ err }, 'uncaught exception'))

  setupLockdown()
  serveRenderer(join(import.meta.dirname, '../renderer'))
  setupDownloads()
  serveOpenedFiles()
  setupMenu()
  // The page loads in its own process while this one sets up the rules.
  showMainWindow()

  const chess = new ChessApp({
    version,
    storage: createDiskStorage(profile),
    network: createDesktopNetwork(join(import.meta.dirname, '../web'), log),
    log,
    now: () => new Date(),
    monotonicMs: () => performance.now(),
    after(ms, callback) {
      const timer = setTimeout(callback, ms)
      return () => clearTimeout(timer)
    },
    randomBytes,
  })
  setupIpc(chess)
  setupLifecycle(chess)
  setupCrashRecovery(log)
  claimInviteLinks()
}

function reportFailedStart(error: unknown): void {
  dialog.showErrorBox('Paratype Chess could not start', errorMessage(error))
  app.exit(1)
}

// Two processes on one profile would write over each other's moves.
if (app.requestSingleInstanceLock()) {
  registerAppScheme()
  listenForOpenedFiles()
  listenForInviteLinks()
  app.whenReady().then(start).catch(reportFailedStart)
} else {
  app.quit()
}
