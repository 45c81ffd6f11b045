import { _electron, test as base, expect } from '@playwright/test'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { BoardDriver } from './board-driver'
import { RulesDriver } from './rules-driver'

/** One app plays every scenario, since each starts a game of its own. */
const test = base.extend<object, { board: BoardDriver }>({
  board: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const profile = mkdtempSync(join(tmpdir(), 'paratype-'))
      const app = await _electron.launch({ args: ['.', `--user-data-dir=${profile}`] })
      await use(new BoardDriver(await app.firstWindow()))
      await app.close()
      rmSync(profile, { recursive: true })
    },
    { scope: 'worker' },
  ],
})

type Scenario = (board: BoardDriver) => Promise<void>

/** The last move is one that FIDE forbids, and the piece that makes it wears no badge. */
const newMove =
  (moves: string, piece: string, name = piece.replace('white-', 'White ')): Scenario =>
  async (board) => {
    await board.click(moves)
    await board.expectPiece(moves.slice(-2), piece)
    await expect(board.marker(moves.slice(-2), 'badge')).toHaveCount(0)
    await board.square(moves.slice(-2)).hover({ position: { x: 9, y: 9 } })
    await board.expectGuide(name, /^From/)
  }

const SCENARIOS: Record<string, Scenario> = {
  'pawns-move-backward': newMove('e2e4 a7a6 e4e3', 'white-pawn'),
  'pawns-diagonal-no-capture': newMove('e2d3', 'white-pawn'),
  'double-advance-any-turn': newMove('e2e4 a7a6 e4e6', 'white-pawn'),
  nightriders: newMove('b1d5', 'white-knight'),
  'camel-knights': newMove('b1c4', 'white-knight'),
  'bishop-sidestep': newMove('c2c4 a7a6 c1c2', 'white-bishop'),
  'cannon-rooks': newMove('a1a7', 'white-rook', 'White cannon'),
  'amazon-queens': newMove('d1e3', 'white-queen'),
  'centaur-kings': newMove('e1f3', 'white-king'),
  async atomic(board) {
    await board.click('g1f3 a7a6 f3e5 a6a5 e5f7')
    await board.expectGameOver('White wins: Atomic')
    await expect(board.marker('e8', 'burst')).toBeVisible()
    await board.expectEmpty('f7 e8 f8 g8')
  },
  async crazyhouse(board) {
    await board.click('e2e4 d7d5 e4d5 d8d5')
    await expect(board.pocket('black-pawn')).toHaveAttribute('data-count', '1')
    await expect(board.pocket('white-pawn')).toBeEnabled()
    await board.pocket('white-pawn').dragTo(board.square('e4'), { steps: 4 })
    await board.expectPiece('e4', 'white-pawn')
    await board.pocket('black-pawn').click()
    await board.square('h3').click()
    await board.expectPiece('h3', 'black-pawn')
    await board.action('undo').click()
    await expect(board.pocket('black-pawn')).toBeEnabled()
    await board.pocket('black-pawn').press('Enter')
    await board.press('ArrowUp Enter')
    await board.expectPiece('h4', 'black-pawn')
  },
  async 'wrap-horizontal'(board) {
    await expect(board.marker('a4', 'edge-left')).toBeVisible()
    await expect(board.marker('h4', 'edge-right')).toBeVisible()
    await board.click('g2g3 a7a6 f1a4')
    await board.expectPiece('a4', 'white-bishop')
  },
  async walls(board) {
    await expect(board.marker('c4', 'block')).toBeVisible()
    await board.expectTargets('c2', 'c3')
  },
  async portals(board) {
    await expect(board.marker('b4', 'ring')).toHaveText('g5')
    await board.click('b2b4 a7a6 b4g5')
    await board.expectPiece('g5', 'white-pawn')
  },
  async 'hit-points'(board) {
    await board.click('e2e4 d7d5')
    await board.drag('e4d5')
    await expect(board.marker('d5', 'pips')).toHaveAttribute('data-value', '2/3')
    await expect(board.marker('d5', 'burst')).toBeVisible()
    await board.expectPiece('e4', 'white-pawn')
  },
  async 'king-heals'(board) {
    await board.click('e2e4 f7f6 d1h5 a7a6 h5e8')
    await expect(board.marker('e8', 'pips')).toHaveAttribute('data-value', '2/3')
    await board.click('g7g6')
    await expect(board.marker('e8', 'pips')).toHaveAttribute('data-value', '3/3')
  },
  async 'capture-shield'(board) {
    await board.click('e2e4 d7d5 e4d5')
    await expect(board.marker('d5', 'ring')).toBeVisible()
    await board.expectTargets('d8', 'd7 d6')
  },
  async cooldown(board) {
    await board.click('g1f3 a7a6')
    await expect(board.marker('f3', 'dim')).toBeAttached()
    await board.expectTargets('f3', '')
  },
  async 'first-blood'(board) {
    await board.click('e2e4 d7d5 e4d5')
    await board.expectGameOver('White made the first capture')
  },
  async 'king-of-the-hill'(board) {
    await expect(board.marker('d4', 'tint')).toBeVisible()
    await board.click('e2e3 a7a6 e1e2 a6a5 e2d3 a5a4 d3d4')
    await board.expectGameOver('White wins: King of the Hill')
  },
  async 'three-check'(board) {
    await board.click('e2e4 e7e5 f1c4 a7a6 c4f7 e8f7 d1h5')
    await expect(board.page.getByTestId('player-white')).toContainText('2 of 3')
    await board.click('g7g6 h5g6')
    await board.expectGameOver('White wins: Three-check')
  },
  async antichess(board) {
    await board.click('e2e4 d7d5')
    await board.expectTargets('e4', 'd5')
    await expect(board.page.locator('[data-movable]')).toHaveCount(1)
  },
  async chess960(board) {
    const rules = new RulesDriver(board)
    await board.action('show-rules').click()
    await expect(board.page.getByTestId('start-preview')).toHaveAttribute('aria-busy', 'false')
    await board.page.getByRole('spinbutton').fill('3')
    await board.press('Enter')
    await rules.start()
    // BQNNRKRB, where castling is legal at once.
    await board.expectPiece('a1', 'white-bishop')
    await board.click('f1g1')
    await board.expectMoves('O-O')
    await board.expectPiece('f1', 'white-rook')
  },
  async horde(board) {
    await expect(board.page.locator('[data-piece="white-pawn"]')).toHaveCount(36)
    await board.click('b5b6')
    await board.expectMoves('b6')
  },
  async 'racing-kings'(board) {
    await expect(board.marker('h8', 'tint')).toBeVisible()
    await board.click('h2h3 a2a3 h3h4 a3a2 h4h5 a2a3 h5h6 a3a2 h6g7 a2a3 g7h8')
    await board.expectGameOver('White wins: Racing Kings')
  },
  async duck(board) {
    await board.expectPrompt('Make a move')
    await board.click('e2e4')
    await board.expectPrompt('Place the duck')
    await expect(board.page.locator('[data-pickable]')).toHaveCount(32)
    await board.click('d7')
    await board.expectRefusal(/pawn on d7 is in the way/, 'd7')
    await board.click('e6')
    await board.expectNeutral('e6', 'duck')
    await board.expectAnnouncement('White places the duck on e6. Black to move.')
    await board.expectLastTurn('e2 e4 e6')
    await board.expectTargets('e7', '')
    await board.click('f7f6')
    await board.drag('e6a6')
    await board.expectNeutral('a6', 'duck')
    await board.press('/')
    await board.type('Qh5 a5 h6 *@a4 Qxe8')
    await board.expectMoves('e4 *@e6 f6 *@a6 Qh5 *@a5 h6 *@a4 Qxe8#')
    await board.expectGameOver('White wins by capturing the king')
  },
  async 'double-move'(board) {
    await board.click('e2e4')
    await board.expectPrompt('Move 1 of 2')
    await board.click('d7d5')
    await board.expectAnnouncement('Black pawn to d5. Black to move. Move 2 of 2.')
    await board.click('d5e4')
    await board.expectLastTurn('d7 d5 e4')
    await expect(board.page.locator('.move-list li')).toHaveText(['1e4d5dxe4'])
    await board.action('undo').click()
    await board.expectPrompt('Move 2 of 2')
    await board.click('a7a5 f1b5')
    await expect(board.page.getByTestId('turn')).toHaveText('Black to move, in check')
  },
  async progressive(board) {
    await board.click('e2e4 e7e5 b8c6 f1c4')
    await board.expectPrompt('Move 2 of 3')
    await board.click('d1h5 h5f7')
    await board.expectGameOver('White wins by checkmate')
    await expect(board.page.locator('.move-list li')).toHaveText(['1e4e5Nc6', '2Bc4Qh5Qxf7#'])
    await board.page.getByTestId('ply').getByText('Qh5').click()
    await board.expectPrompt('White to move · Move 3 of 3')
    await board.expectLastTurn('f1 c4 d1 h5')
  },
  async dice(board) {
    // Only pawns and knights can move at first, so each side has one of these on any roll.
    const rolls = board.page.getByTestId('rolls')
    const first = await board.dice()
    const told = await rolls.innerText()
    await board.expectAnnouncement(`${told} White to move.`)
    const move = first.includes('pawn') ? 'a2a3' : 'g1f3'
    await board.click(move)
    await expect(board.page.getByTestId('listed-roll')).toHaveAccessibleName(told)
    const second = await board.dice()
    await board.action('undo').click()
    await board.expectMoves('')
    expect(await board.dice()).toEqual(first)
    await board.click(move)
    await expect(board.page.getByTestId('turn')).toHaveText('Black to move')
    expect(await board.dice()).toEqual(second)
    await board.press('Home')
    await board.expectPrompt('White to move')
    await expect(rolls).toHaveText(told)
  },
  async lava(board) {
    await board.click('a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 d2d3 d7d6')
    const fall = board.page.getByTestId('listed-roll')
    await expect(fall).toHaveText(/^Lava falls on [a-h]\d\.$/)
    const told = await fall.innerText()
    const square = told.slice(-3, -1)
    await board.expectNeutral(square, 'lava')
    await board.expectAnnouncement(`Black pawn to d6. ${told} White to move.`)
    await board.action('undo').click()
    await expect(board.page.locator('[data-neutral]')).toHaveCount(0)
    await board.click('d7d6')
    await board.expectNeutral(square, 'lava')
    await board.action('show-saves').click()
    await expect(
      board.page.getByTestId('saved-game').first().locator('[data-neutral] svg'),
    ).toBeVisible()
  },
  async rifle(board) {
    await board.click('e2e4 d7d5 e4d5')
    await expect(board.marker('d5', 'burst')).toBeVisible()
    await board.expectEmpty('d5')
    await board.expectPiece('e4', 'white-pawn')
  },
  async circe(board) {
    const captures = board.page.getByTestId('player-black').getByRole('img')
    await board.click('e2e4 g8f6 b1c3 f6e4 c3e4')
    await board.expectPiece('e2', 'white-pawn')
    await board.expectPiece('g8', 'black-knight')
    await expect(board.marker('g8', 'ring')).toBeVisible()
    await expect(captures).toHaveAccessibleName('Captured: nothing')
    // A knight that falls on a dark square belongs on g1, which is taken.
    await board.click('a7a6 e4f6 g7f6')
    await expect(captures).toHaveAccessibleName('Captured: knight')
  },
}

test('every preset on the rules screen has a scenario', async ({ board }) => {
  await new RulesDriver(board).choose('')
  const ids = await board.page
    .locator('[data-preset]')
    .evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('data-preset')))
  expect(ids.sort()).toEqual(Object.keys(SCENARIOS).sort())
})

for (const [id, scenario] of Object.entries(SCENARIOS)) {
  test(`${id} shows on the board`, async ({ board }) => {
    await new RulesDriver(board).play(id)
    await scenario(board)
  })
}
