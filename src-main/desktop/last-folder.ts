// Where the player last imported or exported. Electron's dialogs do not remember it.
import { readFileSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { app } from 'electron'
import { answer } from './ipc'
import { writeWholeUnsynced } from './whole-file'

const noteFile = (): string => join(app.getPath('userData'), 'last-folder.json')

const CANDIDATES: readonly (() => string)[] = [
  () => JSON.parse(readFileSync(noteFile(), 'utf8')).folder,
  () => app.getPath('downloads'),
]

/** Downloads, if there is none yet or it has gone. */
export function lastFolder(): string {
  for (const candidate of CANDIDATES) {
    try {
      const folder = candidate()
      if (statSync(folder).isDirectory()) return folder
    } catch {
      // Any folder may be on a drive that is not there. The next will do.
    }
  }
  return app.getPath('home')
}

export function rememberFolderOf(file: string): void {
  try {
    writeWholeUnsynced(noteFile(), JSON.stringify({ folder: dirname(file) }))
  } catch {
    // The player hears of a failing disk from the game's own saves.
  }
}

/** The preload reports each file that is chosen in a dialog of the page's. */
export function followChosenFiles(): void {
  answer('paratype:file-chosen', (file) => {
    if (typeof file === 'string' && isAbsolute(file)) rememberFolderOf(file)
  })
}
