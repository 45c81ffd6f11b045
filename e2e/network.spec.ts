import { expect, mergeTests, type ElectronApplication } from '@playwright/test'
import { LAN_NAME } from './browser-fixture'
import { CuttableLink } from './cuttable-link'
import { test as desktopTest } from './desktop-fixture'
import { test as relayTest } from './relay-fixture'
import { alternate, expectSameEnd, RoomDriver } from './room-driver'
import { RulesDriver } from './rules-driver'
import { inEachThread } from './threads-driver'
import { test as visitTest } from './visit-fixture'

const test = mergeTests(visitTest, desktopTest, relayTest)

// Black's bishop can step aside only under these rules, so the guest must really have them.
const PRESETS = 'bishop-sidestep three-check'
const OPENING = 'e2e4 e7e5 f1c4 f8e7'
const FINISH = 'd1f3 e7e6 a2a3 e6d6 f3f7'
const WHOLE_GAME = 'e4 e5 Bc4 Be7 Qf3 Be6 a3 Bd6 Qxf7#'
const MATE = 'White wins by checkmate'

function listeningSockets(app: ElectronApplication): Promise<string[]> {
  return inEachThread(app, () =>
    process.getActiveResourcesInfo().filter((kind) => /TCPServer|UDP/.test(kind)),
  )
}

test('two apps play to mate on a LAN, across a crash of the host', async ({ launch }) => {
  const [first, second] = await Promise.all([
    launch({ player: 'host' }),
    launch({ player: 'guest' }),
  ])
  let host = new RoomDriver(first.board)
  const guest = new RoomDriver(second.board)
  await new RulesDriver(host.board).choose(PRESETS)
  const { code, link } = await host.host()
  // With discovery off, the code alone finds a host only on this machine's usual port.
  const { port, host: address } = new URL(link)
  await guest.join(
    `${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase(),
    port === '7357' ? '' : address,
  )
  await host.expectSeat('white')
  await guest.expectSeat('black')
  await expect(guest.part('room-terms').locator('.room-rule')).toHaveCount(2)
  await expect(guest.board.page.locator('[data-movable]')).toHaveCount(0)
  expect(await listeningSockets(second.app)).toEqual([])

  await alternate(host, guest, 'e2e4 e7e5 f1c4')
  await guest.board.expectMoves('e4 e5 Bc4')
  await first.kill()
  await guest.expectStatus('offline')
  await expect(guest.part('countdown')).toHaveText(/Adjourned in 5\d\ss/)
  await guest.move('f8e7')
  await expect(guest.part('active-rules').locator('.rule-chip')).toHaveCount(2)

  host = new RoomDriver((await launch({ player: 'host' })).board)
  await host.expectSeat('white')
  await alternate(host, guest, FINISH)
  await expectSameEnd([host, guest], WHOLE_GAME, MATE)
})

test('two apps play to mate through a relay, across its restart', async ({ launch, relay }) => {
  const [first, second] = await Promise.all([
    launch({ player: 'host', relay: relay.address }),
    launch({ player: 'guest' }),
  ])
  const [host, guest] = [new RoomDriver(first.board), new RoomDriver(second.board)]
  await new RulesDriver(host.board).choose(PRESETS)
  const { code } = await host.host()
  expect(await listeningSockets(first.app)).toEqual([])
  await guest.press('show-lobby')
  await guest.part('relay-input').fill(relay.address)
  await guest.press('save-relay')
  await guest.join(code)

  await alternate(host, guest, OPENING)
  await host.board.expectMoves('e4 e5 Bc4 Be7')
  await relay.kill()
  await host.expectStatus('offline')
  await host.move('d1f3')
  await relay.start()
  await alternate(guest, host, 'e7e6 a2a3 e6d6 f3f7')
  await expectSameEnd([host, guest], WHOLE_GAME, MATE)
})

test('a browser joins by the invite link, and plays to mate across a reload and a cut link', async ({
  launch,
  visit,
}) => {
  const host = new RoomDriver((await launch()).board)
  await new RulesDriver(host.board).choose(PRESETS)
  const invite = new URL((await host.host()).link)
  const cable = new CuttableLink(Number(invite.port))
  invite.host = `${LAN_NAME}:${await cable.listen()}`
  const guest = await visit(invite.href)
  const { page } = guest.board
  await guest.expectSeat('black')
  expect(await page.evaluate('isSecureContext')).toBe(false)

  await alternate(host, guest, 'e2e4 e7e5 f1c4')
  await expect(page).toHaveURL(`${invite.origin}/`)
  await page.reload()
  await guest.expectSeat('black')
  await guest.board.expectMoves('e4 e5 Bc4')

  cable.cut()
  await host.expectStatus('opponent-away')
  await expect(host.part('countdown')).toBeVisible()
  // A try to reconnect must not knock the piece out of the player's hand.
  await guest.board.square('f8').click()
  const { refusals } = cable
  await expect.poll(() => cable.refusals).toBeGreaterThan(refusals + 1)
  await guest.board.square('e7').click()
  await guest.board.expectMoves('e4 e5 Bc4 Be7')
  cable.mend()
  await alternate(host, guest, FINISH)
  await expect(host.part('countdown')).toBeHidden()
  await expectSameEnd([host, guest], WHOLE_GAME, MATE)
  cable.close()
})

test('the app listens only while it hosts, and its page can open no connection', async ({
  launch,
}) => {
  const { app, board } = await launch()
  const host = new RoomDriver(board)
  await host.press('show-lobby')
  expect(await listeningSockets(app)).toEqual([])

  const { link } = await host.host()
  expect(await listeningSockets(app)).toHaveLength(1)
  await expect(board.page.getByRole('img', { name: 'QR code' })).toBeVisible()
  await host.press('copy-invite')
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe(link)
  const violation = await board.page.evaluate(
    (url) =>
      new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', (event) =>
          resolve(event.effectiveDirective),
        )
        new WebSocket(url).onopen = () => resolve('connected')
      }),
    `ws://${new URL(link).host}`,
  )
  expect(violation).toBe('connect-src')

  await host.press('cancel-room')
  await expect(board.action('create-room')).toBeVisible()
  await expect.poll(() => listeningSockets(app)).toEqual([])
})

