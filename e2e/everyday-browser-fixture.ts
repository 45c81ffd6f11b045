import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { test as base, expect } from '@playwright/test'
import { WebSocket } from 'ws'
import { findProgram } from './programs'

const program = findProgram('chromium', 'google-chrome')

const SWITCHES = [
  '--remote-debugging-port=0',
  '--no-first-run',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--disable-background-networking',
  '--disable-features=MediaRouter',
  '--disable-gpu',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
]

/** Driven over the bare DevTools protocol, because Playwright keeps every tab in sight and on time. */
class Tab {
  private commands = 0

  constructor(private readonly socket: WebSocket) {}

  async send(method: string, params: object = {}) {
    const id = ++this.commands
    this.socket.send(JSON.stringify({ id, method, params }))
    for (;;) {
      const answer = JSON.parse(String((await once(this.socket, 'message'))[0]))
      if (answer.error) throw new Error(`${method}: ${answer.error.message}`)
      if (answer.id === id) return answer.result
    }
  }

  async evaluate(expression: string) {
    const params = { expression, awaitPromise: true, returnByValue: true }
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', params)
    if (exceptionDetails) throw new Error(result.description)
    return result.value
  }
}

/** The whole of Chromium, as people run it. Each tab that is opened covers those before it. */
export const test = base.extend<{ openEverydayTab: (url: string) => Promise<Tab> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async openEverydayTab({}, use, testInfo) {
    if (program === undefined) return testInfo.skip(true, 'It needs Chromium or Chrome.')
    const profile = `--user-data-dir=${testInfo.outputPath('chromium')}`
    const child = spawn(program, [...SWITCHES, profile, 'about:blank'])
    let output = ''
    child.stderr.on('data', (chunk) => (output += chunk))
    const address = () => /listening on ws:\/\/([\d.:]+)\//.exec(output)?.[1]
    try {
      await expect.poll(address, { timeout: 60_000 }).toBeDefined()
      await use(async (url) => {
        const opened = await fetch(`http://${address()}/json/new?${url}`, { method: 'PUT' })
        const socket = new WebSocket((await opened.json()).webSocketDebuggerUrl)
        await once(socket, 'open')
        return new Tab(socket)
      })
    } finally {
      if (child.kill()) await once(child, 'exit')
    }
  },
})
