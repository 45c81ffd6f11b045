import { expect } from '@playwright/test'
import { test } from './desktop-fixture'

test('the inspector loads on demand, follows a fact to its support, and counts matches', async ({
  launch,
}) => {
  const { app, board } = await launch()
  const { page } = board
  const panel = page.getByRole('complementary', { name: 'Inspector' })
  const showPage = (name: RegExp) => panel.getByRole('navigation').getByText(name).click()
  const requested: string[] = []
  const errors: string[] = []
  page.on('request', (request) => requested.push(request.url()))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  const chunks = () => requested.filter((url) => /later-screens.*\.js$/.test(url))

  await page.reload()
  await board.click('e2e4 f7f5 d1h5')
  await board.expectMoves('e4 f5 Qh5+')
  await expect(panel).toHaveCount(0)
  expect(requested.some((url) => url.endsWith('.js'))).toBe(true)
  expect(chunks()).toEqual([])

  await board.action('toggle-inspector').click()
  await expect(panel.getByLabel('Facts changed')).toContainText('colour: white, square: h5')
  await expect(panel.getByLabel('Productions fired')).toContainText('played {move: d1h5')
  expect(chunks()).toHaveLength(1)

  // Down from the check to its threat, until the queen turns up as a base fact.
  const added = panel.getByLabel('Derived facts added')
  await added.getByText('check 1', { exact: true }).click()
  const queen = added.getByText('piece {role: queen, colour: white, square: h5}')
  let fact = added.locator('details details').first()
  while ((await queen.count()) === 0) {
    await fact.locator('summary').click()
    await expect(fact.locator('.support').first()).toBeVisible()
    fact = fact.locator('details', { hasText: /attacked|threat/ }).first()
  }
  const link = added.locator('.rule-link').first()
  const rule = await link.innerText()
  await link.click()
  await expect(panel.getByRole('article')).toContainText([/WHEN.*THEN.*DERIVE check/s])

  await panel.getByRole('button', { name: '1 match' }).click()
  const end = panel.locator('[data-node="production"]')
  await expect(end).toContainText(rule)
  await expect(end.locator('.count')).toHaveText('1')
  await board.click('g7g6')
  await expect(end.locator('.count')).toHaveText('0')

  await page.getByRole('button', { name: 'Start of the game' }).click()
  await board.square('d8').click()
  await showPage(/Facts/)
  await expect(panel.getByLabel('Base facts')).toContainText('queen, colour: black, square: d8')
  await board.press('End')
  await board.square('h5').press('Enter')
  await expect(panel.getByLabel('Base facts')).toContainText('queen, colour: white, square: h5')

  await board.click('h5g6')
  await expect(panel.getByLabel('Base facts')).toContainText('pawn, colour: black, square: g6')
  await board.drag('h5h3')

  await board.press('i')
  await expect(panel).toHaveCount(0)
  await app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!.getMenuItemById('toggle-inspector')!.click(),
  )
  await expect(panel).toBeVisible()
  await board.expectMoves('e4 f5 Qh5+ g6 Qh3')
  expect(errors).toEqual([])
})

test('the inspector says how far a typed move gets, and which condition stops it', async ({
  launch,
}) => {
  const { board } = await launch()
  const { page } = board
  const panel = page.getByRole('complementary', { name: 'Inspector' })
  const field = panel.getByRole('searchbox')
  const failed = panel.locator('[data-state="failed"]')
  await board.click('d2d4 e7e6 b1c3 f8b4')
  await board.expectMoves('d4 e6 Nc3 Bb4')
  await board.action('toggle-inspector').click()
  await panel.getByRole('navigation').getByText('Try').click()

  await field.pressSequentially('bc4')
  await expect(failed).toContainText(['route or target', 'reach'])
  const stop = panel.getByLabel('f1 to c4').locator('.stop', { hasText: 'kernel:move' })
  await expect(stop).toContainText('?blockers = ?screens')
  await expect(stop).toContainText('role: pawn, colour: white, square: e2')

  await field.fill('Ne4')
  await expect(panel.getByLabel('Ruling')).toContainText('Your knight is pinned')
  await failed.getByText('reason: king-safety').click()
  await expect(failed).toContainText('kernel:royal-safety')

  await panel.getByRole('button', { name: 'Inspect the previous move' }).click()
  await expect(panel.getByLabel('Ruling')).toContainText('No black knight can go to e4.')
  await field.fill('Nf6')
  await expect(panel.getByLabel('Ruling').getByRole('heading')).toHaveText('Legal')
  await expect(failed).toHaveCount(0)
  await field.fill('hello')
  await expect(panel.getByLabel('Ruling')).toContainText('is not a move')
  await board.expectMoves('d4 e6 Nc3 Bb4')
})
