import { readFileSync } from 'node:fs'
import { expect, mergeTests } from '@playwright/test'
import { leapingRooks, wideBoardPack } from '../src-main/test/sample-packs'
import { BoardDriver } from './board-driver'
import { test as desktopTest } from './desktop-fixture'
import { alternate, expectSameEnd, RoomDriver } from './room-driver'
import { RulesDriver } from './rules-driver'
import { test as visitTest } from './visit-fixture'

const test = mergeTests(visitTest, desktopTest)

test('plays Capablanca to mate in real Electron against a browser guest, with a restart on the way', async ({
  launch,
  visit,
}) => {
  const first = await launch()
  let host = new RoomDriver(first.board)
  await new RulesDriver(host.board).choose('', 'capablanca')
  const guest = await visit((await host.host()).link)
  await guest.expectStatus('playing')
  await expect(guest.part('room-terms')).toContainText('Capablanca')
  await expect(guest.board.page.locator('[data-square]')).toHaveCount(80)
  await guest.board.expectPiece('h1', 'white-chancellor')

  await alternate(host, guest, 'h1g3 d7d5 c1d3')
  await guest.board.expectMoves('Cg3 d5 Ad3')
  await first.kill()
  await guest.expectStatus('offline')
  await guest.move('b7b5')
  host = new RoomDriver((await launch()).board)
  await host.expectStatus('playing')
  await alternate(host, guest, 'g3f3 c8d6')
  await guest.board.page.reload()
  await alternate(host, guest, 'd3f5 d5d4')
  await expect(host.part('turn')).toContainText('Your move')
  await host.board.press('/')
  await host.board.type('ae6')
  await expectSameEnd([host, guest], 'Cg3 d5 Ad3 b5 Cf3 Ad6 Af5 d4 Ae6#', 'White wins by checkmate')
})

test('finds a variant, says why a preset is not on offer, and keeps the choice', async ({
  board,
  page,
}) => {
  const rules = new RulesDriver(board)
  await rules.choose('walls chess960')
  await expect(rules.variant('chess')).toBeChecked()
  const search = page.getByTestId('variant-search')
  await search.fill('bughouse')
  await expect(page.getByTestId('no-variant')).toContainText('No variant matches')
  await search.fill('Archbishop 10x8')
  await expect(page.locator('[data-variant]').first()).toHaveAttribute('data-variant', 'capablanca')
  await search.press('Enter')

  const expectChoice = async (): Promise<void> => {
    await expect(rules.variant('capablanca')).toBeChecked()
    await expect(rules.toggle('walls')).toBeChecked()
    await expect(rules.toggle('chess960')).toBeDisabled()
    await expect(rules.tile('chess960')).toContainText('the start of chess, unlike Capablanca')
    await expect(page.getByTestId('waiting-rules')).toContainText('Chess960')
    await expect(page.getByTestId('start-preview')).toHaveAttribute('aria-busy', 'false')
  }
  await expectChoice()
  await page.reload()
  await board.action('show-rules').click()
  await expectChoice()

  await rules.variant('chess').check()
  await expect(rules.toggle('chess960')).toBeChecked()
  await expect(page.getByTestId('side-effect')).toHaveText('Switched on again: Chess960.')
  await rules.pick('gardner')
  await rules.start()
  await expect(page.getByTestId('active-rules').getByRole('button')).toHaveText([
    'Gardner',
    'How to play',
    'Walls',
    'Marks',
  ])
  await expect(page.locator('[data-square]')).toHaveCount(25)
})

test('the choice survives a restart of the desktop app', async ({ launch }) => {
  const first = await launch()
  await new RulesDriver(first.board).choose('portals', 'shako')
  await expect(first.board.page.getByTestId('start-preview')).toHaveAttribute('aria-busy', 'false')
  await first.kill()
  const { board } = await launch()
  await board.action('show-lobby').click()
  await expect(board.page.getByTestId('host-rules')).toHaveText('Shako, Portals')
})

test('a mix stays on the variant if it can, and random presets always do', async ({
  board,
  page,
}) => {
  const rules = new RulesDriver(board)
  await rules.choose('', 'capablanca')
  await page.getByRole('button', { name: 'Siege' }).click()
  await expect(rules.toggle('cannon-rooks')).toBeChecked()
  await expect(rules.variant('capablanca')).toBeChecked()
  await page.getByRole('button', { name: 'Madhouse' }).click()
  await expect(page.getByTestId('side-effect')).toContainText('The variant is now Chess')

  await rules.choose('', 'minixiangqi')
  await board.action('surprise-presets').click()
  await expect(page.locator('[data-role="toggle"]:checked').nth(2)).toBeAttached()
  await rules.start()
  await expect(page.locator('[data-square]')).toHaveCount(49)
})

test("a pack's variant is chosen on import, can be removed, and may have no start", async ({
  board,
  page,
}) => {
  const rules = new RulesDriver(board)
  await rules.choose('')
  await rules.import('wide.json', wideBoardPack)
  await expect(rules.variant('wide')).toBeChecked()
  await expect(rules.tile('wide')).toHaveCount(0)
  await page.locator('[data-variant="wide"] [data-action="remove-pack"]').click()
  await expect(page.getByTestId('chosen-variant')).toHaveText('Standard chess')
  await board.action('undo-remove-pack').click()
  await expect(rules.variant('wide')).toBeChecked()

  await rules.import('rooks.json', leapingRooks)
  await expect(rules.toggle('leaping-rooks')).toBeChecked()
  await expect(page.getByTestId('side-effect')).toContainText('The variant is now Chess')

  // A leaping rook on c1 gives check before White has moved.
  const variant = { parent: 'gardner', start: '5/5/3k1/5/K1R2' }
  await rules.import('tiny.json', { ...wideBoardPack, id: 'tiny', name: 'Tiny', variant })
  await expect(rules.variant('tiny')).toBeChecked()
  await rules.import('any.json', { ...leapingRooks, version: 2, id: 'any-rooks', variants: 'any' })
  await expect(page.getByTestId('start-preview')).toHaveText(/start is impossible/)
  await expect(page.getByTestId('compat-warning')).toContainText('check')
  await expect(board.action('start-new-game')).toBeDisabled()
})

test('what release 4b41cb6 left in localStorage plays on, beside variants of the same IDs', async ({
  page,
  served,
}) => {
  const stored = readFileSync('src-main/test/profile-4b41cb6.json', 'utf8')
  await page.addInitScript((texts: Record<string, string>) => {
    for (const [key, text] of Object.entries(texts)) localStorage.setItem(`paratype/${key}`, text)
  }, JSON.parse(stored))
  await page.goto(served.url)
  const board = new BoardDriver(page)
  await board.click('d1d2')
  await board.expectMoves('b3 Bd6 Na3 Bf4 h3 Na6 Rb1 Nh6 h4 Bxd2 Kxd2')
  const rules = new RulesDriver(board)
  await board.action('show-rules').click()
  await expect(rules.toggle('shatranj')).toBeChecked()
  await expect(rules.variant('chess')).toBeChecked()
  await rules.variant('shatranj').check()
  await expect(rules.tile('shatranj')).toContainText('is written for Chess')
})
