import { startRelay } from '@paratype/relay/server'
import WebSocket from 'ws'
import { ChessApp } from '../../core/chess-app'
import type { AppView } from '../../core/view'
import { after, memoryStorage, testPlatform } from '../test-platform'

export function seeded(seed: number) {
  let state = (seed * 7919 + 13) % 2147483647
  const below = (n: number) => (state = (state * 48271) % 2147483647) % n
  return { below, pick: <T>(list: readonly T[]) => list[below(list.length)] }
}

/** A real relay on loopback, which can be stopped and started on the same port. */
export async function loopbackRelay(options = {}) {
  let relay = await startRelay({ host: '127.0.0.1', port: 0, ...options })
  const { port } = relay
  return {
    address: `ws://127.0.0.1:${port}`,
    stop: () => relay.close(),
    async restart() {
      await relay.close()
      relay = await startRelay({ host: '127.0.0.1', port, ...options })
    },
  }
}

/** Backoff runs faster here. Time limits keep their lengths, since a busy machine needs them. */
export const hurried = (ms: number) => (ms > 100 && ms < 2000 ? ms / 10 : ms)

/** A real app on real sockets, whose frames a test can delay, repeat, forge and cut off. */
export class Player {
  app: ChessApp
  view: AppView
  readonly sent = []
  readonly logged = []
  /** What to put on the wire for a frame that the app sends, or to hand the app for one that arrives. */
  outgoing = (frame) => [frame]
  incoming = (frame) => [frame]
  delayMs = () => 0
  offline = false
  private life = { alive: true, sockets: new Set<WebSocket>(), cutters: new Set<() => void>() }
  private readonly watchers = new Set<() => void>()

  constructor(
    readonly relay: string | null,
    private readonly options: { version?; storage?; timeScale?; network? } = {},
    readonly storage = options.storage ?? memoryStorage(),
  ) {
    this.start()
  }

  /** As after SIGKILL: nothing more is written or sent. */
  kill() {
    this.life.alive = false
    for (const socket of this.life.sockets) socket.terminate()
  }

  async restart() {
    this.kill()
    this.life = { alive: true, sockets: new Set(), cutters: new Set() }
    this.start()
    this.view = await this.app.currentView()
  }

  cutLink() {
    for (const cut of this.life.cutters) cut()
  }

  /** Puts a frame of the test's own on the open connection. */
  inject(frame) {
    for (const socket of this.life.sockets) {
      if (socket.readyState === WebSocket.OPEN)
        socket.send(JSON.stringify({ v: 1, seq: 0, ts: 0, ...frame }))
    }
  }

  async try(intent): Promise<string | null> {
    return (await this.app.send(intent)).refusal
  }

  async do(intent) {
    const refusal = await this.try(intent)
    if (refusal !== null) throw new Error(refusal)
  }

  until(holds: (view: AppView) => unknown, withinMs = 30_000): Promise<AppView> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        const { room, notices, lobby } = this.view
        const state = JSON.stringify({
          room,
          notices,
          lobby,
          moves: this.moves,
          log: this.logged.slice(-4),
        })
        reject(new Error(`Still waiting for ${holds}: ${state}`))
      }, withinMs)
      const look = () => {
        if (!this.view || !holds(this.view)) return
        clearTimeout(timer)
        this.watchers.delete(look)
        resolve(this.view)
      }
      this.watchers.add(look)
      look()
    })
  }

  get moves(): string {
    return this.view.game.plies.map(({ san }) => san).join(' ')
  }

  get notices(): string {
    return this.view.notices.map(({ text }) => text).join('\n')
  }

  private start() {
    const { life, storage, options } = this
    const base = testPlatform(storage)
    const record = (fields, message) => void this.logged.push({ message, ...fields })
    const scale = options.timeScale ?? hurried
    this.app = new ChessApp({
      ...base,
      version: options.version ?? base.version,
      log: {
        info: record,
        warn: record,
        error: (fields) => record(fields, `ERROR ${fields.err?.stack}`),
      },
      storage: {
        ...storage,
        write: (key, text) => (life.alive ? storage.write(key, text) : new Promise(() => {})),
      },
      after: (ms, callback) => after(scale(ms), () => life.alive && callback()),
      network: {
        ...base.network,
        presetRelay: this.relay,
        dial: (url, events) => this.dial(url, events, life),
        ...options.network,
      },
    })
    this.app.onView((view) => {
      if (!life.alive) return
      this.view = view
      for (const look of [...this.watchers]) look()
    })
  }

  private dial(url, events, life) {
    if (!life.alive || this.offline) {
      queueMicrotask(() => life.alive && events.close('ECONNREFUSED'))
      return { send() {}, close() {} }
    }
    const socket = new WebSocket(url)
    let isCut = false
    const cut = () => ((isCut = true), socket.terminate())
    // One queue each way, so a delay never reorders frames, just as on TCP.
    const queues = { out: Promise.resolve(), in: Promise.resolve() }
    const enqueue = (way, deliver) => {
      const delay = this.delayMs()
      const wait = () => delay > 0 && new Promise((resolve) => setTimeout(resolve, delay))
      queues[way] = queues[way].then(wait).then(() => void (life.alive && deliver()))
    }
    life.sockets.add(socket)
    life.cutters.add(cut)
    socket.on('error', () => {})
    socket.on('open', () => life.alive && events.open())
    socket.on('message', (data) => {
      for (const frame of this.incoming(JSON.parse(String(data)))) {
        enqueue('in', () => isCut || events.message(JSON.stringify(frame)))
      }
    })
    socket.on('close', () => {
      life.sockets.delete(socket)
      life.cutters.delete(cut)
      enqueue('in', () => events.close())
    })
    return {
      send: (text) => {
        for (const frame of this.outgoing(JSON.parse(text))) {
          this.sent.push(frame)
          enqueue(
            'out',
            () => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(frame)),
          )
        }
      },
      close: () => enqueue('out', () => socket.close()),
    }
  }
}

export async function openRoom(host: Player, intent = {}): Promise<string> {
  await host.do({ type: 'create-room', ...intent })
  return (await host.until(({ room }) => room?.status === 'waiting')).room.code
}

/** Resolves once both are connected and have the same game. */
export async function inStep(host: Player, guest: Player) {
  const agree = () =>
    [host, guest].every(({ view }) => view.room?.status === 'playing') &&
    host.view.room.hash === guest.view.room.hash &&
    JSON.stringify(host.view.room.offer) === JSON.stringify(guest.view.room.offer)
  const waits = [host.until(agree), guest.until(agree)]
  for (const wait of waits) wait.catch(() => {})
  await Promise.race(waits)
}

export async function seat(host: Player, guest: Player, intent = {}): Promise<string> {
  const code = await openRoom(host, intent)
  await guest.do({ type: 'join-room', code })
  await inStep(host, guest)
  return code
}

/** Each move is made by whoever's turn it is. */
export async function playInTurn(host: Player, guest: Player, moves: string) {
  for (const uci of moves.split(' ')) {
    await (host.view.game.legalMoves.length > 0 ? host : guest).do({ type: 'move', uci })
    await inStep(host, guest)
  }
}
