import { expect, mergeTests } from '@playwright/test'
import { audit } from './audit'
import type { BoardDriver } from './board-driver'
import { test as relayTest } from './relay-fixture'
import { test as visitTest } from './visit-fixture'

const test = mergeTests(relayTest, visitTest)

async function start({ page }: BoardDriver, fen?: string, variant = 'chess', preset = '') {
  const rules = { variant, presets: preset ? [preset] : [], packs: [] }
  const { refusal } = await page.evaluate(
    (next) => window.paratype.send({ type: 'new-game', ...next }),
    { rules, ...(fen && { fen }) },
  )
  expect(refusal).toBeFalsy()
  await expect(page.getByTestId('ply')).toHaveCount(0)
}

test('a king that is put on its rook castles, or says why it cannot', async ({ board }) => {
  await start(board, 'r3k2r/8/8/8/8/8/8/RN2K2R w KQq - 0 1')
  await board.expectEmpty('e2')
  await board.expectTargets('e1', 'd1 d2 e2 f2 f1 g1 h1')
  await board.square('a1').click()
  await board.expectRefusal('You cannot castle while the knight on b1 is in the way.', 'b1')
  await expect(board.square('a1')).toHaveAttribute('aria-selected', 'true')
  await board.drag('e1h1')
  await board.expectMoves('O-O')
  await board.drag('e8h8')
  await board.expectRefusal(/no right to castle/, 'h8')
  await board.square('e8').focus()
  await board.press('Enter ArrowLeft ArrowLeft ArrowLeft ArrowLeft Enter')
  await board.expectMoves('O-O O-O-O')
})

test('a premove castles onto the rook, and asks about a gate', async ({ relay, visit }) => {
  const host = await visit(relay.page)
  await start(host.board, undefined, 'seirawan')
  await expect(host.part('active-rules')).toBeVisible()
  const guest = await visit((await host.host()).link)
  await guest.expectSeat('black')
  for (const [ply, uci] of 'a2a3 g8f6 b2b3 e7e6 c2c3 f8e7'.split(' ').entries()) {
    const { board } = ply % 2 ? guest : host
    await board.page.evaluate((uci) => window.paratype.send({ type: 'move', uci }), uci)
    for (const player of [host, guest]) await expect(player.part('ply')).toHaveCount(ply + 1)
  }
  await guest.board.click('e8h8')
  await guest.board.page.getByRole('button', { name: 'Bring in hawk on h8' }).click()
  await expect(guest.board.action('cancel-premove')).toBeVisible()
  await host.board.click('d2d3')
  await host.board.expectMoves('a3 Nf6 b3 e6 c3 Be7 d3 O-O/Hh8')
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true })

  test('hit points, an attacked king and a strike can be read, and a double tap promotes nothing', async ({
    board,
  }) => {
    const { page } = board
    await start(board, '4k3/P7/8/8/8/8/8/K3R3 w - - 0 1', 'chess', 'hit-points')
    await expect(board.square('e8')).toHaveAccessibleName(/attacked/)
    for (const square of ['e1', 'e8']) await board.square(square).tap()
    await expect(page.getByTestId('ply')).toHaveText('R hits e8')
    const pip = await board.square('e8').locator('.pip').first().boundingBox()
    expect(pip?.height).toBeGreaterThanOrEqual(7)
    await board.action('show-marks').tap()
    await expect(page.getByRole('dialog')).toContainText('2 of 3 hit pointsOn e8')
    await audit(page, 'dialog.marks')
    await board.action('close-dialog').tap()

    for (const square of ['e8', 'd7', 'a7']) await board.square(square).tap()
    const { x, y, width } = (await board.square('a8').boundingBox())!
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width / 2, y + width / 2)
    await board.expectPiece('a7', 'white-pawn')
    await expect(page.getByTestId('ply')).toHaveCount(2)
  })
})
