import { readFileSync } from 'node:fs'
import { afterEach, expect, it, onTestFinished, vi } from 'vitest'
import { relayCommand } from '../server/command-line'
import { pairUp } from './support/plain-socket'
import { spawnRelay } from './support/relay-process'
import { CODE, startTestRelay } from './support/test-relay'

const parse = (...flags: string[]) =>
  relayCommand()
    .exitOverride()
    .configureOutput({ writeErr: vi.fn() })
    .parse(flags, { from: 'user' })
    .opts()

afterEach(() => vi.unstubAllEnvs())

it('reads the environment, and prefers a flag', () => {
  vi.stubEnv('ALLOWED_ORIGINS', 'https://A.example/, http://b.example:8080')
  vi.stubEnv('MESSAGE_BURST', '30')
  vi.stubEnv('PORT', '8000')
  expect(parse('--port', '9000')).toMatchObject({
    allowedOrigins: ['https://a.example', 'http://b.example:8080'],
    messageBurst: 30,
    port: 9000,
  })
})

it.each([
  ['--port', '70000', 'from 0 to 65535'],
  ['--message-burst', '0', 'from 1 to'],
  ['--room-idle-ms', '1h', 'whole number'],
  ['--allowed-origins', 'chess.example', 'as an origin'],
])('refuses %s %s', (flag, value, advice) => {
  expect(() => parse(flag, value)).toThrow(advice)
})

it('has every flag in the manual', () => {
  const manual = readFileSync(new URL('../../docs/relay.md', import.meta.url), 'utf8')
  for (const { long } of relayCommand().options) expect(manual).toContain(`\`${long}\``)
})

it.each(['SIGINT', 'SIGTERM'] as const)('says goodbye and exits cleanly on %s', async (signal) => {
  const relay = await spawnRelay(['--port', '0'])
  onTestFinished(async () => void (await relay.stop('SIGKILL')))
  const { host } = await pairUp(`ws://127.0.0.1:${relay.port}`, CODE)
  expect(await relay.stop(signal)).toBe(0)
  expect(await host.closed).toBe(1001)
})

it('says what to do about a port that is in use', async () => {
  const { port } = await startTestRelay()
  await expect(spawnRelay(['--port', String(port)])).rejects.toThrow(
    /status 1: .*EADDRINUSE.*Choose another/,
  )
})
