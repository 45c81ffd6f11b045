import { version } from '../../package.json'
import type { Bridge } from '../core/api/bridge'
import { ChessApp } from '../core/app/chess-app'
import { pageNetwork } from './page-network'
import { createPageStorage } from './page-storage'
import { PageTabs } from './page-tabs'
import { after } from './page-timers'
import { TabChannel } from './tab-channel'
import { closingClock, noteClosingClock, withOwnBookmark } from './tab-memory'

// Before the channel's own listener, which tells other tabs that the game is free.
window.addEventListener('pagehide', () => noteClosingClock(chess.readClock()))

const tabs = new PageTabs(
  new TabChannel({
    onChange: () => void chess.refresh(),
    onErrand: (errand) => chess.serve(errand),
  }),
)

const storage = createPageStorage(tabs, ({ message }) =>
  chess.warn(
    `Your earlier games are safe, but cannot be shown while ${message}. They will be moved over once it has room.`,
  ),
)

const chess: ChessApp = new ChessApp({
  version,
  storage: withOwnBookmark(storage),
  tabs,
  closingClock,
  network: pageNetwork,
  log: { info: console.debug, warn: console.warn, error: console.error },
  now: () => new Date(),
  monotonicMs: () => performance.now(),
  after,
  randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
})

// Otherwise a browser that is short of space may clear the games. A page on a LAN cannot ask.
void navigator.storage?.persist?.()

let hasUnsavedMoves = false
chess.onView(({ saveFailure, game }) => (hasUnsavedMoves = saveFailure !== null && game.canUndo))
window.addEventListener('beforeunload', (event) => hasUnsavedMoves && event.preventDefault())

document.addEventListener('freeze', () => void chess.sleep())
document.addEventListener('resume', () => void chess.wake())
window.addEventListener('online', () => chess.reconnect())
// A phone freezes a page that is out of sight, retries included. A link that held is left alone.
document.addEventListener('visibilitychange', async () => {
  // A phone may close a hidden page with no further word, so its clock is stored now.
  if (document.hidden) return void chess.flush()
  const { room } = await chess.refresh()
  if (room?.status !== 'playing') chess.reconnect()
})

const bridge: Bridge = {
  currentView: () => chess.currentView(),
  send: (intent) => chess.send(intent),
  // As over IPC, the answer's type follows from the request's, which the core sees as unknown.
  ask: ((errand) => chess.ask(errand)) as Bridge['ask'],
  onView: (listener) => chess.onView(listener),
  // A page has no native menu, so no command ever comes.
  onCommand: () => undefined,
}

Object.assign(window, { paratype: bridge })
