import { expect, mergeTests, type Locator, type Page } from '@playwright/test'
import { audit } from './audit'
import { FilesDriver } from './files-driver'
import { test as withRelay } from './relay-fixture'
import { alternate, RoomDriver } from './room-driver'
import { test as withVisit } from './visit-fixture'

const test = mergeTests(withVisit, withRelay)
test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true })

/** Where the board and each lasting control is. */
const placesIn = (page: Page) =>
  page
    .locator('.board, .controls button, .timeline button')
    .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())))

/** Twice on the same spot, whatever is there by then. */
async function doubleTap(target: Locator, between = async () => {}) {
  await expect(target).toBeEnabled()
  const { x, y, width, height } = (await target.boundingBox())!
  const tap = () => target.page().touchscreen.tap(x + width / 2, y + height / 2)
  await tap()
  await between()
  await tap()
}

async function expectFingerSized(page: Page) {
  const small = await page.locator('button, select, summary').evaluateAll((all) =>
    all
      .filter((one) => {
        const { width, height } = one.getBoundingClientRect()
        return width > 0 && Math.round(Math.min(width, height)) < 44
      })
      .map((one) => one.outerHTML),
  )
  expect(small).toEqual([])
}

test('in a room, no offer, question or notice moves a control, and no double tap ends the game', async ({
  page,
  board,
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  await page.goto((await host.host()).link)
  const guest = new RoomDriver(board)
  await guest.expectSeat('black')
  await alternate(host, guest, 'e2e4 e7e5')
  await expect(guest.part('room-terms')).toBeHidden()
  const places = await placesIn(page)

  for (const action of ['offer-draw', 'resign']) {
    // As slowly as can be: the answer is ready to be pressed.
    const answer = page.getByRole('alertdialog').getByRole('button').first()
    await doubleTap(board.action(action), () => answer.click({ trial: true }))
    expect(await placesIn(page)).toEqual(places)
    await page.getByRole('button', { name: 'Play on' }).click()
  }
  await doubleTap(board.action('undo'))
  await host.press('decline-offer offer-draw agree-draw')
  await expect(guest.part('offer-received')).toContainText('offers a draw')
  await expect(guest.part('notice')).toContainText('declined the takeback')
  expect(await placesIn(page)).toEqual(places)
  await expectFingerSized(page)
  await audit(page, '[data-testid=offer-received]')
  expect((await guest.view()).game.outcome).toBeNull()
  await board.expectMoves('e4 e5')

  await board.action('accept-offer').tap()
  await board.expectGameOver('Draw by agreement')
  await doubleTap(board.action('rematch'), () => guest.part('offer-sent').waitFor())
  await expect(host.part('offer-received')).toContainText('offers a rematch')
  expect(await placesIn(page)).toEqual(places)
})

test('the board, the move, its comment and the result are all in sight', async ({
  board,
  page,
}) => {
  await new FilesDriver(board).drop('mate.pgn', '1. f3 e5 2. g4 {The last mistake.} Qh4# 0-1')
  await board.expectGameOver('Black wins')
  await page.getByLabel('Previous move').tap()
  await expect(page.getByTestId('past-result')).toContainText('0–1')
  for (const [width, height] of [
    [360, 640],
    [390, 844],
    [667, 375],
    [844, 390],
  ] as const) {
    await page.setViewportSize({ width, height })
    for (const part of ['.board', '.ply[aria-current=true]', '.move-comment', '.past-result'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 })
    await expectFingerSized(page)
  }
  await expect(board.action('export')).not.toBeInViewport()
  await board.action('show-more').tap()
  await expect(board.action('export')).toBeInViewport({ ratio: 0.95 })
})

test('Back closes what is open, then goes through the screens, and then leaves', async ({
  board,
  page,
}) => {
  const expectScreen = (screen: string) =>
    expect(board.action(`show-${screen}`)).toHaveAttribute('aria-current', 'page')
  const inspector = page.getByRole('complementary', { name: 'Inspector' })
  await board.action('show-rules').tap()
  await expect(page.getByTestId('variant-search')).toBeVisible()
  await board.action('show-saves').tap()
  await board.action('show-settings').tap()
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.goBack()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expectScreen('saves')
  await page.goBack()
  await expectScreen('rules')
  await page.goForward()
  await expectScreen('saves')
  await page.reload()
  await board.expectPiece('e2', 'white-pawn')
  await page.goBack()
  await expect(page.getByRole('heading', { name: 'Saved games' })).toBeVisible()

  // A dialog that was closed by hand costs no press of Back.
  await board.action('show-settings').tap()
  await board.action('close-dialog').tap()
  await page.goBack()
  await expectScreen('rules')
  await page.goBack()
  await board.action('toggle-inspector').tap()
  await expect(inspector).toBeVisible()
  await page.goBack()
  await expect(inspector).toBeHidden()
  await page.goBack()
  await expect(page).toHaveURL('about:blank')
})

test('the focus stays near a control that is disabled or goes', async ({ board, page }) => {
  await board.click('e2e4')
  await board.expectMoves('e4')
  await board.action('undo').press('Enter')
  await expect(page.getByRole('group', { name: 'Game' })).toBeFocused()
  await board.action('show-rules').press('Enter')
  await expect(page.getByTestId('variant-search')).toBeVisible()
  await expect(board.action('start-new-game')).toBeEnabled()
  await board.action('start-new-game').press('Enter')
  await expect(page.locator('main.screen:focus-within')).toBeVisible()
})
