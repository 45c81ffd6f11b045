import { onTestFinished } from 'vitest'
import type { ClientOptions } from 'ws'
import { startRelay, type RelayOptions } from '../../server'
import { openSocket, pairUp, type Frame } from './plain-socket'

export const CODE = 'ABC234'

export const refusal = (code: string, retryable: boolean) => ({
  type: 'error',
  relay: true,
  code,
  retryable,
})

/** A relay on loopback that closes when the test ends. */
export async function startTestRelay(options: RelayOptions = {}) {
  const lines: Frame[] = []
  const write = (fields: object, message: string) => void lines.push({ ...fields, message })
  const logger = { debug: write, info: write, warn: write, error: write }
  const relay = await startRelay({ host: '127.0.0.1', port: 0, logger, ...options })
  onTestFinished(relay.close)
  const address = `ws://127.0.0.1:${relay.port}`
  const get = (path: string, init?: RequestInit) =>
    fetch(`http://127.0.0.1:${relay.port}${path}`, init)
  const open = (socketOptions?: ClientOptions) => openSocket(address, socketOptions)
  return {
    ...relay,
    address,
    lines,
    get,
    open,
    pair: (guestOptions?: ClientOptions) => pairUp(address, CODE, guestOptions),
    /** The answer to a first frame on a new connection. */
    ask: async (message: Frame, socketOptions?: ClientOptions) =>
      (await open(socketOptions)).ask(message),
    async metric(series: string): Promise<number> {
      const samples = (await (await get('/metrics')).text()).split('\n')
      return Number(samples.find((line) => line.startsWith(`${series} `))?.slice(series.length))
    },
  }
}
