import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, screen } from 'electron'
import { pageUrl } from './app-protocol'
import { readPlacement, SMALLEST, writePlacement } from './window-placement'

/** A drag reports every step, and only where it ends is worth a write. */
const SETTLE_MS = 500

const placementFile = (): string => join(app.getPath('userData'), 'window.json')

/** Opens the window, or brings it forward if it is open. */
export function showMainWindow(): BrowserWindow {
  const [existing] = BrowserWindow.getAllWindows()
  if (!existing) return openMainWindow()
  if (existing.isMinimized()) existing.restore()
  // On a Mac this also brings back an app that is hidden.
  existing.show()
  return existing
}

/** Tells when the last window has closed, and when there is one again. Call before the first opens. */
export function onWindowPresence(listener: (hasWindow: boolean) => void): void {
  let open = 0
  app.on('browser-window-created', (_event, window) => {
    if (++open === 1) listener(true)
    window.once('closed', () => {
      if (--open === 0) listener(false)
    })
  })
}

export function replaceMainWindow(old: BrowserWindow): void {
  savePlacement(old)
  // In this order, because the app quits when its last window goes.
  openMainWindow()
  old.destroy()
}

function openMainWindow(): BrowserWindow {
  const { maximized, ...bounds } = readPlacement(placementFile(), [
    screen.getPrimaryDisplay().workArea,
    ...screen.getAllDisplays().map(({ workArea }) => workArea),
  ])
  const window = new BrowserWindow({
    ...bounds,
    // Elsewhere the icon is part of the program. A Linux archive has no desktop entry to name one.
    ...(app.isPackaged &&
      process.platform === 'linux' && { icon: join(process.resourcesPath, 'window-icon.png') }),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    // The page's own background, so that the window does not flash before it loads.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#161512' : '#edebe9',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  })
  if (maximized) window.maximize()
  rememberPlacement(window)
  void window.loadURL(pageUrl())
  return window
}

function rememberPlacement(window: BrowserWindow): void {
  let settling: NodeJS.Timeout | undefined
  const saveSoon = (): void => {
    clearTimeout(settling)
    settling = setTimeout(() => savePlacement(window), SETTLE_MS)
  }
  window.on('move', saveSoon)
  window.on('resize', saveSoon)
  window.on('close', () => savePlacement(window))
}

function savePlacement(window: BrowserWindow): void {
  if (window.isDestroyed()) return
  writePlacement(placementFile(), { ...window.getNormalBounds(), maximized: window.isMaximized() })
}
