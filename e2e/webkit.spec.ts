import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { expect } from '@playwright/test'
import { test as desktopTest } from './desktop-fixture'
import { findProgram } from './programs'
import { RoomDriver } from './room-driver'
import { RulesDriver } from './rules-driver'

const program = findProgram('WebKitWebDriver')

/** Sends a WebDriver command to the session, and gives its value. */
type Command = (path: string, body?: object) => Promise<unknown>

async function freePort(): Promise<number> {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

const test = desktopTest.extend<{ webkit: Command }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async webkit({}, use) {
    const port = await freePort()
    const driver = spawn(program as string, [`--port=${port}`], { stdio: 'ignore' })
    const call = async (method: string, path: string, body?: object) => {
      const request = { method, body: JSON.stringify(body) }
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, request)
      const { value } = await response.json()
      if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`)
      return value
    }
    try {
      await expect(() => call('GET', 'status')).toPass({ timeout: 15_000 })
      const alwaysMatch = { proxy: { proxyType: 'direct' }, timeouts: { implicit: 15_000 } }
      const { sessionId } = await call('POST', 'session', { capabilities: { alwaysMatch } })
      await use((path, body = {}) => call('POST', `session/${sessionId}/${path}`, body))
      await call('DELETE', `session/${sessionId}`)
    } finally {
      driver.kill()
    }
  },
})

test.skip(program === undefined, 'It needs webkit2gtk-driver.')

test('a guest in WebKit joins by the link, and mates across a reload', async ({
  launch,
  webkit,
}) => {
  const run = (script: string) => webkit('execute/sync', { script, args: [] })
  const expectText = (testId: string, text: string) =>
    expect
      .poll(() => run(`return document.querySelector('[data-testid=${testId}]')?.textContent`))
      .toContain(text)
  const move = async (uci: string) => {
    await expectText('turn', 'Your move')
    for (const square of [uci.slice(0, 2), uci.slice(2)]) {
      const found = await webkit('element', {
        using: 'css selector',
        value: `[data-square=${square}]`,
      })
      await webkit(`element/${Object.values(found as object)[0]}/click`)
    }
  }

  const host = new RoomDriver((await launch()).board)
  await new RulesDriver(host.board).choose('three-check')
  await webkit('url', { url: await host.hostTimed() })
  await expectText('room-terms', 'You play Black')
  await host.move('f2f3')
  await move('e7e5')
  await host.board.expectMoves('f3 e5')

  await webkit('refresh')
  await host.move('g2g4')
  await move('d8h4')
  await host.board.expectGameOver('Black wins by checkmate')
  await expectText('game-over', 'You won')
  const hash = await run(`return document.querySelector('[data-testid=room]').dataset.hash`)
  expect(hash).toBe(await host.hash())
})
