import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, expect } from '@playwright/test'
import { BoardDriver } from '../board-driver'
import { test as base } from '../browser-fixture'

interface Options {
  readonly cwd: string
  readonly env?: NodeJS.ProcessEnv
}

/** Starts a program for the length of the test. Gives the first group of `ready` in its output. */
type Start = (command: readonly string[], ready: RegExp, options: Options) => Promise<string>

/** Without what `npm run` adds, which would lead a nested npm back to the checkout. */
const strangersEnv = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(INIT_CWD|CI|npm_config_(local_prefix|workspaces?))$/i.test(name),
    ),
  )

/** Runs a program to its end, which must be a good one, and gives its output. */
export function run([program, ...args]: readonly string[], { cwd, env }: Options): string {
  const ended = spawnSync(program!, args, { cwd, env: { ...strangersEnv(), ...env } })
  expect(ended.status, `${program}: ${ended.error ?? `${ended.stdout}${ended.stderr}`}`).toBe(0)
  return String(ended.stdout).trim()
}

export const test = base.extend<{ outside: string; start: Start }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async outside({}, use) {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'paratype outside ')))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
  },

  // Depends on the folder, so that the programs stop before it is removed.
  async start({ outside: _outside }, use) {
    const children: ChildProcess[] = []
    await use(([program, ...args], ready, { cwd, env }) => {
      const child = spawn(program!, args, { cwd, env: { ...strangersEnv(), ...env } })
      children.push(child)
      let output = ''
      return new Promise((resolve, reject) => {
        const read = (chunk: Buffer) => {
          const [, found] = ready.exec((output += chunk)) ?? []
          if (found) resolve(found)
        }
        child.stdout.on('data', read)
        child.stderr.on('data', read)
        child.on('error', reject)
        child.on('close', () => reject(new Error(`${program} ended early:\n${output}`)))
      })
    })
    for (const child of children) if (child.kill()) await once(child, 'exit')
  },
})

/** With the inspect fuse off, this is the only way into a packaged app. */
export async function attach(endpoint: string): Promise<BoardDriver> {
  const [context] = (await chromium.connectOverCDP(endpoint)).contexts()
  return new BoardDriver(context!.pages()[0] ?? (await context!.waitForEvent('page')))
}
