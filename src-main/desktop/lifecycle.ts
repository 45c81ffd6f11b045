import { app, powerMonitor } from 'electron'
import type { ChessApp } from '../core/chess-app'
import { showMainWindow } from './main-window'

export function setupLifecycle(chess: ChessApp): void {
  app.on('second-instance', showMainWindow)
  app.on('activate', showMainWindow)
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit()
  })
  powerMonitor.on('suspend', () => void chess.flush())
  powerMonitor.on('resume', () => chess.reconnect())
  // A write may be under way, and one that failed earlier gets a last try.
  app.once('will-quit', (event) => {
    event.preventDefault()
    void chess.close().finally(() => app.exit())
  })
}
