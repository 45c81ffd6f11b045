import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { app } from 'electron'
import { version } from '../../package.json'
import { ChessApp } from '../core/chess-app'
import { setupCrashRecovery } from './crash-recovery'
import { createDesktopNetwork } from './desktop-network'
import { createDiskStorage } from './disk-storage'
import { setupLifecycle } from './lifecycle'
import { createFileLog } from './log-file'

/** Everything that the window does not need in order to open. */
export function startCore(): ChessApp {
  const profile = app.getPath('userData')
  const log = createFileLog(join(profile, 'logs'))
  log.info({ version, electron: process.versions.electron }, 'started')
  process.on('uncaughtExceptionMonitor', (err) => log.error({ err }, 'uncaught exception'))

  const chess = new ChessApp({
    version,
    storage: createDiskStorage(profile),
    network: createDesktopNetwork(join(import.meta.dirname, '../web'), log),
    log,
    now: () => new Date(),
    monotonicMs: () => performance.now(),
    after(ms, callback) {
      const timer = setTimeout(callback, ms)
      return () => clearTimeout(timer)
    },
    randomBytes,
  })
  setupLifecycle(chess)
  setupCrashRecovery(log)
  return chess
}
