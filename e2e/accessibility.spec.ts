import { expect, mergeTests } from '@playwright/test'
import { idlePack } from '../src-main/test/sample-packs'
import { audit } from './audit'
import { BoardDriver } from './board-driver'
import { FilesDriver } from './files-driver'
import { test as relayTest } from './relay-fixture'
import { HOUR_MS, RoomDriver } from './room-driver'
import { RulesDriver } from './rules-driver'
import { test as visitTest } from './visit-fixture'

const test = mergeTests(visitTest, relayTest)
// A colour that is halfway through a transition belongs to neither theme.
test.use({ contextOptions: { reducedMotion: 'reduce' } })

test('axe finds nothing in a game, its questions or the inspector', async ({ board, page }) => {
  await audit(page, '.welcome')
  const rules = new RulesDriver(board)
  await rules.choose('crazyhouse king-of-the-hill')
  await page.getByRole('combobox').selectOption({ index: 5 })
  await rules.start()
  await board.press('/')
  await board.type('a4 b5 axb5 a6 bxa6 bb7 axb7 nc6')
  await board.expectPiece('c6', 'black-knight')
  await board.click('b7a8')
  await audit(page, '.promotion')
  await board.press('Escape /')
  await board.type('p@b6 nb4 bxc7 nxc2 e4')
  await audit(page, '.refused-move.shown')
  await board.action('resign').click()
  await audit(page, '[role=alertdialog]')
  await board.action('resign-white').click()
  await board.action('show-summary').click()
  await audit(page, '.probe dialog')
  await board.action('close-dialog').click()
  await board.press('i')
  await audit(page, '.inspector .rule-link')
  await board.press('ArrowLeft')
  const tabs = page.getByRole('navigation', { name: 'Inspector pages' })
  await page.locator('.inspector .rule-link').first().click()
  await audit(page, '.inspector article')
  await tabs.getByText('Network').click()
  await audit(page, '[data-node]')
  await tabs.getByText('Facts').click()
  await audit(page, '[aria-label="Base facts"]')
})

test('axe finds nothing in the rules, the library or the dialogs', async ({ board, page }) => {
  await board.click('e2e4')
  for (const action of ['save', 'export', 'dispute-ruling', 'show-settings']) {
    await board.press('Escape')
    await board.action(action).click()
    await audit(page, 'dialog')
  }
  await page.getByRole('button', { name: 'Shortcuts' }).click()
  await audit(page, 'kbd')
  await page.getByRole('button', { name: 'About' }).click()
  await page.getByText('Other software').click()
  await audit(page, 'pre:has-text("zustand")')
  await board.press('Escape')
  await new FilesDriver(board).drop('two.pgn', '[White "A"]\n\n1. e4 *\n\n[White "B"]\n\n1. d4 *')
  await audit(page, '[data-testid=import-row]')
  await page.getByTestId('import-row').last().click()
  await new FilesDriver(board).drop('bad.pgn', '1. e5 *')
  await board.action('show-saves').click()
  await board.action('delete-game').last().click()
  await audit(page, '[data-testid=deleted-game]')
  const rules = new RulesDriver(board)
  await board.action('show-rules').click()
  await rules.import('idle.json', idlePack)
  await rules.toggle('atomic').check()
  await rules.toggle('crazyhouse').check()
  await audit(page, '[data-testid=compat-warning]')
})

test('axe finds nothing in the lobby or a room, where moves can be typed', async ({
  page,
  relay,
  visit,
}) => {
  await page.setViewportSize({ width: 390, height: 844 })
  await page.goto(relay.page)
  const host = new RoomDriver(new BoardDriver(page))
  await host.join('x')
  await audit(page, '[data-testid=lobby-error]')
  const { link } = await host.host()
  await audit(page, '.invitation')
  const guest = await visit(link)
  await guest.expectSeat('black')
  await guest.board.press('/')
  await guest.board.type('nf6')
  await expect(guest.board.action('cancel-premove')).toBeVisible()
  await audit(guest.board.page, '[data-testid=room-terms]')
  await host.board.press('/')
  await host.board.type('e4')
  await host.board.expectMoves('e4 Nf6')
  await expect(host.part('announcement')).toHaveText('Black knight to f6. Your move.')
  await guest.press('offer-draw agree-draw')
  await audit(page, '[data-testid=offer-received]')
  await host.press('show-saves')
  await audit(page, '[data-testid=room-strip]')
  await host.press('back-to-game leave-room')
  await audit(page, 'dialog')
  await host.press('stay-in-room')
  await guest.board.page.close()
  await audit(page, '[data-status=opponent-away]')
  await host.comeBackAfter(HOUR_MS)
  await audit(page, '[data-testid=absence]')
})

test('axe finds nothing in what was deleted, or in a game that another tab has', async ({
  board,
  context,
  page,
  served,
}) => {
  await board.click('e2e4')
  await board.expectMoves('e4')
  const other = await context.newPage()
  await other.goto(served.url)
  await audit(other, '[data-testid=elsewhere]')
  await other.close()
  await board.action('load').click()
  await board.action('delete-game').click()
  await audit(page, '[data-testid=deleted-game]')
  await board.action('show-rules').click()
  await new RulesDriver(board).import('idle.json', idlePack)
  await board.action('remove-pack').click()
  await audit(page, '.gap')
})
