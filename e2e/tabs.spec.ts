import { expect } from '@playwright/test'
import { BoardDriver } from './board-driver'
import { LAN_NAME, test as browserTest } from './browser-fixture'
import { FilesDriver } from './files-driver'

const test = browserTest.extend<{
  openTab: (url?: string) => Promise<BoardDriver>
}>({
  async openTab({ context, served }, use) {
    const crashes: string[] = []
    await use(async (url = served.url) => {
      const tab = new BoardDriver(await context.newPage())
      tab.page.on('pageerror', (error) => crashes.push(error.message))
      await tab.page.goto(url)
      await tab.square('a1').waitFor()
      return tab
    })
    expect(crashes).toEqual([])
  },
})

const viewOf = ({ page }: BoardDriver) => page.evaluate('paratype.currentView()')
const send = ({ page }: BoardDriver, intent: object) =>
  page.evaluate(`paratype.send(${JSON.stringify(intent)})`)

test('two tabs follow each other, on a LAN address too', async ({ openTab, served }) => {
  const url = served.url.replace('127.0.0.1', LAN_NAME)
  const [first, second] = [await openTab(url), await openTab(url)]
  await first.click('e2e4')
  await second.expectMoves('e4')
  await expect(second.page.getByTestId('elsewhere')).toBeVisible()
  await second.click('e7e5')
  await first.expectMoves('e4 e5')
  await expect(first.page.getByTestId('elsewhere')).toBeVisible()
  await second.page.close({ runBeforeUnload: true })
  await expect(first.page.getByTestId('elsewhere')).toBeHidden()
})

test("what one tab does leaves the other's Redo and clock alone", async ({ board, openTab }) => {
  await send(board, { type: 'new-game', timeControl: { initialMs: 600_000, incrementMs: 0 } })
  await board.click('e2e4 e7e5')
  await board.action('undo').click()
  await board.expectMoves('e4')
  const other = await openTab()
  await expect.poll(async () => (await viewOf(board)).clock.left.black).toBeLessThan(598_500)
  await other.press('m')
  await new FilesDriver(other).saveAs({ Name: 'Named there' })
  await expect(board.page.getByTestId('game-name')).toHaveText('Named there')
  await other.action('start-new-game').click()
  await other.click('d2d4')
  await other.expectMoves('d4')

  const { clock, game, preferences, isElsewhere } = await viewOf(board)
  expect([clock.running, game.canRedo, preferences.sound, isElsewhere]).toEqual([
    'black',
    true,
    false,
    false,
  ])
  expect(clock.left.black).toBeLessThan(598_500)

  await other.action('load').click()
  await other.page.getByTestId('saved-game').filter({ hasText: 'Named there' }).click()
  await other.action('take-over').click()
  await expect(board.page.getByTestId('elsewhere')).toBeVisible()
  expect((await viewOf(other)).clock.left.black).toBeLessThan(clock.left.black)
  await other.action('redo').click()
  await board.expectMoves('e4 e5')
})

test('a slow tab that redoes a copy to its end owns the original', async ({ board, openTab }) => {
  await board.click('f2f3 e7e5 g2g4 d8h4')
  await board.expectMoves('f3 e5 g4 Qh4#')
  await send(board, { type: 'undo' })
  const follower = await openTab()
  await follower.expectMoves('f3 e5 g4')

  await board.lagBehindOtherTabs()
  await board.action('redo').click()
  for (const tab of [board, follower]) await tab.expectMoves('f3 e5 g4 Qh4#')
  const views = [await viewOf(board), await viewOf(follower)]
  expect(views.map(({ isElsewhere }) => isElsewhere)).toEqual([false, true])
})

test('a rename keeps the players that the other tab saved, and a deleted game goes from both', async ({
  board,
  openTab,
}) => {
  await board.click('e2e4')
  await board.expectMoves('e4')
  const other = await openTab()
  await other.action('load').click()
  await other.action('rename-game').click()
  await new FilesDriver(board).saveAs({ Name: 'First', White: 'Ada', Black: 'Bo' })
  await new FilesDriver(other).label({ Name: 'Second' })
  await expect(other.page.getByTestId('saved-game')).toHaveText([/Second.*Ada – Bo/])

  await board.action('load').click()
  await other.action('delete-game').click()
  await expect(board.page.getByTestId('notice')).toContainText('deleted in another tab')
  await expect(board.page.getByTestId('saved-game').filter({ hasText: 'Second' })).toHaveCount(0)
  await expect(board.page.getByTestId('deleted-game')).toHaveText([/Second/])
})

test('a tab that was stopped writes nothing over the game that went on without it', async ({
  board,
  context,
  openTab,
  page,
}) => {
  await board.click('e2e4')
  await board.expectMoves('e4')
  const session = await context.newCDPSession(page)
  await session.send('Debugger.enable')
  await session.send('Debugger.pause')
  const other = await openTab()
  await other.click('e7e5 g1f3')
  await other.expectMoves('e4 e5 Nf3')
  await other.page.close({ runBeforeUnload: true })
  await session.send('Debugger.disable')
  await board.expectMoves('e4 e5 Nf3')
  await board.click('b8c6')
  await board.expectMoves('e4 e5 Nf3 Nc6')
  await page.reload()
  await board.expectMoves('e4 e5 Nf3 Nc6')
})

test('a reload returns to the game of its own tab, and gives no time back', async ({
  board,
  openTab,
  page,
}) => {
  await send(board, { type: 'new-game', timeControl: { initialMs: 600_000, incrementMs: 0 } })
  await board.click('e2e4')
  await board.expectMoves('e4')
  const other = await openTab()
  await other.action('start-new-game').click()
  await other.click('d2d4')
  await other.expectMoves('d4')
  const { left } = (await viewOf(board)).clock
  await page.reload()
  await board.expectMoves('e4')
  expect((await viewOf(board)).clock.left.black).toBeLessThanOrEqual(left.black)
})
