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
