import { BrowserWindow, clipboard, ipcMain, type WebContents } from 'electron'
import type { Channel } from '../core/api/bridge'
import { pageUrl } from './app-protocol'
import type { CoreThread } from './core-thread'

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

export function answer(
  channel: Channel,
  respond: (payload: unknown, page: WebContents) => unknown,
): void {
  ipcMain.handle(channel, ({ sender, senderFrame }, payload: unknown) => {
    if (senderFrame !== sender.mainFrame || senderFrame.url !== pageUrl()) {
      throw new Error(`Only the app's own page may use ${channel}.`)
    }
    return respond(payload, sender)
  })
}

function broadcast(channel: Channel, payload: unknown): void {
  for (const { webContents } of BrowserWindow.getAllWindows()) {
    if (!webContents.isDestroyed()) webContents.send(channel, payload)
  }
}
