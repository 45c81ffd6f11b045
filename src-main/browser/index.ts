import { version } from '../../package.json'
import type { Bridge } from '../core/bridge'
import { ChessApp } from '../core/chess-app'
import { KEY_PREFIX, pageStorage } from './local-storage'
import { pageNetwork } from './page-network'

const chess = new ChessApp({
  version,
  storage: pageStorage,
  network: pageNetwork,
  log: { info: console.debug, warn: console.warn, error: console.error },
  now: () => new Date(),
  monotonicMs: () => performance.now(),
  after(ms, callback) {
    const timer = window.setTimeout(callback, ms)
    return () => window.clearTimeout(timer)
  },
  randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
})

// Tabs share one storage, so each follows the others and none writes over them with a stale game.
window.addEventListener('storage', ({ key, newValue }) => {
  if (key?.startsWith(KEY_PREFIX) && newValue !== null) void chess.reload()
})

window.addEventListener('online', () => chess.reconnect())
// A phone freezes a page that is out of sight, retries included. A link that held is left alone.
document.addEventListener('visibilitychange', async () => {
  if (document.hidden) return
  const { room } = await chess.currentView()
  if (room?.status !== 'playing') chess.reconnect()
})

const bridge: Bridge = {
  currentView: () => chess.currentView(),
  send: (intent) => chess.send(intent),
  // As over IPC, the answer's type follows from the request's, which the core sees as unknown.
  ask: ((request) => chess.ask(request)) as Bridge['ask'],
  onView: (listener) => chess.onView(listener),
  // A page has no native menu, so no command ever comes.
  onCommand: () => undefined,
}

Object.assign(window, { paratype: bridge })
