// The entry of the core's thread. It cannot use Electron.
import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { parentPort, workerData } from 'node:worker_threads'
import { version } from '../../package.json'
import { ChessApp } from '../core/app/chess-app'
import { errorMessage } from '../core/platform/error-message'
import type { Call, CoreCalls, CoreSetup, FromCore } from './core-thread'
import { createDesktopNetwork } from './desktop-network'
import { createDiskStorage } from './disk-storage'
import { createFileLog } from './log-file'

const { profile }: CoreSetup = workerData
const log = createFileLog(join(profile, 'logs'))
log.info({ version, electron: process.versions.electron }, 'started')
// Ending the thread would end the game, which a stray error in a socket must not do.
process.on('uncaughtException', (err) => log.error({ err }, 'uncaught exception'))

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

const calls: CoreCalls = {
  currentView: () => chess.currentView(),
  send: (payload) => chess.send(payload),
  ask: (payload) => chess.ask(payload),
  flush: () => chess.flush(),
  sleep: () => chess.sleep(),
  wake: () => chess.wake(),
  close: () => chess.close(),
  logFailure: (details) => log.error({ details }, 'failure outside the core'),
}

const post = (message: FromCore): void => parentPort?.postMessage(message)

chess.onView((view) => post({ view }))
parentPort?.on('message', async ({ id, name, payload }: Call) => {
  try {
    post({ id, returned: await calls[name](payload) })
  } catch (error) {
    post({ id, failure: errorMessage(error) })
  }
})
