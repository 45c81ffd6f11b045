import { join } from 'node:path'
import { app, dialog } from 'electron'
import { errorMessage } from '../core/error-message'
import { registerAppScheme, serveRenderer } from './app-protocol'
import { setupDownloads } from './downloads'
import { claimInviteLinks, listenForInviteLinks } from './invite-links'
import { setupIpc } from './ipc'
import { setupLockdown } from './lockdown'
import { showMainWindow } from './main-window'
import { setupMenu } from './menu'
import { listenForOpenedFiles, serveOpenedFiles } from './opened-files'

async function start(): Promise<void> {
  setupLockdown()
  serveRenderer(join(import.meta.dirname, '../renderer'))
  setupDownloads()
  serveOpenedFiles()
  setupMenu()
  showMainWindow()
  // The page starts in its own process while this one loads the rules.
  await setupIpc(import('./start-core').then(({ startCore }) => startCore()))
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
