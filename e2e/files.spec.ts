import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, mergeTests } from '@playwright/test'
import { test as browserTest } from './browser-fixture'
import { test as desktopTest } from './desktop-fixture'
import { FilesDriver } from './files-driver'
import { RulesDriver } from './rules-driver'

const test = mergeTests(browserTest, desktopTest).extend<{
  /** Gives the path of a new file. */
  write: (name: string, text: string) => string
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  write: ({}, use, testInfo) =>
    use((name, text) => {
      writeFileSync(testInfo.outputPath(name), text)
      return testInfo.outputPath(name)
    }),
})

const pgn = (white: string, moves: string): string =>
  `[Event "Club night"]\n[White "${white}"]\n[Black "Guest"]\n[Result "*"]\n\n${moves} *\n\n`

test('a game goes the whole way: saved, restarted, exported, imported elsewhere and won', async ({
  launch,
  profile,
}) => {
  const fiveMoves = 'e4 e5 Bc4 Be7 Qf3'
  const first = await launch()
  await new RulesDriver(first.board).play('bishop-sidestep three-check')
  await first.board.click('e2e4 e7e5 f1c4 f8e7 d1f3')
  await new FilesDriver(first.board).saveAs({ Name: '../Sunday', White: 'Ada', Black: 'Bo' })
  await first.kill()

  const second = await launch()
  await second.board.expectMoves(fiveMoves)
  const exported = join(profile, 'exported.json')
  await second.saveNextDownloadAs(exported)
  await second.board.action('export').click()
  await second.board.action('export-json').click()
  await expect(() =>
    expect(JSON.parse(readFileSync(exported, 'utf8')).name).toBe('../Sunday'),
  ).toPass({ timeout: 15_000 })
  await second.kill()

  const { board } = await launch({ player: 'fresh' })
  const files = new FilesDriver(board)
  await files.import(exported)
  await board.expectMoves(fiveMoves)
  await expect(files.part('player-white')).toContainText('Ada')
  await expect(files.part('active-rules').locator('.rule-chip')).toHaveCount(2)
  await board.click('g8f6')
  await board.action('undo').click()
  await board.expectMoves(fiveMoves)
  await board.click('e7e6 a2a3 e6d6 f3f7')
  await board.expectMoves(`${fiveMoves} Be6 a3 Bd6 Qxf7#`)
  await board.expectGameOver('White wins by checkmate')
})

test('the library searches, renames, deletes, undoes that, and opens', async ({ board, page }) => {
  const files = new FilesDriver(board)
  const games = files.part('saved-game')
  await board.click('e2e4')
  await files.saveAs({ Name: 'King pawn', White: 'Ada' })
  await board.action('start-new-game').click()
  await board.click('d2d4')
  await files.saveAs({ Name: 'Queen pawn' })
  await board.action('load').click()
  await expect(games).toContainText(['Queen pawn', 'King pawn'])
  await expect(page.locator('[data-square], [data-piece]')).toHaveCount(0)

  await page.getByRole('searchbox').fill('ada')
  await expect(games).toHaveText([/King pawn/])
  await board.action('rename-game').click()
  await files.label({ Name: '<b>Best</b> by test' })
  await expect(games).toHaveText([/<b>Best<\/b> by test/])
  await board.action('delete-game').click()
  await expect(games).toHaveCount(0)
  await board.action('restore-game').click()
  await games.click()
  await board.expectMoves('e4')
})

test('a double click deletes one game, which can be restored after a reload', async ({
  board,
  page,
}) => {
  const games = page.getByTestId('saved-game')
  for (const move of ['a2a3', 'b2b3', 'c2c3']) {
    await board.action('start-new-game').click()
    await board.click(move)
  }
  await board.expectMoves('c3')
  await board.action('load').click()
  await board.action('delete-game').nth(1).dblclick({ delay: 60 })
  await expect(games).toHaveText([/c3/, /a3/])
  // Two taps that the browser does not count as a pair.
  const { x, y } = (await board.action('delete-game').first().boundingBox())!
  for (let tap = 0; tap < 2; tap++) await page.mouse.click(x + 9, y + 9, { delay: 100 })
  await expect(games).toHaveText([/No moves/, /a3/])

  await page.reload()
  await board.action('load').click()
  await expect(page.getByTestId('deleted-game')).toHaveText([/c3/, /b3/])
  await board.action('restore-game').last().click()
  await expect(games).toHaveText([/No moves/, /b3/, /a3/])
})

test('Undo while looking back drops no move, and an import keeps its original', async ({
  board,
  page,
}) => {
  const files = new FilesDriver(board)
  await files.drop('club.pgn', pgn('Ada', '1. e4 e5 2. Nf3 Nc6 3. Bb5 {pins} a6 {asks}'))
  await page.getByRole('button', { name: 'Bb5' }).click()
  for (let press = 0; press < 3; press++) await board.action('undo').click()
  await expect(files.part('past')).toContainText('after e5')
  await board.expectMoves('e4 e5 Nf3 Nc6 Bb5 a6')

  await board.action('return-to-present').click()
  await board.action('undo').click()
  await expect(files.part('notice')).toContainText('The original stays')
  await board.action('load').click()
  await expect(files.part('saved-game')).toHaveText([/copy.*Bb5(?! a6)/, /Bb5 a6/])
})

