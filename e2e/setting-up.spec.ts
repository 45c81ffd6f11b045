import { expect, mergeTests, type Locator, type Page } from '@playwright/test'
import { audit } from './audit'
import { BoardDriver } from './board-driver'
import { test as withRelay } from './relay-fixture'
import { RulesDriver } from './rules-driver'
import { test as withVisit } from './visit-fixture'

const test = mergeTests(withRelay, withVisit)

const square = (page: Page, name: string) => page.locator(`[data-setup-square="${name}"]`)
const tool = (page: Page, name: string) => page.getByRole('radio', { name, exact: true })
const fen = (page: Page) => page.getByLabel('FEN')
const verdict = (page: Page) => page.getByTestId('setup-verdict')

async function middleOf(part: Locator) {
  const { x, y, width, height } = await part.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

test('a position is set up by mouse and keyboard, says what is wrong, and is played', async ({
  board,
  page,
}) => {
  await board.action('show-rules').click()
  await board.action('show-setup').click()
  await expect(page.getByRole('heading', { name: 'Set up a position' })).toBeFocused()
  await expect(verdict(page)).toHaveText('Ready to play. White to move.')
  await expect(page.locator('[data-square], [data-piece]')).toHaveCount(0)

  await board.action('setup-clear').click()
  await tool(page, 'White king').dragTo(square(page, 'e1'))
  await expect(verdict(page)).toHaveText('Black has no king.')
  await expect(board.action('play-position')).toBeDisabled()
  await tool(page, 'White rook').check()
  for (const name of ['a2', 'c3']) await square(page, name).click()
  await square(page, 'a2').dragTo(square(page, 'h1'))
  await square(page, 'c3').dragTo(verdict(page))
  await square(page, 'a8').focus()
  for (const key of ['p', 'ArrowRight', 'k']) await page.keyboard.press(key)
  await expect(verdict(page)).toHaveText('The pawn on a8 stands on its first rank.')
  await audit(page, '.involved')
  for (const key of ['Escape', 'ArrowLeft', 'Enter', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key)
  await expect(page.getByLabel('White: Queenside')).toBeDisabled()
  await page.getByLabel('White: Kingside').click()

  await board.action('show-game').click()
  await board.action('show-rules').click()
  await board.action('show-setup').click()
  await expect(fen(page)).toHaveValue('1k6/p7/8/8/8/8/8/4K2R w K - 0 1')
  await board.action('play-position').click()
  await board.expectPiece('b8', 'black-king')
  await board.click('e1g1')
  await board.expectMoves('O-O')

  await page.keyboard.press('Home')
  await board.expectPiece('e1', 'white-king')
  await board.action('show-rules').click()
  await board.action('show-setup').click()
  await fen(page).fill('k7/1Q6/2K5/8/8/8/8/8 b')
  await fen(page).press('Enter')
  await expect(verdict(page)).toHaveText('The game is already over. White wins by checkmate.')
  await board.action('setup-from-game').click()
  await expect(fen(page)).toHaveValue('1k6/p7/8/8/8/8/8/4K2R w K - 0 1')
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true })

  test('a shogi position is set up by touch and hosted', async ({ page, relay, visit }) => {
    await page.goto(relay.page)
    const board = new BoardDriver(page)
    await board.action('show-lobby').tap()
    await board.action('show-setup').tap()
    await fen(page).fill('4k4/9/9/9/9/9/9/9/4K4 b G 1')
    await fen(page).press('Enter')
    await board.action('use-fen-rules').tap()
    await expect(verdict(page)).toHaveText('Ready to play. Sente to move.')
    await page.getByLabel('Gote pawn: one more').tap()
    await audit(page, '.pocket-counter')
    await tool(page, 'Sente rook').tap()
    await square(page, 'e5').tap()
    await expect(verdict(page)).toHaveText("Gote is in check, but it is Sente's move.")

    const touch = await page.context().newCDPSession(page)
    const [from, to] = [await middleOf(square(page, 'e5')), await middleOf(square(page, 'd3'))]
    for (const [type, touchPoints] of [
      ['touchStart', [from]],
      ['touchMove', [to]],
      ['touchEnd', []],
    ] as const)
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [...touchPoints] })
    const position = '4k4/9/9/9/9/9/3R5/9/4K4[Gp] w - - 0 1'
    await expect(fen(page)).toHaveValue(position)

    await board.action('host-position').tap()
    await board.action('create-room').tap()
    const guest = await visit(await page.getByTestId('invite-link').inputValue())
    await expect(guest.part('room-terms')).toContainText('set up')
    expect((await guest.view()).game.fen).toBe(position)
  })

  test('the chosen rules are counted, and all are listed', async ({ board, page }) => {
    await new RulesDriver(board).choose('camel-knights amazon-queens king-of-the-hill')
    const list = board.action('list-chosen-rules')
    await expect(list).toContainText('3 rules')
    await list.tap()
    const switches = page.getByRole('dialog').getByRole('switch')
    await switches.first().tap()
    await expect(list).toContainText('2 rules')
    await expect(switches).toHaveCount(3)
    await audit(page, 'dialog')
  })
})
