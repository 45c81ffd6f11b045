import { expect, mergeTests, type Locator } from '@playwright/test'
import type { BoardDriver } from './board-driver'
import { test as browserTest } from './browser-fixture'
import { test as desktopTest } from './desktop-fixture'
import { RoomDriver } from './room-driver'

const test = mergeTests(browserTest, desktopTest)

/** Through the bridge, since the screen that chooses the rules has tests of its own. */
async function play({ page }: BoardDriver, variant: string, moves = ''): Promise<void> {
  const refusals = await page.evaluate(
    async ({ variant, ucis }) => {
      const { paratype } = window
      const rules = { variant, presets: [], packs: [] }
      const replies = [await paratype.send({ type: 'new-game', rules })]
      for (const uci of ucis) replies.push(await paratype.send({ type: 'move', uci }))
      return replies.flatMap(({ refusal }) => refusal ?? [])
    },
    { variant, ucis: moves.split(' ').filter(Boolean) },
  )
  expect(refusals).toEqual([])
  await expect(page.getByTestId('active-rules')).toBeVisible()
  await expect(page.getByTestId('ply')).toHaveCount(moves.split(' ').filter(Boolean).length)
}

const choices = ({ page }: BoardDriver): Locator => page.getByRole('dialog').getByRole('button')

async function choose(board: BoardDriver, name: string): Promise<void> {
  await board.page.getByRole('dialog').getByRole('button', { name, exact: true }).click()
}

async function expectPointing(place: Locator, way: 'up' | 'down'): Promise<void> {
  const wedge = place.locator('[data-look="wedge"]')
  const isUpright = () => wedge.evaluate((one: SVGGElement) => one.getCTM()!.d > 0)
  await expect.poll(isUpright).toBe(way === 'up')
}

test('shogi is played with a guest, with promotions, a drop and a typed move', async ({
  launch,
}) => {
  const [{ board: sente }, { board: gote }] = await Promise.all([
    launch({ player: 'host' }),
    launch({ player: 'guest' }),
  ])
  await play(sente, 'shogi')
  await expect(sente.page.getByTestId('turn')).toHaveText('Sente to move')
  const [host, guest] = [new RoomDriver(sente), new RoomDriver(gote)]
  await host.press('show-lobby')
  await expect(sente.page.getByRole('radio', { name: 'Gote' })).toBeAttached()
  await sente.page.locator('[data-colour="white"]').click()
  const { code, link } = await host.host()
  await guest.join(code, `127.0.0.1:${new URL(link).port}`)
  await expect(guest.part('room-terms')).toContainText('You play Gote')
  await expectPointing(sente.square('e1'), 'up')
  await expectPointing(gote.square('e1'), 'down')
  await expectPointing(gote.square('e9'), 'up')

  await host.move('c3c4')
  await guest.move('g7g6')
  await expect(host.part('turn')).toHaveText('Your move')
  await sente.drag('b2h8')
  await expect(choices(sente)).toHaveText([/\+BPromote$/, /BDo not promote$/])
  await choose(sente, 'Promote')
  await gote.expectPiece('h8', 'white-horse')
  await expect(gote.square('h8').locator('[data-look]')).toHaveAttribute('fill', '#b81414')
  await expectPointing(gote.pocket('white-bishop'), 'down')

  await guest.move('g9h8')
  await expect(host.part('turn')).toHaveText('Your move')
  await expect(sente.pocket('white-bishop')).toBeEnabled()
  await sente.pocket('white-bishop').dragTo(sente.square('f5'), { steps: 4 })
  await expect(guest.part('turn')).toHaveText('Your move')
  await gote.press('/')
  await gote.type('b@e5')
  await expect(host.part('turn')).toHaveText('Your move')
  await sente.click('f5d7')
  await choose(sente, 'Do not promote')
  await gote.expectPiece('d7', 'white-bishop')
  await gote.type('e5a1+')
  await sente.expectPiece('a1', 'black-horse')
  await sente.expectMoves('Pc4 Pg6 Bxh8=H Sxh8 B@f5 B@e5 Bxd7 Bxa1=H')
  await expect(host.part('announcement')).toContainText('Gote bishop takes a1, promotes to horse.')
})

test('xiangqi is played on the points to mate', async ({ board, page }) => {
  await play(board, 'xiangqi')
  await expect(page.locator('.game > .board [data-river]')).toBeVisible()
  await expect(page.locator('[data-marker="tint"]')).toHaveCount(0)
  await expect(board.square('b1')).toHaveAccessibleName('b1, red horse')
  await expect(board.square('b1')).toHaveText(/^傌?H$/)
  await board.click('b1d2')
  await expect(page.getByTestId('move-explanation')).toContainText('c1')
  await board.click('b3e3 h8e8')
  await board.drag('h3h6')
  await board.click('e8e4 e3e7 a10a9 h6e6')
  await board.expectGameOver('Red wins by checkmate')
})

