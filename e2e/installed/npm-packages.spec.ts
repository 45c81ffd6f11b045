import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, type Page } from '@playwright/test'
import { BoardDriver } from '../board-driver'
import { attach, run, test } from './outside-fixture'

const CHECKOUT = join(import.meta.dirname, '../..')
const SERVED = /Play at (\S+) /

function pack(cwd: string, which: readonly string[] = []): string[] {
  run(['npm', 'pack', '--pack-destination', cwd, ...which], { cwd: CHECKOUT })
  return readdirSync(cwd).map((tarball) => `./${tarball}`)
}

/** Into a git repository, which must not be given our hooks. */
function install(cwd: string, packages: readonly string[]): void {
  run(['git', 'init', '--template='], { cwd })
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }')
  run(['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages], { cwd })
  expect(existsSync(join(cwd, '.git/hooks'))).toBe(false)
}

async function playInBrowser(page: Page, url: string): Promise<void> {
  await page.goto(url)
  const board = new BoardDriver(page)
  await board.click('e2e4')
  await board.expectMoves('e4')
  expect(await (await page.request.get(`${url}/THIRD-PARTY-NOTICES.txt`)).text()).toContain(
    'preact',
  )
}

test('from a tarball, paratype-chess serves the game, or opens Electron if that is beside it', async ({
  outside: cwd,
  start,
  page,
}) => {
  install(cwd, pack(cwd))
  const installed = readdirSync(join(cwd, 'node_modules'))
  expect(installed.filter((name) => !name.startsWith('.'))).toEqual(['paratype-chess'])
  const command = join(cwd, 'node_modules/.bin/paratype-chess')
  await playInBrowser(page, await start([command], SERVED, { cwd }))

  // The checkout's copy, which saves downloading the binary again.
  symlinkSync(join(CHECKOUT, 'node_modules/electron'), join(cwd, 'node_modules/electron'))
  writeFileSync(join(cwd, 'game.pgn'), '1. d4 *')
  const switches = ['--remote-debugging-port=0', `--user-data-dir=${join(cwd, 'profile')}`]
  await start([command, ...switches, 'game.pgn'], /(Looking for Electron)/, { cwd })
  const portFile = join(cwd, 'profile/DevToolsActivePort')
  await expect(() => expect(readFileSync(portFile, 'utf8')).toMatch(/^\d+\n/)).toPass({
    timeout: 60_000,
  })
  const board = await attach(`http://127.0.0.1:${parseInt(readFileSync(portFile, 'utf8'))}`)
  await board.expectMoves('d4')
  await board.click('d7d5')
  await board.expectMoves('d4 d5')
})

test('from a git URL, paratype-chess serves the game', async ({ outside: cwd, start, page }) => {
  test.skip(!existsSync(join(CHECKOUT, '.git')), 'This copy of the source is not a repository.')
  const commit = run(['git', 'rev-parse', 'HEAD'], { cwd: CHECKOUT })
  install(cwd, [`git+${pathToFileURL(CHECKOUT)}#${commit}`])
  const command = join(cwd, 'node_modules/.bin/paratype-chess')
  await playInBrowser(page, await start([command], SERVED, { cwd }))
})

test('the engine, chess and relay tarballs run their commands', async ({
  outside: cwd,
  start,
  page,
}) => {
  install(cwd, pack(cwd, ['--workspaces']))
  const bin = join(cwd, 'node_modules/.bin')
  writeFileSync(join(cwd, 'game.pgn'), '1. f3 e5 2. g4 Qh4# 0-1')
  const replayed = run([join(bin, 'paratype'), 'replay', 'game.pgn', '--json'], { cwd })
  expect(JSON.parse(replayed)).toMatchObject({ plies: 4 })

  const relay = [join(bin, 'paratype-relay'), '--host', '127.0.0.1', '--port', '0']
  const port = await start(relay, /"port":(\d+)\D/, { cwd })
  await playInBrowser(page, `http://127.0.0.1:${port}`)
})
