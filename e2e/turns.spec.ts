import { expect, mergeTests } from '@playwright/test'
import { audit } from './audit'
import { test as desktopTest } from './desktop-fixture'
import { FilesDriver } from './files-driver'
import { test as relayTest } from './relay-fixture'
import { RoomDriver } from './room-driver'
import { RulesDriver } from './rules-driver'
import { test as visitTest } from './visit-fixture'

const test = mergeTests(visitTest, desktopTest, relayTest)

test('a game that is cut off in the middle of a turn goes on from there', async ({ launch }) => {
  const first = await launch()
  await new RulesDriver(first.board).play('duck double-move')
  await first.board.click('e2e4 a3 d7d5')
  await first.board.expectMoves('e4 *@a3 d5')
  await first.kill()

  const { board } = await launch()
  await board.expectPrompt('Place the duck (move 1 of 2)')
  await board.expectNeutral('a3', 'duck')
  await board.square('a3').focus()
  await board.press('ArrowUp Enter')
  await board.expectPrompt('Move 2 of 2')
  await board.click('d5e4 h4')
  await board.expectMoves('e4 *@a3 d5 *@a4 dxe4 *@h4')
  await expect(board.page.getByTestId('turn')).toHaveText('White to move')
})

test('in a room, a friend sees each step, a premove waits for the turn, and a takeback undoes one', async ({
  launch,
  visit,
}) => {
  const host = new RoomDriver((await launch()).board)
  await new RulesDriver(host.board).choose('duck')
  const guest = await visit((await host.host()).link)
  await guest.expectSeat('black')
  await guest.board.expectPrompt('Waiting for White')
  await guest.board.click('e7e5')
  await host.move('e2e4')
  await guest.board.expectPrompt('Waiting for White: place the duck')
  await expect(guest.board.square('e5')).toHaveAttribute('data-premove')
  await expect(guest.board.page.locator('[data-pickable]')).toHaveCount(0)

  await host.board.click('a3')
  await guest.board.expectPrompt('Place the duck')
  await guest.board.click('h6')
  await host.board.expectMoves('e4 *@a3 e5 *@h6')
  await guest.press('undo')
  await expect(host.part('offer-received')).toContainText('takeback of e5, duck h6')
  await host.press('accept-offer')
  for (const { board } of [host, guest]) {
    await board.expectMoves('e4 *@a3')
    await board.expectNeutral('a3', 'duck')
  }
})

test('a double click places no duck on the square that it has emptied', async ({ board, page }) => {
  await new RulesDriver(board).play('duck rifle')
  await board.click('e2e4 a3 d7d5 a4 e4')
  const parts = [page.locator('.board:not(.mini-board *)'), page.locator('.controls')]
  const places = () => Promise.all(parts.map((part) => part.boundingBox()))
  const before = await places()
  await board.square('d5').dblclick()
  await board.expectPrompt('Place the duck')
  expect(await places()).toEqual(before)
  await board.square('h3').dblclick()
  await board.expectMoves('e4 *@a3 d5 *@a4 exd5 *@h3')
  await expect(page.getByTestId('move-explanation')).toBeEmpty()
})

test('nor does one on a promotion', async ({ board }) => {
  const game = '[Variant "Duck"]\n[FEN "7k/P7/8/8/8/8/8/K7 w - - 0 1"]\n\n*'
  await new FilesDriver(board).drop('duck.pgn', game)
  await board.expectPiece('a7', 'white-pawn')
  await board.click('a7a8')
  await board.page.locator('[data-promotion="knight"]').dblclick({ delay: 60 })
  await board.click('h1')
  await board.expectMoves('a8=N *@h1')
})

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 375, height: 700 },
    hasTouch: true,
    contextOptions: { reducedMotion: 'reduce' },
  })

  test('a guest sees their first roll, and a waiting host sees none', async ({ launch, board }) => {
    const host = new RoomDriver((await launch()).board)
    await new RulesDriver(host.board).choose('dice')
    const { link } = await host.host()
    await host.board.action('show-game').click()
    await expect(host.part('room-terms')).toBeVisible()
    await expect(host.board.page.locator('.turn-strip, [data-marker]')).toHaveCount(0)
    await board.page.goto(link)
    await expect(board.page.getByTestId('room-terms')).toBeVisible()
    await expect(board.page.getByTestId('rolls')).toBeInViewport({ ratio: 1 })
  })

  test('the dice explain a refusal, and axe finds nothing', async ({ board, page }) => {
    await new FilesDriver(board).drop(
      'dice.pgn',
      '[ParatypePresets "dice,duck"]\n[Seed "fjord"]\n\n*',
    )
    await expect(page.getByTestId('rolls')).toHaveText('The dice allow only pawns.')
    await board.click('g1f3')
    await board.expectRefusal('The dice allow only pawns.', 'f3')
    await board.square('e2').tap()
    await board.square('e4').tap()
    await board.expectPrompt('Place the duck')
    await audit(page, '.listed-dice')
    await board.square('e6').tap()
    await board.expectNeutral('e6', 'duck')
    await expect(page.locator('body')).not.toContainText('fjord')
    await page.setViewportSize({ width: 1200, height: 720 })
    await board.press('ArrowLeft')
    await audit(page, '.status.past')
  })
})
