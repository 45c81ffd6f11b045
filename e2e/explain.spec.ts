import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { leapingRooks } from '../src-main/test/sample-packs'
import { test } from './desktop-fixture'
import { RoomDriver } from './room-driver'
import { RulesDriver } from './rules-driver'

const PINNED = 'Your knight is pinned by the bishop on b5: moving it would expose your king on e8.'

test('says why a move is refused, however it was tried, and explains check and the end', async ({
  launch,
}) => {
  const { board } = await launch()
  const { page } = board
  const layout = () =>
    Promise.all(
      [board.square('a1'), board.action('undo'), page.getByTestId('ply').last()].map((part) =>
        part.boundingBox(),
      ),
    )
  await board.click('e2e4 e7e5 g1f3 d7d6 f1b5')
  await expect(page.getByTestId('check-explanation')).toHaveText(
    'The bishop on b5 attacks the black king on e8.',
  )
  await board.click('b8c6 a2a3')
  await board.expectMoves('e4 e5 Nf3 d6 Bb5+ Nc6 a3')
  const before = await layout()
  await board.click('c6d4')
  await board.expectRefusal(PINNED, 'b5 e8')
  await expect(page.getByRole('status').filter({ hasText: PINNED })).toBeVisible()
  await expect(board.square('b5')).toHaveAccessibleName(/involved in the refused move/)
  expect(await layout()).toEqual(before)

  await board.click('c6g8')
  await expect(board.square('g8')).toHaveAttribute('aria-selected', 'true')
  await board.expectRefusal('', '')
  await board.drag('a8a7')
  await board.expectRefusal('The pawn on a7 is in the way.', 'a7')
  await board.click('d2d4')
  await board.expectRefusal("It is black's move, and the pawn on d2 is white.", 'd2')
  await board.drag('h2h4')
  await board.expectRefusal(/pawn on h2 is white/, 'h2')
  await board.square('c6').focus()
  await board.press('Enter ArrowDown ArrowDown ArrowRight Enter')
  await board.expectRefusal(PINNED, 'b5 e8')
  await board.press('Escape')
  await board.expectRefusal('', '')

  await board.action('resign').click()
  await board.action('resign-black').click()
  await board.expectGameOver('Black resigned.')
  await expect(page.getByTestId('probe-summary')).toHaveCount(0)
})

test('marks the moves that need a preset, and sums up the rules at the end', async ({ launch }) => {
  const { board } = await launch()
  const { page } = board
  await new RulesDriver(board).play('pawns-move-backward crazyhouse')
  await board.click('e2e4 a7a6')
  await board.expectTargets('e4', 'e3 e5')
  await expect(board.square('e3')).toHaveAttribute('title', /Allowed by .*backward/i)
  await expect(board.square('e3')).toHaveAccessibleName(/legal move, Allowed by .*backward/i)
  await expect(page.locator('[data-pack-move]')).toHaveCount(1)
  await board.square('e3').click()
  await board.click('b7b5 f1b5 a6b5')
  await expect(board.pocket('white-pawn')).toBeEnabled()
  await board.pocket('white-pawn').dragTo(board.square('f1'), { steps: 4 })
  await board.expectRefusal('A pawn cannot be dropped on the first or last rank.', 'f1')

  const summary = page.getByTestId('probe-summary')
  await expect(summary).toHaveCount(0)
  await board.action('offer-draw').click()
  await board.action('agree-draw').click()
  await expect(summary).toContainText('Crazyhouse and one more rule came into play')
  await board.action('show-summary').click()
  await expect(summary).not.toContainText(/\d of \d|\//)
  await summary.getByRole('button', { name: '2. e3' }).click()
  await expect(page.getByTestId('past')).toContainText('after e3')
  await expect(board.action('show-summary')).toBeFocused()

  await board.press('i')
  await page.getByRole('button', { name: 'Packs', exact: true }).click()
  const figures = page.locator('.inspector article').filter({ hasText: /backward/i })
  await expect(figures).toContainText('chances taken: 1 of 4')
})

test('a wrong ruling becomes an example, on which the mended pack has improved', async ({
  launch,
}, testInfo) => {
  const [leap] = leapingRooks.facts
  const faulty = {
    ...leapingRooks,
    facts: [{ ...leap, value: { ...leap.value, captures: false } }],
  }
  const { board, saveNextDownloadAs } = await launch()
  const { page } = board
  const rules = new RulesDriver(board)
  await rules.choose('')
  await rules.import('rooks.json', faulty)
  await expect(rules.toggle('leaping-rooks')).toBeChecked()
  await rules.start()

  const folder = testInfo.outputPath('rulings')
  mkdirSync(folder)
  async function saveExample(name: string, expected: object) {
    await saveNextDownloadAs(`${folder}/${name}`)
    await board.action('save-ruling').click()
    await expect(page.getByTestId('ruling-advice')).toContainText(/ruling-.*\.json.*--examples/)
    await expect(() =>
      expect(JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')).example).toMatchObject(expected),
    ).toPass()
    await board.action('close-dialog').click()
  }

  await board.click('a1b3 c7c5 b3c5')
  await page.getByRole('button', { name: 'This ruling is wrong' }).click()
  await expect(page.getByLabel('b3 to c5 should be legal')).toBeChecked()
  await saveExample('capture.json', { move: 'b3c5', legal: true })

  const packs = Object.entries({ faulty, mended: leapingRooks }).map(([name, pack]) => {
    writeFileSync(testInfo.outputPath(`${name}.json`), JSON.stringify(pack))
    return testInfo.outputPath(`${name}.json`)
  })
  const cli = [
    'node_modules/tsx/dist/cli.mjs',
    '--tsconfig',
    'tsconfig.tools.json',
    'chess-rules/cli/main.ts',
  ]
  const report = execFileSync(process.execPath, [...cli, 'compare', ...packs, '--examples', folder])
  expect(String(report)).toMatch(/^improved/)

  await board.action('dispute-ruling').click()
  await expect(page.getByLabel('c5 should have been illegal')).toBeChecked()
  await saveExample('last-move.json', { move: 'c7c5', legal: false })
  await board.action('dispute-ruling').click()
  await page.getByLabel('Black should have won').check()
  await saveExample('result.json', { result: { winner: 'black' } })
  await board.expectMoves('Rb3 c5')
})

test('in a room, host and guest are told why, and a premove is not refused', async ({ launch }) => {
  const apps = await Promise.all([launch({ player: 'host' }), launch({ player: 'guest' })])
  const [host, guest] = apps.map(({ board }) => new RoomDriver(board))
  const { code, link } = await host.host()
  await guest.join(code, new URL(link).host)
  await host.expectSeat('white')
  await guest.expectSeat('black')

  await host.board.click('a1a3')
  await host.board.expectRefusal('The pawn on a2 is in the way.', 'a2')
  await guest.board.click('e2e4')
  await guest.board.expectRefusal("The piece on e2 is your opponent's.", 'e2')
  await guest.board.click('a8a6')
  await expect(guest.board.square('a6')).toHaveAttribute('data-premove')
  await guest.board.expectRefusal('', '')
  await host.move('e2e4')
  await expect(guest.part('turn')).toHaveText('Your move')
  await guest.board.expectRefusal('', '')
  await guest.board.drag('a8a6')
  await guest.board.expectRefusal('The pawn on a7 is in the way.', 'a7')
})
