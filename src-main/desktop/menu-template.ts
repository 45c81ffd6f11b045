import type { MenuItemConstructorOptions } from 'electron'
import type { Command } from '../core/api/bridge'

type Entry = MenuItemConstructorOptions

export interface MenuSetting {
  readonly platform: NodeJS.Platform
  readonly isPackaged: boolean
  /** On a Mac the menu outlives the window. */
  readonly hasWindow: boolean
}

export interface MenuActions {
  readonly run: (command: Command) => void
  readonly importFile: () => void
  readonly showProfile: () => void
}

const separator: Entry = { type: 'separator' }

export function menuTemplate(
  { platform, isPackaged, hasWindow }: MenuSetting,
  { run, importFile, showProfile }: MenuActions,
): Entry[] {
  const isMac = platform === 'darwin'
  const command = (id: Command, label: string, accelerator?: string): Entry => ({
    id,
    label,
    click: () => run(id),
    ...(accelerator && { accelerator }),
  })
  const settings = command('show-settings', '&Settings…', 'CmdOrCtrl+,')

  const application: Entry[] = [
    { role: 'about' },
    separator,
    settings,
    separator,
    { role: 'services' },
    separator,
    { role: 'hide' },
    { role: 'hideOthers' },
    { role: 'unhide' },
    separator,
    { role: 'quit' },
  ]
  const game: Entry[] = [
    command('new-game', '&New Game', 'CmdOrCtrl+N'),
    command('show-rules', '&Choose Rules…', 'CmdOrCtrl+Shift+N'),
    command('show-setup', 'Set &Up a Position…'),
    command('show-lobby', 'Play a &Friend…', 'CmdOrCtrl+L'),
    separator,
    command('show-saves', '&Saved Games…', 'CmdOrCtrl+O'),
    command('save', 'Save &As…', 'CmdOrCtrl+S'),
    { id: 'import', label: '&Import…', accelerator: 'CmdOrCtrl+I', click: importFile },
    command('export', '&Export…', 'CmdOrCtrl+E'),
    separator,
    command('name-players', 'P&layer Names…'),
    command('type-move', '&Type a Move'),
    command('pause-clock', '&Pause or Resume the Clock', 'CmdOrCtrl+P'),
    command('offer-draw', 'Offer a &Draw…'),
    command('resign', '&Resign…'),
    separator,
    { role: isMac ? 'close' : 'quit' },
  ]
  const edit: Entry[] = [
    // These have the keys, because a Mac's text fields get undo from nothing else. The page sees
    // a key first, and takes it for the game unless a field has the focus.
    { role: 'undo' },
    { role: 'redo' },
    separator,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
    separator,
    command('undo', '&Undo Move'),
    command('redo', '&Redo Move'),
    separator,
    command('copy-pgn', 'Copy &Game as PGN', 'CmdOrCtrl+Shift+C'),
    command('copy-fen', 'Copy Position as &FEN', 'CmdOrCtrl+Shift+F'),
  ]
  const ofWindow: Entry[] = [
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    // The role's own key is the plus sign, which on most keyboards needs Shift.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    { role: 'zoomOut' },
    { role: 'togglefullscreen' },
    // Left out, since a hidden item would keep its key.
    ...(isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
  ]
  const view: Entry[] = [
    command('flip-board', '&Flip Board', 'CmdOrCtrl+F'),
    command('toggle-inspector', 'Rule &Inspector', 'CmdOrCtrl+J'),
    separator,
    command('toggle-sound', '&Mute or Unmute'),
    ...(isMac ? [] : [settings]),
    separator,
    ...ofWindow.map((entry) => ({ ...entry, enabled: hasWindow })),
  ]
  const help: Entry[] = [
    command('show-shortcuts', '&Keyboard Shortcuts', 'CmdOrCtrl+/'),
    command('dispute-ruling', 'Report a &Wrong Ruling…'),
    { label: 'Show &Saves and Logs', click: showProfile },
    separator,
    command('show-about', '&About and Licences'),
  ]

  return [
    ...(isMac ? [{ role: 'appMenu', submenu: application } as const] : []),
    { label: '&Game', submenu: game },
    { label: '&Edit', submenu: edit },
    { label: '&View', submenu: view },
    // Electron's own has a Zoom, which works only on a Mac.
    isMac
      ? { role: 'windowMenu' }
      : { label: '&Window', submenu: [{ role: 'minimize' }, { role: 'close' }] },
    { role: 'help', label: '&Help', submenu: help },
  ]
}
