import { join } from 'node:path'
import { BrowserWindow, nativeTheme, screen } from 'electron'
import { pageUrl } from './app-protocol'

/** Opens the window, or brings it forward if it is open. */
export function showMainWindow(): void {
  const [existing] = BrowserWindow.getAllWindows()
  if (existing) {
    if (existing.isMinimized()) existing.restore()
    existing.focus()
    return
  }
  const { workAreaSize } = screen.getPrimaryDisplay()
  const window = new BrowserWindow({
    width: Math.min(1180, workAreaSize.width),
    height: Math.min(820, workAreaSize.height),
    minWidth: 320,
    minHeight: 400,
    // The page's own background, so that the window does not flash before it loads.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#161512' : '#edebe9',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  void window.loadURL(pageUrl())
}
