import { app, type WebContents } from 'electron'
import type { Channel, Command } from '../core/api/bridge'
import { answer } from './ipc'
import { showMainWindow } from './main-window'

const listening = new WeakSet<WebContents>()
/** What a page that is still loading has missed. */
const missed = new WeakMap<WebContents, Command[]>()

export function serveCommands(): void {
  answer('paratype:listen-for-commands', (_payload, page) => {
    listening.add(page)
    return missed.get(page)?.splice(0) ?? []
  })
}

/** Brings the window forward first. On a Mac the menu can be used with none open. */
export function sendCommand(command: Command): void {
  // Until then there can be no window, and the first page asks by itself for a file or a link.
  if (!app.isReady()) return
  const { webContents: page } = showMainWindow()
  if (listening.has(page)) page.send('paratype:command' satisfies Channel, command)
  else missed.set(page, [...(missed.get(page) ?? []), command])
}
