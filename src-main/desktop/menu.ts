import { app, Menu, shell, type MenuItemConstructorOptions } from 'electron'
import type { Command } from '../core/api/bridge'
import { sendCommand } from './ipc'
import { chooseFileToOpen } from './opened-files'

type Entry = MenuItemConstructorOptions

const separator: Entry = { type: 'separator' }

export function setupMenu(): void {
  const isMac = process.platform === 'darwin'
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright:
      'MIT licence. The six usual pieces are by Cburnett and Rfc1394, adapted by shaack, and the compound pieces and the zebra are adapted from them by the Paratype Chess authors, all under CC BY-SA 3.0. The other pieces are our own.',
  })
  const template: Entry[] = [
    {
      label: '&Game',
      submenu: [
        commandEntry('new-game', '&New Game', 'CmdOrCtrl+N'),
        commandEntry('show-rules', '&Choose Rules…', 'CmdOrCtrl+Shift+N'),
        commandEntry('show-setup', 'Set &Up a Position…'),
        commandEntry('show-lobby', 'Play a &Friend…', 'CmdOrCtrl+L'),
        separator,
        commandEntry('show-saves', '&Saved Games…', 'CmdOrCtrl+O'),
        commandEntry('save', 'Save &As…', 'CmdOrCtrl+S'),
        {
          id: 'import',
          label: '&Import…',
          accelerator: 'CmdOrCtrl+I',
          click: () => void chooseFileToOpen(),
        },
        commandEntry('export', '&Export…', 'CmdOrCtrl+E'),
        separator,
        commandEntry('name-players', 'P&layer Names…'),
        commandEntry('type-move', '&Type a Move'),
        commandEntry('pause-clock', '&Pause or Resume the Clock', 'CmdOrCtrl+P'),
        commandEntry('offer-draw', 'Offer a &Draw…'),
        commandEntry('resign', '&Resign…'),
        separator,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        commandEntry('undo', '&Undo Move', 'CmdOrCtrl+Z'),
        commandEntry('redo', '&Redo Move', 'CmdOrCtrl+Shift+Z'),
        separator,
        commandEntry('copy-pgn', 'Copy &Game as PGN', 'CmdOrCtrl+Shift+C'),
        commandEntry('copy-fen', 'Copy Position as &FEN', 'CmdOrCtrl+Shift+F'),
        separator,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [
        commandEntry('flip-board', '&Flip Board', 'CmdOrCtrl+F'),
        commandEntry('toggle-inspector', 'Rule &Inspector', 'CmdOrCtrl+J'),
        separator,
        commandEntry('toggle-sound', '&Mute or Unmute'),
        commandEntry('show-settings', '&Settings…', 'CmdOrCtrl+,'),
        separator,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
        { role: 'toggleDevTools', visible: !app.isPackaged },
      ],
    },
    { role: 'windowMenu' },
    {
      role: 'help',
      submenu: [
        commandEntry('show-shortcuts', '&Keyboard Shortcuts', 'CmdOrCtrl+/'),
        commandEntry('dispute-ruling', 'Report a &Wrong Ruling…'),
        {
          label: 'Show &Saves and Logs',
          click: () => void shell.openPath(app.getPath('userData')),
        },
        separator,
        commandEntry('show-about', '&About and Licences'),
      ],
    },
  ]
  if (isMac) template.unshift({ role: 'appMenu' })
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}

function commandEntry(command: Command, label: string, accelerator?: string): Entry {
  return {
    id: command,
    label,
    click: () => sendCommand(command),
    ...(accelerator && { accelerator }),
  }
}
