import { expect, mergeTests } from '@playwright/test'
import { test as desktopTest } from './desktop-fixture'
import { FilesDriver } from './files-driver'
import { alternate, expectSameEnd, RoomDriver } from './room-driver'
import { RulesDriver } from './rules-driver'
import { test as visitTest } from './visit-fixture'

const test = mergeTests(visitTest, desktopTest)

const SUDDEN = `# The first check wins.
[1sudden:gardner]
checkCounting = true
customPiece1 = n:NW
startFen = rnbqk/ppppp/5/PPPPP/RNBQK w - - 1+1 0 1
`
const INI = `${SUDDEN}
[noughts]
connectN = 3

# A <b>quiet</b> game.
[quiet:xiangqi]
mustCapture = true
`

test('finds games by family and by other names, and remembers the recent ones', async ({
  board,
  page,
}) => {
  const rules = new RulesDriver(board)
  await rules.choose('')
  const tiles = page.locator('[data-variant]')
  await expect(tiles).toHaveCount(21)
  await page.getByRole('button', { name: 'The shogi family' }).click()
  await expect(rules.variant('torishogi')).toBeVisible()
  await expect(rules.variant('chess')).toHaveCount(0)

  const search = page.getByTestId('variant-search')
  await search.fill('crazyhouse')
  await page.locator('[data-preset-game="crazyhouse"]').getByRole('radio').check()
  await expect(rules.toggle('crazyhouse')).toBeChecked()
  await search.fill('Thai chess')
  await search.press('Enter')
  await expect(page.getByTestId('chosen-variant')).toHaveText('Makruk')
  await rules.start()

  await board.action('show-rules').click()
  await page.getByRole('button', { name: 'Iron xiangqi' }).click()
  await rules.start()
  await expect(page.locator('[data-square]')).toHaveCount(90)
  await page.reload()
  await board.action('show-rules').click()
  const recent = page.getByTestId('recent-choices').getByRole('button')
  await expect(recent).toHaveText(['Xiangqi + Hit points', 'Makruk + Crazyhouse'])
  await recent.last().click()
  await expect(rules.variant('makruk')).toBeChecked()
  await expect(rules.toggle('hit-points')).not.toBeChecked()
})

test("a variant's page opens from its tile without choosing it, and from the board", async ({
  board,
  page,
}) => {
  const rules = new RulesDriver(board)
  await rules.choose('')
  await page.getByRole('button', { name: 'How to play Xiangqi' }).click()
  const sheet = page.getByTestId('variant-page')
  await expect(sheet).toContainText('Red moves first')
  const soldier = sheet.locator('[data-page-piece="soldier"]')
  await expect(soldier).toContainText('From the far side of the river')
  await expect(soldier.locator('figure').last().locator('[data-reach]')).toHaveCount(3)
  await board.press('Escape')
  await expect(rules.variant('chess')).toBeChecked()

  await rules.pick('minishogi')
  await rules.toggle('three-check').check()
  await rules.start()
  await board.action('how-to-play').click()
  await expect(sheet).toContainText('This game changes the rules below.Three-check')
  await expect(sheet.locator('[data-page-piece="tokin"]')).toContainText('counts as a gold')
})

test('Capablanca random starts from the number that is typed', async ({ board, page }) => {
  const rules = new RulesDriver(board)
  await rules.choose('', 'caparandom')
  await expect(page.getByTestId('start-preview')).toHaveAttribute('aria-busy', 'false')
  await page.getByRole('spinbutton', { name: 'Start' }).fill('47999')
  await board.press('Enter')
  await rules.start()
  await expect(page.getByTestId('active-rules')).toContainText('Start 47999')
  await board.expectPiece('j1', 'white-bishop')
})

test('picks sections of a dropped variants.ini, and keeps both when one changes', async ({
  board,
  page,
}) => {
  const rules = new RulesDriver(board)
  await new FilesDriver(board).drop('variants.ini', INI)
  await expect(page.getByTestId('ini-counts')).toHaveText('2 can be imported, 1 refused')
  await expect(page.locator('[data-section="noughts"]')).toContainText('Line 8: "connectN"')
  await page.getByLabel('Search the sections').fill('quiet')
  await expect(page.locator('[data-section]')).toHaveText([/A <b>quiet<\/b> game/])
  await page.getByLabel('Search the sections').clear()
  await board.action('tick-all').check()
  await board.action('import-sections').click()
  await expect(page.getByTestId('import-report')).toContainText('variants.ini: 1sudden, quiet.')
  await expect(rules.variant('1sudden')).toBeChecked()

  await board.action('paste-rules').click()
  await page.getByRole('dialog').getByRole('textbox').fill(SUDDEN.replace('1+1', '2+2'))
  await board.action('import-pasted').click()
  await expect(page.getByLabel('Keep both')).toBeChecked()
  await board.action('import-sections').click()
  await expect(page.getByTestId('chosen-variant')).toHaveText('1sudden (2)')
  await expect(page.locator('[data-own="true"]')).toHaveCount(3)
  const overflows = await page
    .locator('[data-own="true"] .rule-footer')
    .evaluateAll((footers) => footers.map((one) => one.scrollWidth - one.clientWidth))
  expect(overflows).toEqual([0, 0, 0])

  await rules.import('broken.ini', '[mine:chess]\nkingIsSleepy = true')
  await expect(page.getByTestId('import-error')).toContainText(
    /mine is refused. Line 2: .*kingIsSleepy/,
  )
})

test('plays an imported variant in real Electron, against a guest who lacks it', async ({
  launch,
  visit,
}) => {
  const host = new RoomDriver((await launch()).board)
  const rules = new RulesDriver(host.board)
  await rules.choose('')
  await rules.import('mine.ini', SUDDEN)
  await expect(rules.variant('1sudden')).toBeChecked()
  const guest = await visit((await host.host()).link)
  await guest.expectStatus('playing')
  await expect(guest.part('room-terms')).toContainText('1sudden. The first check wins.')
  await guest.press('how-to-play')
  await expect(
    guest.part('variant-page').getByRole('listitem').filter({ hasText: 'first check wins' }),
  ).toBeVisible()
  await guest.press('close-dialog')

  await alternate(host, guest, 'b1c3 a4a3')
  await guest.board.page.reload()
  await guest.expectStatus('playing')
  // Only the imported knight can step forward.
  await host.move('c3c4')
  await expectSameEnd([host, guest], 'Nc3 a3 Nxc4#', 'White wins')
})
