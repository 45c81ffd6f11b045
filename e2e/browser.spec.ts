import { expect } from '@playwright/test'
import { startWithoutElectron, test } from './browser-fixture'

const UP_TO_PROMOTION = 'a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 b8c6'

test('plays to mate across a reload', async ({ board, page }) => {
  await board.drag('f2f3')
  await board.click('e7e5')
  await board.expectMoves('f3 e5')
  await page.reload()
  await board.click('g2g4 d8h4')
  await board.expectGameOver('Black wins by checkmate')
  await board.action('undo').click()
  await expect(page.getByTestId('game-over')).toBeHidden()
  await board.expectMoves('f3 e5 g4')
})

test('marks targets and the last move, and ignores an illegal drop', async ({ board, page }) => {
  await board.square('g1').click()
  await expect(page.locator('[data-target]')).toHaveCount(2)
  await expect(board.square('f3')).toHaveAttribute('data-target')
  await board.square('g1').click()
  await expect(page.locator('[data-target]')).toHaveCount(0)
  await board.drag('e2e5 e7e6 d2d4')
  await board.expectMoves('d4')
  await expect(page.locator('[data-last-move]')).toHaveCount(2)
  await expect(board.square('d2')).toHaveAttribute('data-last-move')
})

test('castles and captures en passant, and lists what was taken', async ({ board, page }) => {
  await board.click('e2e4 a7a6 e4e5 d7d5 e5d6 a6a5 g1f3 a5a4 f1e2 a4a3 e1g1')
  await board.expectPiece('f1', 'white-rook')
  await expect(board.square('d5').locator('[data-piece]')).toHaveCount(0)
  await expect(page.getByTestId('player-white').getByRole('img')).toHaveAccessibleName(
    'Captured: pawn',
  )
})

test('the promotion picker can be cancelled, and under-promotes', async ({ board, page }) => {
  await board.click(`${UP_TO_PROMOTION} b7a8`)
  await expect(page.locator('[data-promotion]')).toHaveCount(4)
  await board.press('Escape')
  await expect(page.locator('[data-promotion]')).toHaveCount(0)
  await board.drag('b7a8')
  await page.locator('[data-promotion="knight"]').click()
  await board.expectPiece('a8', 'white-knight')
})

test('plays, promotes, undoes and flips by keyboard', async ({ board, page }) => {
  await board.action('show-settings').focus()
  await board.press('Tab Enter ArrowUp ArrowUp Enter ArrowUp ArrowUp ArrowUp Space ArrowDown Space')
  await board.expectMoves('e4 e6')
  await board.press('ControlOrMeta+z ControlOrMeta+z')
  await board.expectMoves('')

  await board.click(UP_TO_PROMOTION)
  await board.square('b7').focus()
  await board.press('Enter ArrowUp Enter')
  await expect(page.locator('[data-promotion="queen"]')).toBeFocused()
  await board.press('ArrowDown ArrowDown Enter')
  await board.expectPiece('b8', 'white-rook')
  await expect(board.square('b8')).toBeFocused()
  await board.press('f')
  await expect(page.locator('[data-square]').first()).toHaveAttribute('data-square', 'h1')
})

test('plays a whole game by typing, and hears each move and each refusal', async ({
  board,
  page,
}) => {
  const announcement = page.getByTestId('announcement')
  await board.press('/')
  await board.type('e4 d7d5 exd5 qxd5 nc3 Qe5')
  await expect(announcement).toHaveText(/^Black queen to e5, check\. .* White to move\.$/)
  await board.type('d4')
  await board.expectRefusal(/king on e1 is in check from the queen on e5/, 'e1 e5')
  await expect(page.getByLabel('Type a move')).toHaveValue('d4')
  await board.type('qe2')
  await board.press('ControlOrMeta+z')
  await board.type('be2 qd6 bc4 a6 qf3 a5 qxf7 kd8 qxf8 kd7 qxc8 kxc8')
  await expect(announcement).toHaveText('Black king takes c8. White to move.')
  await board.press('?')
  await expect(page.getByRole('dialog', { name: 'Shortcuts' })).toBeVisible()
  await board.press('Escape')
  await expect(page.getByLabel('Type a move')).toBeFocused()
  await board.press('Tab Tab Tab Tab Enter Enter')
  await expect(announcement).toContainText('Black wins by resignation')
})

test('draws arrows and circles with the right button', async ({ board, page }) => {
  const arrows = page.locator('[data-arrow]')
  await board.square('e2').click()
  await board.rightDrag('e4', 'e4')
  await expect(page.locator('[data-target]')).toHaveCount(0)
  await board.rightDrag('g1', 'f3')
  await board.rightDrag('d5', 'd5')
  await expect(arrows).toHaveCount(2)
  await board.rightDrag('d5', 'd5')
  await expect(arrows).toHaveAttribute('data-arrow', 'g1f3')
  await board.square('a5').click()
  await expect(arrows).toHaveCount(0)
})

test('agrees a draw, starts a new game, and goes back to the old one', async ({ board }) => {
  await board.click('e2e4')
  await board.action('offer-draw').click()
  await board.action('agree-draw').click()
  await board.expectGameOver('Draw by agreement')
  await board.action('start-new-game').click()
  await board.expectPiece('e2', 'white-pawn')
  await board.action('reopen-previous-game').click()
  await board.expectGameOver('Draw by agreement')
})

test('the latest move stays in sight when the window shrinks', async ({ board, page }) => {
  await board.click(UP_TO_PROMOTION)
  await board.expectPiece('c6', 'black-knight')
  await page.setViewportSize({ width: 320, height: 568 })
  await expect(page.getByTestId('ply').last()).toBeInViewport({ ratio: 0.9 })
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true })

  test('the board and the controls fit, and a tap on the last rank asks before promoting', async ({
    board,
    page,
  }) => {
    expect((await page.getByRole('grid').boundingBox())?.width).toBe(375)
    await expect(board.action('start-new-game')).toBeInViewport({ ratio: 1 })
    for (const square of `${UP_TO_PROMOTION} b7a8`.match(/[a-h]\d/g)!)
      await board.square(square).tap()
    await page.locator('[data-promotion="bishop"]').tap()
    await board.expectPiece('a8', 'white-bishop')
  })
})

test('npm start says why Electron cannot run, and takes another port if it must', async ({
  served,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux can lack a display.')
  expect(served.output).toContain('Electron cannot run here: there is no binary')
  const second = await startWithoutElectron({ DISPLAY: '', WAYLAND_DISPLAY: '' })
  second.stop()
  expect(second.output).toContain('Electron cannot run here: there is no display')
  expect(second.output).toContain('Port 7358 is taken')
  expect(second.url).not.toBe(served.url)
})
