import { join } from 'node:path'
import { app, dialog } from 'electron'
import { errorMessage } from '../core/platform/error-message'
import { registerAppScheme, serveRenderer } from './app-protocol'
import { CoreThread } from './core-thread'
import { setupCrashRecovery } from './crash-recovery'
import { setupDownloads } from './downloads'
import { claimInviteLinks, listenForInviteLinks } from './invite-links'
import { setupIpc } from './ipc'
import { setupLifecycle } from './lifecycle'
import { setupLockdown } from './lockdown'
import { showMainWindow } from './main-window'
import { setupMenu } from './menu'
import { listenForOpenedFiles, serveOpenedFiles } from './opened-files'
import { mayUseProfile } from './profile-lock'

function start(core: CoreThread): void {
  setupLockdown()
  serveRenderer(join(import.meta.dirname, '../renderer'))
  setupDownloads()
  serveOpenedFiles()
  setupMenu()
  setupIpc(core)
  showMainWindow()
  setupLifecycle(core)
  setupCrashRecovery(core)
  claimInviteLinks()
}

function reportFailure(error: unknown): void {
  dialog.showErrorBox('Paratype Chess has to close', errorMessage(error))
  app.exit(1)
}

if (mayUseProfile()) {
  // First, so that the rules load while Chromium starts.
  const core = new CoreThread({ profile: app.getPath('userData') }, reportFailure)
  registerAppScheme()
  listenForOpenedFiles()
  listenForInviteLinks()
  app
    .whenReady()
    .then(() => start(core))
    .catch(reportFailure)
} else {
  app.quit()
}
