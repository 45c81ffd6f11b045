import { expect, mergeTests } from '@playwright/test'
import { CuttableLink } from './cuttable-link'
import { test as relayTest } from './relay-fixture'
import { alternate, expectSameEnd, HOUR_MS } from './room-driver'
import { test as visitTest } from './visit-fixture'

const test = mergeTests(visitTest, relayTest)

test('an invitation outlasts its host, and a guest who came meanwhile joins by itself', async ({
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  const { code, link } = await host.host()
  await host.board.page.reload()
  await expect(host.part('invite-link')).toHaveValue(link)

  const own = await visit(link, host)
  await expect(own.part('lobby-error')).toContainText('This is your own invitation')
  await expect(host.part('room-code')).toHaveText(code)
  for (const { board } of [own, host]) await board.page.close({ runBeforeUnload: true })
  await relay.kill()
  await relay.start()

  const guest = await visit(link)
  await expect(guest.part('lobby-error')).toContainText('You will join by yourself')
  await (await visit(relay.page, host)).expectSeat('white')
  await guest.expectSeat('black')
  await expect(guest.part('lobby-error')).toBeHidden()
})

test('an adjourned game cannot be played on, and comes back by its link with its last move', async ({
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  const { link } = await host.host()
  const leaver = await visit(link)
  await alternate(host, leaver, 'f2f3 e7e5')
  await host.board.expectMoves('f3 e5')
  await leaver.press('start-new-game adjourn')
  await host.expectStatus('opponent-away')
  await host.move('g2g4')

  await host.comeBackAfter(HOUR_MS)
  await host.expectStatus('adjourned')
  await expect(host.board.page.locator('[data-movable], .button.primary')).toHaveCount(0)

  const guest = await visit(link, leaver)
  await guest.move('d8h4')
  await expectSameEnd([host, guest], 'f3 e5 g4 Qh4#', 'Black wins by checkmate')
  await guest.board.expectGameOver('You won')
  for (const player of [host, guest]) {
    await player.press('show-saves')
    await expect(player.part('saved-game').filter({ hasText: 'f3 e5' })).toHaveCount(1)
  }
})

test('a link that goes silent costs no time, and no move that was made meanwhile', async ({
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  const invite = new URL(await host.hostTimed())
  const cable = new CuttableLink(Number(invite.port))
  invite.port = String(await cable.listen())
  const guest = await visit(invite.href)
  await alternate(host, guest, 'e2e4 e7e5 g1f3')
  await expect(host.part('clock-black')).toHaveAttribute('data-running')

  cable.silence()
  await expect(host.part('clock-black')).not.toHaveAttribute('data-running')
  const leftMs = await host.timeLeft('black')
  await guest.move('b8c6')
  for (const player of [host, guest]) await expect(player.part('countdown')).toBeVisible()
  cable.mend()
  await host.board.expectMoves('e4 e5 Nf3 Nc6')
  for (const player of [host, guest])
    expect(Math.abs((await player.timeLeft('black')) - leftMs)).toBeLessThan(1000)
  cable.close()
})

test('a seat goes to a second tab, and the first has it back by Play here or when that closes', async ({
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  const guest = await visit((await host.host()).link)
  await alternate(host, guest, 'e2e4 e7e5')

  const second = await visit(relay.page, guest)
  await alternate(host, second, 'g1f3 b8c6')
  await guest.press('take-over')
  await expect(second.part('elsewhere')).toBeVisible()
  await alternate(host, guest, 'f1b5 a7a6')
  await second.board.expectMoves('e4 e5 Nf3 Nc6 Bb5 a6')

  await second.press('take-over')
  await expect(guest.part('elsewhere')).toBeVisible()
  await second.board.page.close({ runBeforeUnload: true })
  await alternate(host, guest, 'b5a4 g8f6')
  await host.board.expectMoves('e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6')
})

test('a game that was left can be hosted again by whoever was its guest', async ({
  relay,
  visit,
}) => {
  const first = await visit(relay.page)
  const second = await visit((await first.host()).link)
  await alternate(first, second, 'e2e4 e7e5')
  await first.board.expectMoves('e4 e5')
  await second.press('leave-room confirm-leave host-again')
  await first.expectStatus('deserted')
  await first.join(await second.part('invite-link').inputValue())
  await first.expectSeat('white')
  await alternate(first, second, 'g1f3 b8c6')
  await first.press('resign resign-white')
  await expectSameEnd([first, second], 'e4 e5 Nf3 Nc6', 'Black wins by resignation')
})

test('the first tab follows the second into a rematch, but not back into an adjourned game', async ({
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  const { link } = await host.host()
  const guest = await visit(link)
  await alternate(host, guest, 'e2e4 e7e5')
  const second = await visit(link, guest)
  await second.expectSeat('black')
  await host.press('resign resign-white rematch')
  await second.press('accept-offer')
  await alternate(second, host, 'd2d4 d7d5')
  await second.board.page.close({ runBeforeUnload: true })
  await guest.move('c2c4')
  await host.board.expectMoves('d4 d5 c4')

  const third = await visit(link, guest)
  await third.expectSeat('white')
  await third.press('start-new-game adjourn')
  await expect(guest.part('notice')).toContainText('adjourned in another tab')
  await expect(guest.part('room')).toBeHidden()
  await host.expectStatus('opponent-away')
})

test('a slow tab keeps its seat in a rematch, although another follows it', async ({
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  const { link } = await host.host()
  const follower = await visit(link)
  await alternate(host, follower, 'e2e4 e7e5')
  const player = await visit(link, follower)
  await player.expectSeat('black')
  await host.press('resign resign-white rematch')
  await expect(player.part('offer-received')).toBeVisible()

  await player.board.lagBehindOtherTabs()
  await player.press('accept-offer')
  await player.expectSeat('white')
  await player.move('d2d4')
  await host.board.expectMoves('d4')
  await follower.board.expectMoves('d4')
  await expect(follower.part('elsewhere')).toBeVisible()
  await player.expectSeat('white')
})

test('a host frees the seat of someone who only looked, and is asked before dropping the invitation', async ({
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  const { link } = await host.host()
  const looker = await visit(link)
  await host.expectSeat('white')
  await looker.board.page.close()
  await host.press('free-seat start-new-game')
  await expect(host.board.page.getByRole('dialog')).toContainText('Cancel your invitation?')
  await host.press('stay-in-room')
  await alternate(host, await visit(link), 'e2e4 e7e5')
  await host.board.expectMoves('e4 e5')
})

test('a tab that has given up its seat takes it back if the other closes before sitting down', async ({
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  const guest = await visit((await host.host()).link)
  await alternate(host, guest, 'e2e4 e7e5')
  const { page } = (await visit(relay.page, guest)).board
  await guest.press('take-over')
  await guest.expectSeat('black')
  await expect(page.getByTestId('elsewhere')).toBeVisible()

  // It never hears that the seat is free.
  await page.evaluate(() => {
    const { postMessage } = BroadcastChannel.prototype
    BroadcastChannel.prototype.postMessage = function (message) {
      postMessage.call(this, message)
      if (message.errand) this.onmessage = null
    }
  })
  await page.locator('[data-action=take-over]').click()
  await expect(guest.part('elsewhere')).toBeVisible()
  await page.close({ runBeforeUnload: true })
  await alternate(host, guest, 'g1f3 b8c6')
  await host.board.expectMoves('e4 e5 Nf3 Nc6')
})
