import { writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { expect, type ElectronApplication } from '@playwright/test'
import { BoardDriver } from './board-driver'
import { test } from './desktop-fixture'
import { alternate, RoomDriver } from './room-driver'

/** Fits on a screen of 1024 by 768, beside a Dock or a taskbar. */
const BOUNDS = { x: 40, y: 60, width: 900, height: 560 }

const boundsOf = (app: ElectronApplication) =>
  app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((each) => each.getBounds()))

const killPage = (app: ElectronApplication) =>
  app.evaluate(({ BrowserWindow }) => {
    process.kill(BrowserWindow.getAllWindows()[0]!.webContents.getOSProcessId(), 'SIGKILL')
  })

test('a crashed window comes back in its place with the game, until it keeps crashing', async ({
  launch,
}) => {
  const { app, board } = await launch()
  await app.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0]!.setBounds(to),
    BOUNDS,
  )
  await expect.poll(() => board.page.evaluate('innerWidth')).toBeLessThanOrEqual(BOUNDS.width)
  await board.click('e2e4')
  await board.expectMoves('e4')

  for (const [move, moves] of [
    ['e7e5', 'e4 e5'],
    ['g1f3', 'e4 e5 Nf3'],
  ] as const) {
    const [page] = await Promise.all([app.waitForEvent('window'), killPage(app)])
    const recovered = new BoardDriver(page)
    await recovered.click(move)
    await recovered.expectMoves(moves)
    expect(await boundsOf(app)).toEqual([BOUNDS])
  }

  // No test can reach a native dialog, so this one answers Quit for the player.
  await app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async (_window, { buttons }) => ({ response: buttons.indexOf('Quit') })
  })
  await Promise.all([app.waitForEvent('close'), killPage(app)])

  const next = await launch()
  await next.board.expectMoves('e4 e5 Nf3')
  expect(await boundsOf(next.app)).toEqual([BOUNDS])
})

test('a paratype: link joins a room, whether it starts the app or finds it running', async ({
  launch,
}) => {
  const first = await launch({ player: 'host' })
  const host = new RoomDriver(first.board)
  const linkFrom = async (player: RoomDriver) => {
    await player.host()
    await player.press('invite-to-app')
    await expect(player.part('invite-link')).toHaveValue(/^paratype:\/\/join\?/)
    return player.part('invite-link').inputValue()
  }

  await first.open('paratype://join?room=0.pgn')
  await expect(host.part('lobby-error')).toContainText('A room code is six letters')
  await host.press('show-game')

  const second = await launch({ player: 'guest', file: await linkFrom(host) })
  const guest = new RoomDriver(second.board)
  await guest.expectSeat('black')
  await alternate(host, guest, 'f2f3 e7e5 g2g4 d8h4')
  await host.board.expectGameOver('Black wins')

  await first.open(await linkFrom(guest))
  await guest.expectSeat('white')
  await host.expectSeat('black')
})

test('a file manager may name a game by its URL', async ({ launch }, testInfo) => {
  const file = testInfo.outputPath('two words.pgn')
  writeFileSync(file, '1. d4 d5 *')
  const { board } = await launch({ file: pathToFileURL(file).href })
  await board.expectMoves('d4 d5')
})
