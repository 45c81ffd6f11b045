import { expect } from '@playwright/test'
import { test } from './browser-fixture'

test.use({ locale: 'de-DE' })

test('the library finds a game by its row, and keeps the focus', async ({ board, page }) => {
  await board.click('e2e4')
  await page.evaluate(() => window.paratype.send({ type: 'new-game' }))
  await board.expectMoves('')
  await board.click('d2d4')
  await board.expectMoves('d4')
  await board.action('show-saves').click()
  const rows = page.getByTestId('saved-game')
  await expect(rows).toHaveCount(2)
  const row = rows.filter({ hasText: 'e4' })
  const shown = await row.locator('.saved-lines').innerText()
  expect(shown).toMatch(/\d\d\.\d\d\.\d{4}, \d\d:\d\d/)
  await page.getByRole('searchbox').fill(shown.replaceAll('\n', ' '))
  await expect(rows).toHaveText([/e4/])

  await board.action('delete-game').press('Enter')
  await expect(page.getByTestId('deleted-game')).toHaveCount(1)
  await expect(board.action('undo-delete')).toBeFocused()
  await board.press('Enter')
  await expect(row).toBeFocused()
  await board.action('delete-game').press('Enter')
  await board.action('restore-game').press('Enter')
  await expect(row).toBeFocused()
})
