import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, mergeTests } from '@playwright/test'
import { leapingRooks } from '../src-main/test/sample-packs'
import { BoardDriver } from './board-driver'
import { test as browserTest } from './browser-fixture'
import { test as desktopTest } from './desktop-fixture'
import { FilesDriver } from './files-driver'

const test = mergeTests(browserTest, desktopTest)

const SAVE = readFileSync('src-main/test/save-version-1.json', 'utf8')

/** It does not compress, so it takes up what it weighs. */
const noise = (length: number) =>
  Buffer.from(crypto.getRandomValues(new Uint8Array(length * 0.75))).toString('base64')

test('a browser moves what 0.1.0 kept in localStorage, and asks to keep it', async ({
  page,
  served,
}) => {
  const { id } = JSON.parse(SAVE)
  const old = {
    [`games/${id}.json`]: SAVE,
    'games/flag.json': readFileSync('src-main/test/flag-won-0.1.0.json', 'utf8'),
    'trash/1700000000000_gone.json': SAVE,
    'current-game.json': JSON.stringify({ id }),
    'settings.json': '{ "version": 1, "board": "green" }',
    'packs/leaping-rooks.json': JSON.stringify(leapingRooks),
  }
  await page.goto(`${served.url}/THIRD-PARTY-NOTICES.txt`)
  await page.evaluate((entries) => {
    for (const [key, text] of entries) localStorage.setItem(`paratype/${key}`, text)
  }, Object.entries(old))
  await page.addInitScript('navigator.storage.persist = async () => (window.askedToPersist = true)')
  await page.goto(served.url)
  const board = new BoardDriver(page)
  await board.expectMoves('e4 d5 exd5')
  expect(
    await page.evaluate(
      `[askedToPersist, Object.keys(localStorage).filter((key) => key.startsWith('paratype/'))]`,
    ),
  ).toEqual([true, []])

  await page.reload()
  await expect(page.getByTestId('app-root')).toHaveAttribute('data-board', 'green')
  await board.action('show-rules').click()
  await expect(page.locator('[data-preset="leaping-rooks"]')).toBeVisible()
  await board.action('show-saves').click()
  await expect(page.getByTestId('deleted-game')).toHaveCount(1)
  await page.getByTestId('saved-game').filter({ hasText: 'Ending' }).click()
  await board.expectGameOver('White wins on time')
  await expect(page.getByTestId('read-only')).toBeHidden()
})

test('in a full browser play goes on, and deleting a game makes room', async ({
  context,
  page,
  served,
}) => {
  const session = await context.newCDPSession(page)
  await session.send('Storage.overrideQuotaForOrigin', { origin: served.url, quotaSize: 400_000 })
  await page.goto(served.url)
  const board = new BoardDriver(page)
  const files = new FilesDriver(board)
  const warning = page.getByTestId('save-warning')
  const place = await board.square('e2').boundingBox()
  let count = 0
  while (count < 30 && (await warning.isHidden())) {
    await files.drop(`Game ${++count}.pgn`, `1. e4 {${noise(40_000)}} e5 *`)
    await expect(files.part('game-name')).toHaveText(`Game ${count}`)
  }
  await board.click('g1f3')
  await board.expectMoves('e4 e5 Nf3')
  await expect(warning).toContainText('storage is full')
  expect(await board.square('e2').boundingBox()).toEqual(place)

  await board.action('load').click()
  await expect(warning).toBeVisible()
  // Two games wait for room, the last import and its copy. Chromium lets usage pass the quota.
  for (const name of ['Game 1', 'Game 2', 'Game 3', 'Game 4'])
    await page.getByRole('button', { name: `Delete ${name}`, exact: true }).click()
  await expect(page.getByTestId('saved-game')).toHaveCount(count + 1 - 4)
  await expect(warning).toBeHidden()
  await page.reload()
  await board.expectMoves('e4 e5 Nf3')
})

test('a profile that cannot be written opens, and says so', async ({ launch, profile }) => {
  mkdirSync(dirname(profile), { recursive: true })
  writeFileSync(profile, 'A file stands where the folder should be.')
  const { board } = await launch()
  await expect(board.page.getByTestId('save-warning')).toContainText(
    `${join(profile, 'games')} cannot be written to`,
  )
  await board.click('e2e4')
  await board.expectMoves('e4')
})
