import { test as base } from '@playwright/test'
import { spawnRelay } from '../relay/test/support/relay-process'

interface Relay {
  readonly address: string
  /** Where it serves the browser build. */
  readonly page: string
  readonly kill: () => Promise<unknown>
  /** After a kill, on the same port. */
  readonly start: () => Promise<unknown>
}

const spawnOn = (port: number) => spawnRelay(['--port', String(port), '--web-root', 'out/web'])

/** `paratype-relay` on loopback, serving the browser build. */
export const test = base.extend<{ relay: Relay }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async relay({}, use) {
    let running = await spawnOn(0)
    const { port } = running
    const kill = () => running.stop('SIGKILL')
    const start = async () => (running = await spawnOn(port))
    await use({ address: `ws://127.0.0.1:${port}`, page: `http://127.0.0.1:${port}`, kill, start })
    await kill()
  },
})
