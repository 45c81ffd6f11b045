import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { leapingRooks } from '../src-main/test/sample-packs'
import { test } from './desktop-fixture'
import { RulesDriver } from './rules-driver'

test('plays by drag and by click, survives SIGKILL, and plays on to mate', async ({ launch }) => {
  const first = await launch()
  await first.board.drag('e2e4 e7e5')
  await first.board.click('f1c4 b8c6')
  await first.board.expectPiece('c6', 'black-knight')
  await first.kill()

  const { board } = await launch()
  await board.expectMoves('e4 e5 Bc4 Nc6')
  await board.click('d1h5')
  await board.drag('g8f6 h5f7')
  await board.expectMoves('e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#')
  await board.expectGameOver('White wins by checkmate')
  await expect(board.square('e8')).toHaveAttribute('data-check')
})

test('the last-view.json that release 0.3.0 left in a profile does no harm', async ({
  launch,
  profile,
}) => {
  const first = await launch()
  const view = await first.board.page.evaluate(() => window.paratype.currentView())
  await first.board.click('e2e4')
  await first.board.expectMoves('e4')
  await first.app.close()
  writeFileSync(join(profile, 'last-view.json'), JSON.stringify({ build: '0.3.0 1', view }))

  const { board } = await launch()
  await board.click('e7e5')
  await board.expectMoves('e4 e5')
  await expect(board.page.getByTestId('notice')).toHaveCount(0)
})

test('a timed game that crashes comes back with its clock paused', async ({ launch }) => {
  const first = await launch()
  await first.board.action('show-rules').click()
  await first.board.page.getByLabel('Clock').selectOption('custom')
  await first.board.page.getByLabel('Minutes').fill('5')
  await first.board.action('start-new-game').click()
  await first.board.click('e2e4')
  await first.board.expectMoves('e4')
  const { clock, game } = await first.board.page.evaluate(() => window.paratype.currentView())
  await first.kill()

  const { board } = await launch()
  const reopened = await board.page.evaluate(() => window.paratype.currentView())
  expect(reopened.game).toEqual(game)
  expect(reopened.clock).toMatchObject({ running: null, paused: true, control: clock.control })
})

test('the native menu undoes, flips, resigns and starts a new game', async ({ launch }) => {
  const { app, board } = await launch()
  const choose = (id: string) =>
    app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), id)
  await board.click('e2e4 e7e5')
  await board.expectMoves('e4 e5')
  await choose('undo')
  await board.expectMoves('e4')
  await choose('flip-board')
  await expect(board.page.locator('[data-square]').first()).toHaveAttribute('data-square', 'h1')
  await choose('resign')
  await board.action('resign-black').click()
  await board.expectGameOver('White wins by resignation')
  await choose('new-game')
  await board.expectMoves('')
})

test('a damaged save is set aside, and the player is told', async ({ launch, profile }) => {
  mkdirSync(join(profile, 'games'), { recursive: true })
  const damaged = '<img src=x> is no game'
  writeFileSync(join(profile, 'games', 'damaged.json'), damaged)
  const { board } = await launch()
  await expect(board.page.getByTestId('notice')).toContainText('could not be opened: it is damaged')
  await expect(board.page.locator('img')).toHaveCount(0)
  await board.click('e2e4')
  await board.expectMoves('e4')
  const [kept] = readdirSync(join(profile, 'set-aside'))
  expect(readFileSync(join(profile, 'set-aside', kept!), 'utf8')).toBe(damaged)
})

test('a failing disk is a warning, play goes on, and a retry stores the moves', async ({
  launch,
  profile,
}) => {
  const { board, kill } = await launch()
  const games = join(profile, 'games')
  renameSync(games, `${games}-away`)
  writeFileSync(games, 'a file where the folder was')
  const warning = board.page.getByTestId('save-warning')
  await board.click('e2e4 e7e5')
  await board.expectMoves('e4 e5')
  await expect(warning).toContainText(`not being saved: ${games} cannot be written to`)

  rmSync(games)
  await warning.getByRole('button').click()
  await expect(warning).toBeHidden()
  await kill()
  await (await launch()).board.expectMoves('e4 e5')
})

test('a pack is imported, exported to a file, and still installed after SIGKILL', async ({
  launch,
  profile,
}) => {
  const first = await launch()
  const rules = new RulesDriver(first.board)
  await rules.choose('')
  await rules.import('rooks.json', leapingRooks)
  await expect(rules.toggle('leaping-rooks')).toBeChecked()

  const exported = join(profile, 'exported.json')
  await first.saveNextDownloadAs(exported)
  await rules.tile('leaping-rooks').locator('[data-action="export-pack"]').click()
  await expect(() =>
    expect(JSON.parse(readFileSync(exported, 'utf8'))).toMatchObject(leapingRooks),
  ).toPass({ timeout: 15_000 })
  await first.kill()

  const { board } = await launch()
  await new RulesDriver(board).play('leaping-rooks')
  await board.click('a1b3')
  await board.expectPiece('b3', 'white-rook')
})
