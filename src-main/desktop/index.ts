import { join } from 'node:path'
import { app, dialog } from 'electron'
import { errorMessage } from '../core/platform/error-message'
import { APP_ID } from './app-id'
import { registerAppScheme, serveRenderer } from './app-protocol'
import { serveCommands } from './commands'
import { setupContextMenu } from './context-menu'
import { CoreThread } from './core-thread'
import { setupCrashRecovery } from './crash-recovery'
import { setupDownloads } from './downloads'
import { claimInviteLinks, listenForInviteLinks } from './invite-links'
import { setupIpc } from './ipc'
import { followChosenFiles } from './last-folder'
import { setupLifecycle } from './lifecycle'
import { setupLockdown } from './lockdown'
import { showMainWindow } from './main-window'
import { setupMenu } from './menu'
import { listenForOpenedFiles, serveOpenedFiles } from './opened-files'
import { mayUseProfile } from './profile-lock'

function start(core: CoreThread, platform: NodeJS.Platform): void {
  setupLockdown()
  serveRenderer(join(import.meta.dirname, '../renderer'))
  setupDownloads()
  serveOpenedFiles()
  followChosenFiles()
  serveCommands()
  setupMenu(platform)
  setupContextMenu()
  setupIpc(core)
  setupLifecycle(core, platform)
  // The taskbar would otherwise show the window apart from the shortcut that a player has pinned.
  if (platform === 'win32' && app.isPackaged) app.setAppUserModelId(APP_ID)
  showMainWindow()
  setupCrashRecovery(core)
  claimInviteLinks(platform)
}

function reportFailure(error: unknown): void {
  dialog.showErrorBox('Paratype Chess has to close', errorMessage(error))
  app.exit(1)
}

if (mayUseProfile()) {
  const core = new CoreThread({ profile: app.getPath('userData') }, reportFailure)
  // First, so that the rules load while Chromium starts.
  core.start()
  // The page uses no network, but on Windows Chromium would search it for a proxy.
  app.commandLine.appendSwitch('no-proxy-server')
  registerAppScheme()
  listenForOpenedFiles()
  listenForInviteLinks()
  app
    .whenReady()
    .then(() => start(core, process.platform))
    .catch(reportFailure)
} else {
  app.quit()
}
