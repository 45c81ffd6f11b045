import { expect } from '@playwright/test'
import type { BoardDriver } from './board-driver'
import { test } from './browser-fixture'

async function startWithClock(board: BoardDriver, minutes: string): Promise<void> {
  await board.action('show-rules').click()
  await board.page.getByLabel('Clock').selectOption('custom')
  await board.page.getByLabel('Minutes').fill(minutes)
  await board.page.getByLabel('Seconds a move').fill('2')
  await board.action('start-new-game').click()
}

test('goes back by click, key and timeline, and cannot move there', async ({ board, page }) => {
  await board.click('e2e4 e7e5 g1f3')
  await board.expectMoves('e4 e5 Nf3')
  await board.press('ArrowLeft')
  await board.expectPiece('g1', 'white-knight')
  await board.click('b8c6')
  await board.press('Home')
  await board.expectPiece('e2', 'white-pawn')
  await page.getByTestId('ply').first().click()
  await expect(page.getByTestId('past')).toContainText('after e4')
  await board.expectPiece('e7', 'black-pawn')
  await page.getByLabel('Timeline').fill('2')
  await board.expectPiece('e5', 'black-pawn')
  await board.press('End')
  await expect(page.getByTestId('past')).toBeHidden()
  await board.expectMoves('e4 e5 Nf3')
})

test('redoes, and plays from an earlier move without losing the game', async ({ board, page }) => {
  await board.click('e2e4 e7e5 g1f3')
  await board.press('ControlOrMeta+z')
  await board.expectMoves('e4 e5')
  await board.action('redo').click()
  await board.expectMoves('e4 e5 Nf3')
  await page.getByTestId('ply').first().click()
  await board.action('play-from-here').click()
  await board.click('c7c5')
  await board.expectMoves('e4 c5')
  await board.action('load').click()
  await expect(page.getByTestId('saved-game')).toContainText(['e4 c5', 'e4 e5 Nf3'])
})

test('a player whose time runs out loses', async ({ board, page }) => {
  await startWithClock(board, '0.05')
  await expect(page.getByTestId('clock-black')).toHaveText('0:03.0')
  await board.click('e2e4')
  await board.expectGameOver('White wins on time')
  await expect(page.getByTestId('clock-black')).toHaveText('0:00.0')
})

test('a clock adds its increment, pauses, and survives a reload', async ({ board, page }) => {
  const black = page.getByTestId('clock-black')
  await startWithClock(board, '5')
  await board.click('e2e4')
  await expect(page.getByTestId('clock-white')).toHaveText('5:02')
  await expect(black).toHaveText(/^4:5/)
  await board.action('pause-clock').click()
  await expect(black).not.toHaveAttribute('data-running')
  const left = await black.innerText()
  await page.reload()
  await expect(black).toHaveText(left)
  await board.action('pause-clock').click()
  await expect(black).toHaveAttribute('data-running')
})

test('looking back shows the clocks of that move', async ({ board, page }) => {
  const [white, black] = [page.getByTestId('clock-white'), page.getByTestId('clock-black')]
  await startWithClock(board, '5')
  await board.click('e2e4')
  await expect(black).toHaveText(/^4:5/)
  await board.press('Home')
  await expect(white).toHaveText('5:00')
  await expect(black).toHaveText('5:00')
  await board.press('End')
  await expect(white).toHaveText('5:02')
  await expect(black).toHaveAttribute('data-running')
})
