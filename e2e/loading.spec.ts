import { expect, mergeTests, type Page } from '@playwright/test'
import { filesForGuest, filesForPlayer } from '../scripts/first-load.js'
import { BoardDriver } from './board-driver'
import { test as relayTest } from './relay-fixture'
import { RoomDriver } from './room-driver'
import { RulesDriver } from './rules-driver'
import { test as visitTest } from './visit-fixture'

const test = mergeTests(visitTest, relayTest)

const LATER_SCREENS = '**/later-screens-*'
const NOT_LOADED = 'could not be loaded. Check your connection and try again'

function recordFiles(page: Page): string[] {
  const files: string[] = []
  page.on('request', (request) =>
    files.push(new URL(request.url()).pathname.slice(1) || 'index.html'),
  )
  return files
}

/** It is fetched once the pointer rests on a piece, which on a slow machine any click may do. */
const PIECE_GUIDE = /\/(PieceGuide|piece-guide|MiniBoard|MoveDiagram)-/

/** A headless browser does not ask for the icon. */
const withoutIcon = (files: string[]): Set<string> =>
  new Set(files.filter((file) => !file.endsWith('.svg')))

test('before its first move, a browser loads only what the size check counts', async ({
  page,
  served,
}) => {
  const files = recordFiles(page)
  await page.goto(served.url)
  const board = new BoardDriver(page)
  await board.expectPiece('e2', 'white-pawn')
  expect(files.filter((file) => PIECE_GUIDE.test(file))).toEqual([])
  await board.click('e2e5')
  await board.expectRefusal(/pawn/, 'e2 e5')
  await board.expectTargets('e2', 'e3 e4')
  expect(withoutIcon(files.filter((file) => !PIECE_GUIDE.test(file)))).toEqual(
    withoutIcon(filesForPlayer()),
  )
})

test('before their first move, a guest loads only what the size check counts', async ({
  page,
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  const link = await host.hostTimed()
  const files = recordFiles(page)
  await page.goto(link)
  const guest = new RoomDriver(new BoardDriver(page))
  await guest.expectSeat('black')
  await host.move('e2e4')
  await guest.board.expectMoves('e4')
  await guest.board.expectTargets('e7', 'e6 e5')
  expect(withoutIcon(files.filter((file) => !PIECE_GUIDE.test(file)))).toEqual(
    withoutIcon(filesForGuest()),
  )
  await guest.board.square('g1').hover()
  await guest.board.expectGuide('White knight', /^From d4/)
})

test('the board stays until a slow screen has arrived, and the player can turn back', async ({
  board,
  page,
}) => {
  let arrive = (): void => undefined
  const arrived = new Promise<void>((resolve) => (arrive = resolve))
  await page.route(LATER_SCREENS, (route) => arrived.then(() => route.continue()))
  await board.action('show-rules').click()
  await expect(board.action('show-rules')).toHaveAttribute('aria-current', 'page')
  await board.expectPiece('e2', 'white-pawn')

  await board.action('show-game').click()
  await board.click('e2e4')
  await board.expectMoves('e4')
  await board.action('show-saves').click()
  arrive()
  await expect(page.getByTestId('saved-game')).toHaveCount(1)
})

test('a screen that could not be loaded says so, and opens at the next try', async ({
  board,
  page,
}) => {
  await page.route(LATER_SCREENS, (route) => route.abort())
  for (const action of ['show-rules', 'show-settings']) {
    await board.action(action).click()
    await expect(page.getByTestId('refusal')).toContainText(NOT_LOADED)
    await page.getByRole('button', { name: 'Dismiss' }).click()
  }
  await board.expectTargets('e2', 'e3 e4')

  await page.unroute(LATER_SCREENS)
  await board.action('show-rules').click()
  await expect(page.locator('[data-preset="atomic"]')).toHaveCSS('display', 'grid')
})

test('a request whose code could not be loaded is refused, and answered at the next try', async ({
  board,
  page,
}) => {
  await page.route('**/later-requests-*', (route) => route.abort())
  await board.action('show-saves').click()
  await expect(page.getByText(NOT_LOADED)).toBeVisible()

  await page.unroute('**/later-requests-*')
  for (const action of ['show-game', 'show-saves']) await board.action(action).click()
  await expect(page.getByTestId('saved-game')).toHaveCount(1)
})

test('a game whose rules could not be loaded is back after a reload', async ({ board, page }) => {
  await new RulesDriver(board).play('walls')
  await board.click('e2e4')
  await board.expectMoves('e4')
  await page.route('**/checked-rules-*', (route) => route.abort())
  await page.reload()
  await expect(page.getByText(NOT_LOADED)).toBeVisible()

  await page.unroute('**/checked-rules-*')
  await page.reload()
  await board.expectMoves('e4')
})

test('a piece guide that could not be loaded comes with the next piece', async ({
  board,
  page,
}) => {
  await page.route(PIECE_GUIDE, (route) => route.abort())
  const failed = page.waitForEvent('requestfailed')
  await board.square('g1').hover()
  await failed
  await board.expectTargets('g1', 'f3 h3')

  await page.unroute(PIECE_GUIDE)
  await board.square('h1').hover()
  await board.expectGuide('White rook', /^From d4/)
  await expect(board.guide()).toHaveCSS('display', 'flex')
})

test('after a move, a game can be exported although the server has gone', async ({
  relay,
  visit,
}) => {
  const { board } = await visit(relay.page)
  const loaded = ['later-screens', 'later-requests'].map((name) =>
    board.page.waitForEvent('requestfinished', (request) => request.url().includes(name)),
  )
  await board.click('e2e4')
  await Promise.all(loaded)
  await board.page.waitForLoadState('networkidle')
  await relay.kill()

  await board.action('export').click()
  const download = board.page.waitForEvent('download')
  await board.action('export-pgn').click()
  expect((await download).suggestedFilename()).toMatch(/\.pgn$/)
})
