import { app, BrowserWindow, clipboard, ipcMain } from 'electron'
import type { Channel, Command } from '../core/bridge'
import type { ChessApp } from '../core/chess-app'
import { pageUrl } from './app-protocol'
import { showMainWindow } from './main-window'

/** What the page asks while the core is still loading waits for it, in order. */
export async function setupIpc(loading: Promise<ChessApp>): Promise<void> {
  answer('paratype:current-view', async () => (await loading).currentView())
  answer('paratype:intent', async (payload) => (await loading).send(payload))
  answer('paratype:request', async (payload) => (await loading).ask(payload))
  answer('paratype:copy-text', (text) => {
    if (typeof text !== 'string') throw new Error('Only text can be copied.')
    return clipboard.writeText(text)
  })
  const chess = await loading
  chess.onView((view) => broadcast('paratype:view', view))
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