test('a slip, a wrong code, a full room and an unreachable host each say what to do', async ({
  launch,
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  const { code, link } = await host.host()
  await (await visit(link)).expectSeat('black')

  const third = new RoomDriver((await launch({ relay: relay.address })).board)
  const error = third.part('lobby-error')
  await third.join('ABC')
  await expect(error).toContainText('A room code is six letters and digits')
  await third.join(code, '<b>no</b> address')
  await expect(error).toContainText('"<b>no</b> address" is not an address')
  const wrong = code === 'ABCDEF' ? 'BCDEFG' : 'ABCDEF'
  await third.join(wrong)
  await expect(error).toContainText(`There is no room ${wrong}`)
  await third.join(`Come and play: ${link}`)
  await expect(error).toContainText(`Room ${code} already has two players`)
  await expect((await visit(link)).part('lobby-error')).toContainText('already has two players')
  await host.expectSeat('white')

  await relay.kill()
  await third.join(code)
  await expect(error).toContainText(`Nothing answers at ${relay.address}`)
})

test('a takeback, a draw and a rematch need consent, and leaving asks first', async ({
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  await host.press('show-lobby')
  await host.board.page.getByRole('radio', { name: 'Black' }).check()
  const guest = await visit((await host.host()).link)
  await host.expectSeat('black')
  await guest.expectSeat('white')
  await alternate(guest, host, 'e2e4 e7e5')

  await host.press('undo')
  await expect(host.part('offer-sent')).toContainText('Waiting for an answer')
  await expect(guest.part('offer-received')).toContainText('asks for a takeback')
  await guest.board.expectMoves('e4 e5')
  await guest.press('accept-offer')
  for (const { board } of [host, guest]) await board.expectMoves('e4')

  await guest.press('offer-draw agree-draw')
  await host.press('decline-offer')
  await expect(guest.part('notice')).toContainText('declined the draw')
  await host.press('offer-draw agree-draw')
  await guest.press('accept-offer')
  await expectSameEnd([host, guest], 'e4', 'Draw by agreement')

  await guest.press('rematch')
  await expect(host.part('offer-received')).toContainText('offers a rematch')
  await host.press('accept-offer')
  await host.expectSeat('white')
  await guest.expectSeat('black')
  await expect(guest.part('score')).toHaveText(/You\s½, opponent\s½/)
  await alternate(host, guest, 'd2d4 d7d5')
  await host.board.expectMoves('d4 d5')

  for (const departure of [
    'start-new-game',
    'show-rules start-new-game',
    'show-lobby create-room',
  ]) {
    await guest.press(`${departure} stay-in-room`)
  }
  await guest.join('ABCDEF')
  await guest.press('stay-in-room show-saves')
  await guest.part('saved-game').filter({ hasText: '½–½' }).click()
  await guest.press('stay-in-room show-game')
  await guest.expectSeat('black')
  await host.press('leave-room confirm-leave')
  await expect(guest.part('absence')).toContainText('Your opponent has left the game')
  await guest.board.action('claim-win').dblclick()
  for (const { board } of [host, guest]) await board.expectGameOver('Black wins')
  await guest.board.expectGameOver('You won')
})

test('a timed room takes premoves, and goes on while a player looks back', async ({
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  const guest = await visit(await host.hostTimed())
  await guest.expectSeat('black')
  await expect(guest.part('clock-black')).toHaveText('10:00')

  const marked = guest.board.page.locator('[data-premove]')
  await guest.board.click('a7a6')
  await expect(marked).toHaveCount(2)
  await guest.press('cancel-premove')
  await expect(marked).toHaveCount(0)
  await guest.board.drag('e7e5')
  await expect(marked).toHaveCount(2)
  await host.board.click('e2e4')
  await host.board.expectMoves('e4 e5')
  await expect(guest.part('clock-white')).toHaveAttribute('data-running')

  await guest.board.click('e5e4')
  await expect(marked).toHaveCount(2)
  await guest.part('ply').first().click()
  await host.move('g1f3')
  await guest.board.expectMoves('e4 e5 Nf3')
  await expect(guest.part('past')).toContainText('It is your move')
  await guest.board.expectPiece('g1', 'white-knight')
  await guest.press('return-to-present')
  await expect(marked).toHaveCount(0)
  await guest.move('b8c6')
  await host.board.expectMoves('e4 e5 Nf3 Nc6')
})

test('a guest is told the terms, and keeps sight of the game on other screens', async ({
  relay,
  visit,
}) => {
  const host = await visit(relay.page)
  await new RulesDriver(host.board).choose('crazyhouse')
  await host.press('show-lobby')
  await host.part('player-name-input').fill('<b>Ana</b>')
  const guest = await visit(await host.hostTimed())
  const terms = guest.part('room-terms')
  await expect(terms).toContainText('<b>Ana</b> invites you. You play Black.')
  await expect(terms).toContainText('10 min each')
  await expect(terms).toContainText(/Crazyhouse\. \w+/)
  await guest.part('player-name-input').fill('Ben')
  await guest.board.press('Enter')
  await expect(host.part('player-black')).toContainText('Ben')

  await alternate(host, guest, 'e2e4 d7d5 e4d5 d8d5')
  await guest.board.pocket('black-pawn').click()
  await guest.board.square('e4').click()
  await expect(guest.board.action('cancel-premove')).toBeVisible()
  await expect(host.part('turn')).toContainText('Your move')
  await host.board.click('b1c3')
  await host.board.expectMoves('e4 d5 exd5 Qxd5 Nc3 P@e4')

  await guest.press('show-saves')
  await host.press('offer-draw agree-draw')
  await host.move('c3d5')
  const strip = guest.part('room-strip')
  await expect(strip).toContainText('Your move')
  await expect(strip).toContainText('Crazyhouse')
  await expect(strip).toContainText('<b>Ana</b> offers a draw')
  await expect(strip.getByTestId('clock-black')).toHaveAttribute('data-running')
  await host.press('withdraw-offer')
  await expect(guest.part('offer-received')).toBeHidden()
})
