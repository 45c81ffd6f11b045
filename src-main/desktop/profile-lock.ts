import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { app } from 'electron'

function canCreateFileIn(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}.tmp`)
  try {
    mkdirSync(folder, { recursive: true })
    writeFileSync(probe, '')
    rmSync(probe)
    return true
  } catch {
    return false
  }
}

/**
 * Two processes on one profile would write over each other's moves. The lock is a file, so it is also
 * refused where nothing can be written. The app then opens all the same, and its save warning says why.
 */
export function mayUseProfile(): boolean {
  // Left to itself, Electron meets a folder that it cannot make by using another, or by throwing.
  const asked = app.commandLine.getSwitchValue('user-data-dir')
  app.setPath('userData', asked ? resolve(asked) : join(app.getPath('appData'), app.getName()))
  return app.requestSingleInstanceLock() || !canCreateFileIn(app.getPath('userData'))
}
