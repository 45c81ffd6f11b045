import { app, BrowserWindow, clipboard, ipcMain } from 'electron'
import type { Channel, Command } from '../core/api/bridge'
import { pageUrl } from './app-protocol'
import type { CoreThread } from './core-thread'
import { showMainWindow } from './main-window'

export function setupIpc(core: CoreThread): void {
  answer('paratype:current-view', () => core.call('currentView'))
  answer('paratype:intent', (payload) => core.call('send', payload))
  answer('paratype:request', (payload) => core.call('ask', payload))
  answer('paratype:copy-text', (text) => {
    if (typeof text !== 'string') throw new Error('Only text can be copied.')
    return clipboard.writeText(text)
  })
  core.onView = (view): void => broadcast('paratype:view', view)
}

export function sendCommand(command: Command): void {
  broadcast('paratype:command', command)
}

/** For what the system hands the app. A page that is not up yet asks for it when it is. */
export function summonPage(command: Command): void {
  if (!app.isReady()) return
  sendCommand(command)
  showMainWindow()
}

export function answer(channel: Channel, respond: (payload: unknown) => unknown): void {
  ipcMain.handle(channel, ({ sender, senderFrame }, payload: unknown) => {
    if (senderFrame !== sender.mainFrame || senderFrame.url !== pageUrl()) {
      throw new Error(`Only the app's own page may use ${channel}.`)
    }
    return respond(payload)
  })
}

function broadcast(channel: Channel, payload: unknown): void {
  for (const { webContents } of BrowserWindow.getAllWindows()) {
    if (!webContents.isDestroyed()) webContents.send(channel, payload)
  }
}
