import { app, Menu, shell } from 'electron'
import { sendCommand } from './commands'
import { onWindowPresence } from './main-window'
import { menuTemplate, type MenuActions } from './menu-template'
import { chooseFileToOpen } from './opened-files'

const ACTIONS: MenuActions = {
  run: sendCommand,
  importFile: () => void chooseFileToOpen(),
  showProfile: () => void shell.openPath(app.getPath('userData')),
}

export function setupMenu(platform: NodeJS.Platform): void {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright:
      'MIT licence. The six usual pieces are by Cburnett and Rfc1394, adapted by shaack, and the compound pieces and the zebra are adapted from them by the Paratype Chess authors, all under CC BY-SA 3.0. The other pieces are our own.',
  })
  const show = (hasWindow: boolean): void =>
    Menu.setApplicationMenu(
      Menu.buildFromTemplate(
        menuTemplate({ platform, isPackaged: app.isPackaged, hasWindow }, ACTIONS),
      ),
    )
  show(true)
  // Elsewhere the menu is a part of the window.
  if (platform === 'darwin') onWindowPresence(show)
}
