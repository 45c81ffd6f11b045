import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { get, type IncomingMessage } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { version } from '../package.json'
import { CODE, startTestRelay } from './support/test-relay'

const folder = mkdtempSync(join(tmpdir(), 'paratype-web-'))
const webRoot = join(folder, 'web')
mkdirSync(join(webRoot, 'assets'), { recursive: true })
for (const file of ['private', 'web/.private', 'web/index.html', 'web/assets/app.js']) {
  writeFileSync(join(folder, file), file)
}
afterAll(() => rmSync(folder, { recursive: true }))

it('reports its health and version', async () => {
  const relay = await startTestRelay()
  expect(await (await relay.get('/healthz')).json()).toEqual({ ok: true, version })
  expect((await relay.get('/')).status).toBe(404)
  expect((await relay.get('/healthz', { method: 'POST' })).status).toBe(405)
})

it('counts rooms, messages, refusals and forwarding', async () => {
  const relay = await startTestRelay()
  const { host, guest } = await relay.pair()
  host.send({ type: 'game.delta' })
  await guest.next()
  await relay.ask({ type: 'room.join', code: CODE })
  const expected = {
    rooms_active: 1,
    connections_active: 2,
    messages_received_total: 4,
    'refusals_total{reason="room-full"}': 1,
    'refusals_total{reason="RATE_LIMIT"}': 0,
    forward_duration_seconds_count: 1,
  }
  for (const [series, value] of Object.entries(expected))
    expect(await relay.metric(series), series).toBe(value)
})

it('serves the page under a policy that lets it open sockets', async () => {
  const relay = await startTestRelay({ webRoot })
  const page = await relay.get(`/?room=${CODE}`)
  expect(await page.text()).toBe('web/index.html')
  expect(page.headers.get('content-security-policy')).toMatch(
    /default-src 'none'.*connect-src 'self' ws: wss:/,
  )
  expect((await relay.get('/assets/app.js')).headers.get('content-type')).toContain('javascript')
})

it.each([
  '/../private',
  '/%2e%2e/private',
  '/..%2fprivate',
  '/.private',
  '/assets/',
  '/%00',
  '/%',
  '//[#',
  '*',
])('serves nothing for %s', async (path) => {
  const relay = await startTestRelay({ webRoot })
  const request = get({ host: '127.0.0.1', port: relay.port, path })
  const [response] = (await once(request, 'response')) as [IncomingMessage]
  expect([400, 403, 404]).toContain(response.resume().statusCode)
  expect((await relay.get('/')).status).toBe(200)
})

it('rejects a port that is in use, and frees its own on closing', async () => {
  const relay = await startTestRelay()
  const { host, guest } = await relay.pair()
  await expect(startTestRelay({ port: relay.port })).rejects.toMatchObject({ code: 'EADDRINUSE' })
  guest.socket.pause()
  await relay.close()
  expect(await host.rest()).toEqual([])
  expect(await host.closed).toBe(1001)
  expect((await startTestRelay({ port: relay.port })).port).toBe(relay.port)
})
