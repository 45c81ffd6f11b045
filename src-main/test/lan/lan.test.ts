import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { tmpdir, type NetworkInterfaceInfo } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { WebSocketServer, type WebSocket } from 'ws'
import { dialWebSocket } from '../../desktop/lan/dial-web-socket'
import { discoverHosts } from '../../desktop/lan/discover-hosts'
import { hostOnLan } from '../../desktop/lan/host-on-lan'
import { lanAddresses } from '../../desktop/lan/lan-addresses'

const log = { info: vi.fn(), warn: vi.fn(), error: vi.fn() }
const webRoot = mkdtempSync(join(tmpdir(), 'paratype-page-'))
writeFileSync(join(webRoot, 'index.html'), '<title>Paratype</title>')
afterAll(() => rmSync(webRoot, { recursive: true }))

beforeEach(() => {
  vi.stubEnv('PARATYPE_DISCOVERY', 'off')
  vi.stubEnv('PARATYPE_LISTEN_HOST', '127.0.0.1')
})

async function host(preferredPort = 0) {
  const hosting = await hostOnLan({ preferredPort, webRoot, log })
  onTestFinished(hosting.stop)
  return hosting
}

function dial(url: string) {
  const events = { open: vi.fn(), message: vi.fn(), close: vi.fn() }
  const socket = dialWebSocket(url, events)
  onTestFinished(socket.close)
  const called = (name: keyof typeof events) =>
    vi.waitUntil(() => events[name].mock.lastCall, 20_000)
  return { ...socket, events, called }
}

async function serve(onConnection: (socket: WebSocket) => void) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', onConnection)
  onTestFinished(() => server.close())
  await once(server, 'listening')
  return `ws://127.0.0.1:${(server.address() as AddressInfo).port}`
}

describe('hosting', () => {
  it('serves the page and the relay on the address that it was told to bind', async () => {
    const { address, port, pageUrls } = await host()
    expect(pageUrls).toEqual([`http://127.0.0.1:${port}`])
    expect(await (await fetch(pageUrls[0]!)).text()).toContain('Paratype')
    const socket = dial(address)
    await socket.called('open')
    socket.send(JSON.stringify({ v: 1, seq: 0, ts: 0, type: 'relay.ping' }))
    expect(await socket.called('message')).toEqual([expect.stringContaining('relay.pong')])
  })

  it('takes another port while the preferred one is in use, and that one once it is free', async () => {
    const first = await host()
    expect((await host(first.port)).port).not.toBe(first.port)
    await first.stop()
    expect((await host(first.port)).port).toBe(first.port)
  })

  it('finds nobody with discovery off', async () => {
    await host()
    expect(await discoverHosts(log)).toEqual([])
  })

  it('ranks the home network above virtual adapters and self-assigned addresses', () => {
    const at = (address: string, internal = false) => [
      { address, family: 'IPv4', internal } as NetworkInterfaceInfo,
    ]
    const adapters = {
      lo: at('127.0.0.1', true),
      eth1: at('169.254.3.4'),
      'vEthernet (WSL)': at('192.168.80.1'),
      utun3: at('100.64.0.2'),
      eth0: at('10.0.0.5'),
      wlan0: at('192.168.1.7'),
    }
    expect(lanAddresses(adapters)).toEqual([
      '192.168.1.7',
      '10.0.0.5',
      '192.168.80.1',
      '100.64.0.2',
      '169.254.3.4',
    ])
  })
})

describe('dialling', () => {
  it.each(['', 'ws://', 'ws+unix:/nowhere', 'ws://127.0.0.1/#fragment'])(
    'reports the bad address "%s" after returning',
    async (url) => {
      const socket = dial(url)
      socket.send('dropped')
      expect(socket.events.close).not.toHaveBeenCalled()
      expect(await socket.called('close')).toEqual(['ERR_INVALID_URL'])
    },
  )

  it('reports a host that has stopped, once', async () => {
    const { address, stop } = await host()
    await stop()
    const socket = dial(address)
    await socket.called('close')
    socket.close()
    socket.send('dropped')
    expect(socket.events.close.mock.calls).toEqual([['ECONNREFUSED']])
  })

  it('gives no cause when it is closed while still connecting', async () => {
    const socket = dial((await host()).address)
    socket.send('dropped')
    socket.close()
    expect(await socket.called('close')).toEqual([undefined])
    expect(socket.events.open).not.toHaveBeenCalled()
  })

  it('hangs up on a frame over 64 KB', async () => {
    const socket = dial(await serve((peer) => peer.send('x'.repeat(65 * 1024))))
    expect(await socket.called('close')).toEqual(['WS_ERR_UNSUPPORTED_MESSAGE_LENGTH'])
    expect(socket.events.message).not.toHaveBeenCalled()
  })
})
