// The relay on real sockets, and the same relay in simulated time, where an hour takes a moment.
import { EventEmitter } from 'node:events'
import { startRelay } from '@paratype/relay/server'
import { onTestFinished, vi } from 'vitest'
import WebSocket from 'ws'
import { DEFAULT_LIMITS } from '../../../relay/server/limits'
import { SILENT_LOG } from '../../../relay/server/log'
import { Metrics } from '../../../relay/server/metrics'
import { Switchboard } from '../../../relay/server/switchboard'

const simulated = new Map<string, Switchboard>()
/** The benchmarks run outside Vitest, and cannot ask it. */
export let isSimulated = false

export function simulateTime() {
  isSimulated = true
  vi.useFakeTimers({
    now: new Date('2026-06-01T12:00:00Z'),
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
  })
  onTestFinished(() => {
    isSimulated = false
    simulated.clear()
    vi.useRealTimers()
  })
}

/** Lets time go by, simulated or real, until `ms` are up or `isOver` says so. */
export async function pass(ms: number, isOver = () => false) {
  let isUp = false
  const timer = setTimeout(() => (isUp = true), ms)
  for (;;) {
    await new Promise((resolve) => (isSimulated ? setImmediate(resolve) : setTimeout(resolve, 2)))
    if (isUp || isOver()) return clearTimeout(timer)
    if (isSimulated) vi.advanceTimersToNextTimer()
  }
}

/** On loopback, or in memory if time is simulated. It comes back at the same address. */
export async function testRelay() {
  let port = 0
  let stop = async () => {}
  const start = async () => {
    if (!isSimulated) return void ({ port, close: stop } = await startOnLoopback(port))
    port ||= simulated.size + 2000
    const switchboard = new Switchboard(DEFAULT_LIMITS, SILENT_LOG, new Metrics())
    simulated.set(String(port), switchboard)
    stop = async () => void (simulated.set(String(port), null), switchboard.close())
  }
  await start()
  return {
    address: `ws://127.0.0.1:${port}`,
    start,
    stop: () => stop(),
    restart: () => stop().then(start),
  }
}

const startOnLoopback = (port: number) => startRelay({ host: '127.0.0.1', port })

/** `answersPings` is asked in simulated time only. */
export function connect(url: string, answersPings: () => boolean) {
  if (!isSimulated) return new WebSocket(url)
  const [near, far] = [new EventEmitter(), new EventEmitter()]
  const end = () => {
    if (client.readyState === WebSocket.CLOSED) return
    client.readyState = WebSocket.CLOSED
    queueMicrotask(() => (far.emit('close'), near.emit('close')))
  }
  const sendingTo = (other: EventEmitter) => ({
    send: (text) => queueMicrotask(() => other.emit('message', Buffer.from(text), false)),
    close: end,
    terminate: end,
  })
  const client = Object.assign(near, sendingTo(far), { readyState: WebSocket.CONNECTING as number })
  const ping = () => answersPings() && queueMicrotask(() => far.emit('pong'))
  queueMicrotask(() => {
    const { port, searchParams } = new URL(url)
    const switchboard = simulated.get(port)
    if (!switchboard || client.readyState === WebSocket.CLOSED) return end()
    client.readyState = WebSocket.OPEN
    const caller = { address: '127.0.0.1', code: searchParams.get('room'), isOriginAllowed: true }
    near.emit('open')
    switchboard.admit(Object.assign(far, sendingTo(near), { ping, bufferedAmount: 0 }), caller)
  })
  return client
}
