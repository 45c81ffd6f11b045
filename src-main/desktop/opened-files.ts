import { statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app, dialog } from 'electron'
import type { OpenedFile } from '../core/api/bridge'
import { sendCommand } from './commands'
import { isInviteLink } from './invite-links'
import { answer } from './ipc'
import { lastFolder, rememberFolderOf } from './last-folder'
import { showMainWindow } from './main-window'

const EXTENSIONS = ['pgn', 'fen', 'json', 'ini']

// The page never names a path. It can read only the file that the player last opened.
let waiting: string | null = null
let taken: string | null = null

/** Call before `ready`: macOS announces the file that started the app earlier than that. */
export function listenForOpenedFiles(): void {
  waiting = gameFileIn(process.argv, process.cwd())
  app.on('second-instance', (_event, argv, folder) => offer(gameFileIn(argv, folder)))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    offer(path)
  })
}

export function serveOpenedFiles(): void {
  answer('paratype:take-opened-file', (): OpenedFile | null => {
    if (waiting === null) return null
    taken = waiting
    waiting = null
    return { name: basename(taken), size: sizeOf(taken) }
  })
  answer('paratype:read-opened-file', async (payload) => {
    const { readRange } = await import('./file-range')
    return readRange(taken, payload)
  })
}

/** For the native menu, whose click does not entitle the page to show a file dialog. */
export async function chooseFileToOpen(): Promise<void> {
  const { filePaths } = await dialog.showOpenDialog(showMainWindow(), {
    title: 'Import',
    defaultPath: lastFolder(),
    properties: ['openFile'],
    filters: [
      { name: 'Games and positions', extensions: EXTENSIONS },
      { name: 'All files', extensions: ['*'] },
    ],
  })
  const [path = null] = filePaths
  if (path !== null) rememberFolderOf(path)
  offer(path)
}

function offer(path: string | null): void {
  if (path === null) return
  waiting = path
  sendCommand('import-opened-file')
}

function gameFileIn(argv: readonly string[], folder: string): string | null {
  const isGameFile = (argument: string): boolean =>
    !argument.startsWith('-') &&
    !isInviteLink(argument) &&
    EXTENSIONS.some((ending) => argument.toLowerCase().endsWith(`.${ending}`))
  const path = argv.slice(1).findLast(isGameFile)
  return path === undefined ? null : resolve(folder, asPath(path))
}

/** A Linux file manager may name a file by its URL. */
function asPath(argument: string): string {
  try {
    return fileURLToPath(argument)
  } catch {
    return argument
  }
}

/** A file that is not there counts as one byte, so that reading it fails and the player is told. */
function sizeOf(path: string): number {
  try {
    return statSync(path).size
  } catch {
    return 1
  }
}
