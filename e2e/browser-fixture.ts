import { spawn } from 'node:child_process'
import { test as base, expect } from '@playwright/test'
import { BoardDriver } from './board-driver'
import { findProgram } from './programs'

/**
 * The system's Chromium if there is one, and otherwise Playwright's own. The headless shell has no
 * toolbar, which costs the whole browser as much to draw as our page does.
 */
const executablePath = findProgram('chromium-headless-shell', 'chromium')

/** Loopback under a name that Chromium does not trust, so a page gets no more than on a LAN. */
export const LAN_NAME = 'host.test'
const args = [`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`, '--no-proxy-server']

interface Served {
  readonly url: string
  readonly output: string
  readonly stop: () => void
}

/** Runs what `npm start` runs, where Electron cannot, up to the address that it prints. */
export function startWithoutElectron(env: NodeJS.ProcessEnv): Promise<Served> {
  const child = spawn(process.execPath, ['scripts/start.js'], { env: { ...process.env, ...env } })
  let output = ''
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => (output += chunk))
    child.stdout.on('data', (chunk) => {
      output += chunk
      const url = /http:\/\/127\.0\.0\.1:\d+(?=\s)/.exec(output)?.[0]
      if (url) resolve({ url, output, stop: () => child.kill() })
    })
    child.on('close', () => reject(new Error(`The start script ended early:\n${output}`)))
  })
}

export const test = base.extend<{ board: BoardDriver }, { served: Served }>({
  launchOptions: [{ args, ...(executablePath && { executablePath }) }, { scope: 'worker' }],

  served: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const served = await startWithoutElectron({ ELECTRON_OVERRIDE_DIST_PATH: 'no-electron-here' })
      await use(served)
      served.stop()
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  async board({ page, served }, use) {
    const crashes: string[] = []
    page.on('pageerror', (error) => crashes.push(error.message))
    await page.goto(served.url)
    const board = new BoardDriver(page)
    await board.expectPiece('e2', 'white-pawn')
    await use(board)
    expect(crashes).toEqual([])
  },
})
