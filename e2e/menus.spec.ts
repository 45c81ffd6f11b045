import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type ElectronApplication } from '@playwright/test'
import { BoardDriver } from './board-driver'
import { test } from './desktop-fixture'
import { FilesDriver } from './files-driver'
import { alternate, RoomDriver } from './room-driver'

const choose = (app: ElectronApplication, id: string) =>
  app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), id)

/** The app lives on, as it does on a Mac. */
const closeWindow = (app: ElectronApplication) =>
  app.evaluate(({ app, BrowserWindow }) => {
    app.removeAllListeners('window-all-closed')
    return new Promise<void>((resolve) => {
      app.on('window-all-closed', () => resolve())
      BrowserWindow.getAllWindows()[0]!.close()
    })
  })

async function reopenBy(app: ElectronApplication, id: string): Promise<BoardDriver> {
  const [page] = await Promise.all([app.waitForEvent('window'), choose(app, id)])
  return new BoardDriver(page)
}

test('a text field has its own undo, and a context menu', async ({ launch }) => {
  const { app, board } = await launch()
  const field = board.page.getByLabel('Type a move')
  await board.press('/')
  await board.type('e4 e5')
  await board.expectMoves('e4 e5')
  await board.press('N Backspace ControlOrMeta+z')
  await expect(field).toHaveValue('N')
  await field.fill('Nf3')
  await board.press('Enter')
  await board.expectMoves('e4 e5 Nf3')
  await board.press('ControlOrMeta+z')
  await board.expectMoves('e4 e5')

  // No test can reach a native menu, so this one notes what it would offer.
  await app.evaluate(({ Menu }) => {
    globalThis.offered = []
    Menu.prototype.popup = function () {
      globalThis.offered.push(this.items.flatMap(({ role }) => role ?? []).join(' '))
    }
  })
  await board.square('d4').click({ button: 'right' })
  await field.click({ button: 'right' })
  await expect
    .poll(() => app.evaluate(() => globalThis.offered))
    .toEqual(['undo redo cut copy paste selectall'])
})

test('with the window closed a clock and a room wait, and the menu opens it again', async ({
  launch,
}) => {
  const { app, board } = await launch()
  await board.action('show-rules').click()
  await board.page.getByLabel('Clock').selectOption('custom')
  await board.action('start-new-game').click()
  await board.click('e2e4 e7e5')
  await board.expectMoves('e4 e5')
  await closeWindow(app)

  const reopened = await reopenBy(app, 'type-move')
  await expect(reopened.page.getByLabel('Type a move')).toBeFocused()
  const { clock } = await reopened.page.evaluate(() => window.paratype.currentView())
  expect(clock).toMatchObject({ running: null, paused: true })

  const host = new RoomDriver(reopened)
  const { link } = await host.host()
  const guest = new RoomDriver((await launch({ player: 'guest' })).board)
  await guest.join(link)
  await alternate(host, guest, 'd2d4 d7d5')
  await closeWindow(app)
  await expect(guest.part('room')).not.toHaveAttribute('data-status', 'playing')

  const back = new RoomDriver(await reopenBy(app, 'flip-board'))
  await expect(back.part('room')).toHaveAttribute('data-status', 'playing')
  await alternate(back, guest, 'c2c4')
  await guest.board.expectMoves('d4 d5 c4')
})

test('Import and Export open where the player last was, also after a restart', async ({
  launch,
}, testInfo) => {
  const [chosen, picked, exported] = ['chosen', 'picked', 'exported'].map((name) => {
    const folder = testInfo.outputPath(name)
    mkdirSync(folder)
    writeFileSync(join(folder, 'game.pgn'), `1. ${name === 'chosen' ? 'c4' : 'g3'} *`)
    return folder
  }) as [string, string, string]
  /** Answers the native dialog, and gives the folder that it opened in. */
  const importByMenu = (app: ElectronApplication, filePaths: string[] = []) =>
    app.evaluate(
      ({ dialog, Menu }, filePaths) =>
        new Promise((resolve) => {
          dialog.showOpenDialog = async (_window, { defaultPath }) => {
            resolve(defaultPath)
            return { filePaths }
          }
          Menu.getApplicationMenu()!.getMenuItemById('import')!.click()
        }),
      filePaths,
    )

  const first = await launch()
  await new FilesDriver(first.board).import(join(chosen, 'game.pgn'))
  await first.board.expectMoves('c4')
  expect(await importByMenu(first.app, [join(picked, 'game.pgn')])).toBe(chosen)
  await first.board.expectMoves('g3')
  await first.kill()

  const { app, board, saveNextDownloadAs } = await launch()
  expect(await importByMenu(app)).toBe(picked)
  await app.evaluate(({ session }) => {
    session.defaultSession.once('will-download', (_event, download) => {
      globalThis.proposed = download.getSaveDialogOptions().defaultPath
    })
  })
  await saveNextDownloadAs(join(exported, 'out.pgn'))
  await choose(app, 'export')
  await board.action('export-pgn').click()
  await expect.poll(() => importByMenu(app)).toBe(exported)
  expect(join(await app.evaluate(() => globalThis.proposed), '..')).toBe(picked)
})