test('a FEN says that it leaves the rules out, and a picture is refused', async ({
  board,
  page,
}) => {
  const files = new FilesDriver(board)
  await files.drop('atomic.pgn', '[Variant "Atomic"]\n1. e4 *')
  await board.expectMoves('e4')
  await board.action('export').click()
  await board.action('export-fen').click()
  await expect(files.part('notice')).toContainText("does not carry this game's rules (Atomic)")
  await files.import('docs/screenshot.png')
  await expect(page.getByTestId('import-error')).toContainText(
    'screenshot.png: It is not plain text',
  )
})

test('the library has pages, and a damaged file hides no other', async ({ launch, profile }) => {
  const sample = JSON.parse(readFileSync('src-main/test/save-version-1.json', 'utf8'))
  const { board } = await launch()
  const folder = join(profile, 'games')
  mkdirSync(folder, { recursive: true })
  for (let number = 0; number < 250; number++) {
    const id = `copy-${number}`
    writeFileSync(join(folder, `${id}.json`), JSON.stringify({ ...sample, id }))
  }
  writeFileSync(join(folder, 'broken.json'), '{')
  await board.action('load').click()
  await expect(board.page.getByTestId('page-range')).toHaveText('1–50 of 251')
  await expect(board.page.getByTestId('damaged-games')).toContainText('1 file')
  await board.page.getByRole('button', { name: 'Next' }).click()
  await expect(board.page.getByTestId('page-range')).toHaveText('51–100 of 251')
})

test('one bad game in a file is named, and the others still open', async ({ board, page }) => {
  const files = new FilesDriver(board)
  const annotated = '1. d4! {<img src=x> solid} (1. c4) d5'
  await files.drop(
    'club.pgn',
    pgn('Ada', '1. e4 e5') + pgn('Bo', '1. e4 e5 2. Ke3') + pgn('Cy', annotated),
  )
  await files.part('import-row').filter({ hasText: 'Bo' }).click()
  await expect(files.part('import-error')).toContainText(/club\.pgn, game 2, move 2.*Ke3/)
  await page.getByRole('searchbox').fill('cy')
  await expect(files.part('import-row')).toHaveCount(1)
  await files.part('import-row').click()
  await board.expectMoves('d4 d5')
  await expect(files.part('variation-ply')).toHaveText('c4')
  await expect(page.locator('.listed-comment')).toHaveText('<img src=x> solid')
})

test('a browser copies a position and pastes it back', async ({ board }) => {
  await board.click('e2e4')
  await board.action('export').click()
  await board.action('copy-fen').click()
  await expect(board.action('copy-fen')).toHaveText('Copied')
  await board.action('close-dialog').click()
  await board.press('ControlOrMeta+v')
  await board.expectMoves('')
  await board.expectPiece('e4', 'white-pawn')
})

test('the desktop pastes a game, refuses other text, and copies by menu', async ({ launch }) => {
  const { app, board } = await launch()
  async function paste(text: string): Promise<void> {
    await app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
    await board.press('ControlOrMeta+v')
  }
  await paste('1. e4 e5 2. Qh6')
  await expect(board.page.getByTestId('import-error')).toContainText('Qh6')
  await paste('1. e4 e5 2. ♘f3')
  await board.expectMoves('e4 e5 Nf3')
  await expect(board.page.getByTestId('import-error')).toBeHidden()
  await app.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('copy-pgn')!.click())
  await expect
    .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('1. e4 e5 2. Nf3')
})

test('a file opens from the command line, also once the app is running', async ({
  launch,
  profile,
  write,
}) => {
  const { app, board } = await launch({ file: write('first game.pgn', pgn('Ada', '1. c4')) })
  await board.expectMoves('c4')
  const args = [
    '.',
    '--no-sandbox',
    `--user-data-dir=${profile}`,
    write('b.PGN', pgn('Bo', '1. g3')),
  ]
  await once(spawn(await app.evaluate(() => process.execPath), args, { stdio: 'ignore' }), 'exit')
  await board.expectMoves('g3')
})

test('a large file shows progress, lets play go on, and can be cancelled', async ({
  launch,
  write,
}) => {
  const moves = '1. Nf3 Nf6 2. Ng1 Ng8 3. e4 e5 4. Nf3 Nc6 5. Bb5 a6 6. Ba4 Nf6 7. O-O Be7'
  const { board } = await launch()
  const files = new FilesDriver(board)
  await files.import(write('huge.pgn', pgn('Ada', moves).repeat(400_000)))
  await expect(files.part('import-progress')).toContainText(/huge\.pgn: [1-9]/)
  await board.click('e2e4')
  await board.expectMoves('e4')
  await board.action('cancel-import').click()
  await expect(files.part('import-progress')).toBeHidden()

  await files.import(write('large.pgn', pgn('Bo', moves).repeat(10_000)))
  await expect(files.part('page-range')).toHaveText('1–50 of 10,000')
  await expect(files.part('import-row').first()).toContainText('Bo')
})
