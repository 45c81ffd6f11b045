import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { _electron, test as base, type ElectronApplication } from '@playwright/test'
import { BoardDriver } from './board-driver'

interface Desktop {
  readonly app: ElectronApplication
  readonly board: BoardDriver
  readonly kill: () => Promise<void>
  /** Starts a second instance, as the system does for a file or a link. */
  readonly open: (fileOrLink: string) => Promise<void>
  /** Answers the native save dialog, which no test can reach. */
  readonly saveNextDownloadAs: (path: string) => Promise<void>
}

interface LaunchOptions {
  /** Gives this app a profile of its own, so that it can run beside another. */
  readonly player?: string
  readonly relay?: string
  /** A file or a link that is opened with the app, as by a double click. */
  readonly file?: string
  readonly switches?: readonly string[]
}

type Launch = (options?: LaunchOptions) => Promise<Desktop>

export const test = base.extend<{ profile: string; launch: Launch }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  profile: ({}, use, testInfo) => use(testInfo.outputPath('profile')),

  async launch({ profile }, use) {
    const running = new Set<ElectronApplication>()
    await use(async ({ player, relay = '', file, switches = [] } = {}) => {
      const args = [
        '.',
        `--user-data-dir=${player ? `${profile}-${player}` : profile}`,
        ...switches,
      ]
      const app = await _electron.launch({
        args: file ? [...args, file] : args,
        env: { ...process.env, PARATYPE_RELAY_URL: relay },
      })
      running.add(app)
      const board = new BoardDriver(await app.firstWindow())
      await board.square('a1').waitFor()
      // On Windows, `app.process()` is the cmd.exe that started the app, and ends with it.
      const pid = await app.evaluate(() => process.pid)
      const kill = async () => {
        running.delete(app)
        const exited = once(app.process(), 'exit')
        process.kill(pid, 'SIGKILL')
        await exited
      }
      const saveNextDownloadAs = (path: string) =>
        app.evaluate(({ session }, path) => {
          session.defaultSession.once('will-download', (_event, download) =>
            download.setSavePath(path),
          )
        }, path)
      const open = async (fileOrLink: string) => {
        const binary = await app.evaluate(() => process.execPath)
        await once(
          spawn(binary, [...args, '--no-sandbox', fileOrLink], { stdio: 'ignore' }),
          'exit',
        )
      }
      return { app, board, kill, open, saveNextDownloadAs }
    })
    for (const app of running) await app.close()
  },
})
