import { expect } from '@playwright/test'
import { audit } from './audit'
import { test } from './browser-fixture'
import { FilesDriver } from './files-driver'

const ANNOTATED = `[White "Ada"]
1. e4 {[%eval 0.3] [%clk 0:04:58] [%cal Gg1f3,Ya1z9] [%csl Rd5] Best by test.} e5
({Sharper is} 1... c5 2. Nf3 (2. c3 ± {Alapin}) 2... d6) (1... Ke7) 2. Nf3 1-0`

test('an annotated game is read, walked through and added to', async ({ board, page }) => {
  const files = new FilesDriver(board)
  const shown = page.locator('.ply[aria-current="true"]')
  await files.drop('notes.pgn', ANNOTATED)
  await board.expectMoves('e4 e5 Nf3')
  await expect(files.part('notice')).toContainText(/variation at move 1 \(Black\).*Ke7/)
  await expect(page.locator('.move-list')).toContainText(/Best by test\..*Sharper is.*c3 ±.*Alapin/)
  await expect(page.locator('.panel')).not.toContainText('[%')

  await page.getByRole('button', { name: /^e4/ }).click()
  await expect(files.part('move-comment')).toContainText('Evaluation +0.30 · 4:58 left')
  await expect(page.locator('[data-arrow]')).toHaveCount(2)
  await expect(page.locator('[data-arrow="d5d5"]')).toHaveAttribute('data-brush', 'red')
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowDown']) await board.press(key)
  await board.expectPiece('c3', 'white-pawn')
  await expect(files.part('move-comment')).toContainText('White is better')
  await audit(page, '.variation')

  await board.click('d7d5')
  await board.expectPiece('d5', 'black-pawn')
  await board.press('/')
  await board.type('exd5')
  await board.expectPiece('d5', 'white-pawn')
  await board.action('undo').click()
  await expect(files.part('variation-ply')).toHaveText(['c5', 'Nf3', 'c3', 'd5', 'd6'])
  await board.action('redo').click()
  await expect(shown).toHaveText('3.exd5')
  await board.action('return-to-present').click()
  await board.expectPiece('e5', 'black-pawn')
  await board.drag('f2f4')
  await expect(shown).toHaveText('2.f4')

  await page.reload()
  await board.expectMoves('e4 e5 Nf3')
  await expect(files.part('variation-ply')).toHaveText([
    'c5',
    'Nf3',
    'c3',
    'd5',
    'exd5',
    'd6',
    'f4',
  ])
})

test('a move in the past says why not, until the game is over', async ({ board, page }) => {
  await board.click('f2f3 e7e5 g2g4')
  await board.expectMoves('f3 e5 g4')
  await page.getByRole('button', { name: 'e5' }).click()
  await board.expectEmpty('g4')
  await board.click('e2e4')
  await expect(page.getByTestId('move-explanation')).toContainText('You are looking back')
  await board.action('return-to-present').click()
  await board.click('d8h4')
  await board.expectGameOver('checkmate')
  await page.getByRole('button', { name: 'e5' }).click()
  await board.expectEmpty('g4')
  await board.click('e2e4')
  await expect(page.getByTestId('variation-ply')).toHaveText('e4')
  await board.expectMoves('f3 e5 g4 Qh4#')
})

test("a file's games stay within reach, and each is saved once", async ({ board, page }) => {
  const files = new FilesDriver(board)
  await files.drop('club.pgn', '[White "Ada"]\n1. e4 e5 *\n[White "Bo"]\n1. d4 d5 *\n')
  for (const [player, moves] of [
    ['Ada', 'e4 e5'],
    ['Bo', 'd4 d5'],
    ['Ada', 'e4 e5'],
  ]) {
    await files.part('import-row').filter({ hasText: player }).click()
    await board.expectMoves(moves)
    await board.action('show-file-games').click()
    await expect(page.locator('dialog [aria-current="true"]')).toContainText(player)
  }
  await board.action('close-dialog').click()
  await expect(board.action('show-file-games')).toHaveText('club.pgn Game 1 of 2')
  await board.action('load').click()
  await expect(page.getByTestId('saved-game')).toHaveCount(2)
})
