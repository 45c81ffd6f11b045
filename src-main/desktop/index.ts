import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { app, dialog } from 'electron'
import type { AppView } from '../core/api/view'
import { errorMessage } from '../core/platform/error-message'
import { mintGameId } from '../core/saves/game-id'
import { registerAppScheme, serveRenderer } from './app-protocol'
import { CoreThread } from './core-thread'
import { setupCrashRecovery } from './crash-recovery'
import { setupDownloads } from './downloads'
import { firstView, lastView } from './early-view'
import { claimInviteLinks, listenForInviteLinks } from './invite-links'
import { setupIpc } from './ipc'
import { setupLifecycle } from './lifecycle'
import { setupLockdown } from './lockdown'
import { showMainWindow } from './main-window'
import { setupMenu } from './menu'
import { listenForOpenedFiles, serveOpenedFiles } from './opened-files'
import { mayUseProfile } from './profile-lock'

function start(core: CoreThread, earlyView: AppView | null): void {
  setupLockdown()
  serveRenderer(join(import.meta.dirname, '../renderer'))
  setupDownloads()
  serveOpenedFiles()
  setupMenu()
  setupIpc(core, earlyView)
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
  const firstGameId = mintGameId({ now: () => new Date(), randomBytes })
  const core = new CoreThread({ profile: app.getPath('userData'), firstGameId }, reportFailure)
  const earlyView = lastView() ?? firstView(firstGameId)
  // With a view to draw, the page has the processor first, and then asks for the core.
  if (!earlyView) core.start()
  registerAppScheme()
  listenForOpenedFiles()
  listenForInviteLinks()
  app
    .whenReady()
    .then(() => start(core, earlyView))
    .catch(reportFailure)
} else {
  app.quit()
}