test('a piece is gated by keyboard, and by castling on either square', async ({ board }) => {
  await play(board, 'seirawan', 'e2e3 e7e6')
  await board.square('g1').focus()
  await board.press('Enter ArrowUp ArrowUp ArrowLeft Enter')
  await expect(choices(board)).toHaveText(['Just move', 'Bring in elephant', 'Bring in hawk'])
  await board.press('Enter')
  await board.expectPiece('f3', 'white-knight')
  await board.click('g8f6')
  await choose(board, 'Bring in hawk')
  await board.expectPiece('g8', 'black-hawk')
  await board.click('f1e2')
  await choose(board, 'Just move')
  await board.click('a7a6 e1g1')
  await expect(choices(board)).toHaveCount(5)
  await choose(board, 'Bring in elephant on h1')
  await board.expectPiece('h1', 'white-elephant')
  await board.expectMoves('e3 e6 Nf3 Nf6/H Be2 a6 O-O/Eh1')
})

test('a double click leaves a question open, but still takes the queen', async ({ board }) => {
  await play(board, 'shogi', 'c3c4 g7g6')
  await board.square('b2').click()
  await board.square('h8').dblclick({ delay: 60 })
  await choose(board, 'Do not promote')
  await board.expectPiece('h8', 'white-bishop')

  await play(board, 'seirawan')
  await board.square('g1').click()
  await board.square('f3').dblclick({ delay: 60 })
  await expect(choices(board)).toHaveCount(3)
  await board.page.getByRole('dialog').click({ position: { x: 5, y: 5 } })
  await expect(choices(board)).toHaveCount(0)
  await board.expectMoves('')

  await play(board, 'capablanca', 'a2a4 b7b5 a4b5 j7j6 b5b6 j6j5 b6a7 j5j4')
  await board.square('a7').click()
  await board.square('b8').dblclick({ delay: 60 })
  await board.expectPiece('b8', 'white-queen')
})

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 720 } })

  test('only the Pass button passes, and only once for a double tap', async ({ board, page }) => {
    await expect(board.action('pass')).toHaveCount(0)
    await play(board, 'janggi', 'a4a5')
    await board.square('e9').tap()
    await expect(board.square('e9')).toHaveAttribute('aria-selected', 'true')
    await board.square('e9').tap()
    await expect(board.square('e9')).toHaveAttribute('aria-selected', 'false')
    await board.expectMoves('Pa5')

    // The second press lands on the other side's button, as soon as that is there.
    await board.action('pass').evaluate(async (button: HTMLElement) => {
      const second = new MouseEvent('click', { bubbles: true })
      button.click()
      while (document.querySelectorAll('[data-testid="ply"]').length < 2)
        await new Promise(requestAnimationFrame)
      button.dispatchEvent(second)
    })
    await board.square('a5').tap()
    await board.square('a6').tap()
    await board.expectMoves('Pa5 pass Pa6')
    await expect(page.getByTestId('player-black')).toContainText('73.5 points')
  })

  test('a double tap leaves a question open', async ({ board, page }) => {
    await play(board, 'seirawan')
    await board.square('g1').tap()
    const { x, y, width } = (await board.square('f3').boundingBox())!
    const point = { x: x + width / 2, y: y + width / 2 }
    const screen = await page.context().newCDPSession(page)
    // The times are given, so that a slow machine does not part the two taps.
    const start = Date.now() / 1000
    for (const timestamp of [start, start + 0.13]) {
      const touch = { type: 'touchStart' as const, touchPoints: [point], timestamp }
      await screen.send('Input.dispatchTouchEvent', touch)
      await screen.send('Input.dispatchTouchEvent', { ...touch, type: 'touchEnd', touchPoints: [] })
      await expect(choices(board)).toHaveCount(3)
    }
    await choices(board).last().tap()
    await board.expectPiece('g1', 'white-hawk')
  })

  test('a Kyoto piece turns unasked, and is dropped either way up', async ({ board }) => {
    await play(board, 'kyotoshogi')
    for (const square of ['e1', 'e2', 'a5', 'a4', 'e2', 'e5']) await board.square(square).tap()
    await board.expectPiece('e5', 'white-pawn')
    for (const square of ['a4', 'b4']) await board.square(square).tap()
    await board.expectPiece('b4', 'black-pawn')
    await board.pocket('white-lance').tap()
    await board.square('e3').tap()
    await expect(choices(board)).toHaveText([/Drop as lance$/, /Drop as tokin$/])
    await choices(board).last().tap()
    await board.expectPiece('e3', 'white-tokin')
  })
})

test('sittuyin places its king, and asks before a promotion in place', async ({ board, page }) => {
  await play(board, 'sittuyin')
  await board.pocket('white-king').click()
  await board.square('b2').click()
  await board.expectPiece('b2', 'white-king')

  const pgn = '[Variant "sittuyin"]\n[FEN "k7/7r/8/3PP3/8/8/R7/1K6 b - - 0 30"]\n\n30... Kb8 *'
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  }, pgn)
  await board.expectPiece('b8', 'black-king')
  await board.click('e5e5')
  await expect(choices(board)).toHaveText(['Promote to general'])
  await board.press('Escape')
  await board.click('e5f4')
  await board.expectPiece('f4', 'white-general')
  await board.action('undo').click()
  await board.expectPiece('e5', 'white-pawn')
  await board.square('e5').click()
  await board.action('promote-in-place').click()
  await choose(board, 'Promote to general')
  await board.expectPiece('e5', 'white-general')
})
