import { expect, type Locator } from '@playwright/test'
import type { BoardDriver } from './board-driver'
import { test } from './browser-fixture'

const HOLED = {
  files: 12,
  ranks: 12,
  start: '*rnbckqcbnr*/pppppppppppp/12/12/12/5**5/5**5/12/12/12/PPPPPPPPPPPP/*RNBCKQCBNR*',
  pieces: { camel: { letter: 'C', moves: 'C', look: 'camel' } },
}

/** Through the bridge, since the screen that chooses the rules has tests of its own. */
async function play({ page }: BoardDriver, variant: object, presets: string[] = []): Promise<void> {
  const pack = JSON.stringify({ version: 2, id: 'mine', name: 'Mine', description: 'x', variant })
  const refusal = await page.evaluate(
    async ({ pack, presets }) => {
      const { paratype } = window
      const content = new TextEncoder().encode(pack)
      const file = { fileName: 'mine.json', content, replace: true }
      const imported = await paratype.ask({ type: 'import-rules', ...file })
      const rules = { presets, packs: ['mine'] }
      return imported.refusal ?? (await paratype.send({ type: 'new-game', rules })).refusal
    },
    { pack, presets },
  )
  expect(refusal).toBeNull()
  await expect(page.getByTestId('active-rules')).toContainText('Mine')
}

const boxOf = async (locator: Locator) => (await locator.boundingBox())!

async function expectSquareCells(board: BoardDriver): Promise<void> {
  const { width, height } = await boxOf(board.square('b2'))
  expect(width).toBeCloseTo(height, 0)
  await expect(board.page.getByRole('grid')).toBeInViewport({ ratio: 0.999 })
}

test('a large board with holes is played by click, drag and key, from either side', async ({
  board,
  page,
}) => {
  await play(board, HOLED)
  await expect(page.locator('[data-square]')).toHaveCount(136)
  await expect(board.square('f6')).toHaveCount(0)
  await expectSquareCells(board)
  await board.drag('e1d4')
  await board.action('flip-board').click()
  await board.drag('l11l10')
  await board.expectPiece('l10', 'black-pawn')
  await expect(page.getByTestId('announcement')).toContainText('Black pawn to l10')
  await board.rightDrag('a10', 'k12')
  await expect(page.locator('[data-arrow="a10k12"]')).toBeVisible()

  await board.square('e6').focus()
  await board.press('ArrowDown ArrowLeft')
  await expect(board.square('h7')).toBeFocused()
  await board.click('d4e7')
  await board.expectMoves('Cd4 l10 Ce7')
})

test('a small board fills the space of the usual one', async ({ board, page }) => {
  const usual = await boxOf(page.getByRole('grid'))
  await play(board, { parent: 'gardner' })
  await expect(page.locator('[data-square]')).toHaveCount(25)
  expect(await boxOf(page.getByRole('grid'))).toEqual(usual)
  await board.click('b2b3 c4b3')
  await expect(page.getByTestId('player-black')).toContainText('+1')
})

test('a pawn that may promote can also stay a pawn', async ({ board, page }) => {
  await play(board, { parent: 'grand', start: '8k1/p9/10/1P8/10/10/10/10/2B1KCABN1/R8R w - - 0 1' })
  await board.click('b7b8')
  const choices = page.getByRole('dialog', { name: 'Promote to' }).getByRole('button')
  await expect(choices).toHaveCount(3)
  await expect(choices.first()).toHaveAccessibleName('queen')
  await page.getByText('Do not promote').click()
  await board.expectPiece('b8', 'white-pawn')
  await board.click('a9a8 b8b9')
  await page.getByRole('button', { name: 'queen' }).click()
  await board.expectMoves('b8 a8 b9=Q')
})

test('a new kind of piece is dropped from its pocket, or refused with the reason', async ({
  board,
}) => {
  const start = '4k5/p9/10/10/10/10/4a5/4K5 w - - 0 1'
  await play(board, { parent: 'capablanca', start }, ['crazyhouse'])
  await board.click('e1e2 a7a6')
  await expect(board.pocket('white-archbishop')).toBeEnabled()
  await board.pocket('white-archbishop').dragTo(board.square('e8'), { steps: 4 })
  await board.expectRefusal(/king on e8/, 'e8')
  await expect(board.pocket('white-archbishop')).toBeEnabled()
  await board.pocket('white-archbishop').dragTo(board.square('j3'), { steps: 4 })
  await board.expectMoves('Kxe2 a6 A@j3+')
})

test('resting the pointer on a piece shows its moves beside the board', async ({ board, page }) => {
  await play(board, { parent: 'minixiangqi' })
  await board.square('b7').hover()
  await board.expectGuide(
    'Black cannon',
    /Moves only: a4.*Captures anywhere beyond a piece that it jumps: a4/,
  )
  const [guide, grid] = [await boxOf(board.guide()), await boxOf(page.getByRole('grid'))]
  expect(guide.x).toBeGreaterThan(grid.x + grid.width)

  await board.square('d4').hover()
  await board.square('d1').hover()
  await board.expectGuide('Red general', /From d2.*c2, d1, d3, e2\.$/)
  expect(await boxOf(board.guide())).toEqual(guide)
  await board.press('Escape')
  await expect(board.guide()).toBeHidden()

  await board.square('d2').focus()
  await board.press('ArrowDown ArrowLeft')
  await board.expectGuide('Red horse', /Blocked by a piece on: c4, d3, d5, e4/)
  await board.click('b1b4')
  await board.expectMoves('Cb4')
  await board.press('Home')
  await expect(page.getByTestId('past')).toBeVisible()
  await board.square('a1').hover()
  await board.expectGuide('Red chariot', /^From d4/)
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true })

  test('pressing a piece shows its moves, and the next tap still plays', async ({
    board,
    page,
  }) => {
    await play(board, { parent: 'capablanca' }, ['crazyhouse'])
    await expectSquareCells(board)
    expect((await boxOf(page.getByRole('grid'))).width).toBe(360)
    await board.square('h8').tap()
    await board.expectGuide('Black chancellor', /Moves or captures/)
    await board.square('e2').tap()
    await board.expectGuide('White pawn', /Moves only: e3, e4\. Captures only: d3, f3/)
    await expect(board.guide()).toBeInViewport({ ratio: 1 })
    const grid = await boxOf(page.getByRole('grid'))
    expect((await boxOf(board.guide())).y).toBeGreaterThan(grid.y + grid.height)
    await board.square('e4').tap()
    await board.expectMoves('e4')
    await expect(board.guide()).toBeHidden()

    // An empty slot is a disabled button.
    await board.pocket('white-archbishop').tap({ force: true })
    await board.expectGuide('White archbishop', /Moves or captures/)
    await expect(board.pocket('white-chancellor')).toBeInViewport({ ratio: 1 })
  })

  test('every promotion is in reach on a board that is shorter than the list', async ({
    board,
    page,
  }) => {
    const pieces = Object.fromEntries(
      [
        ['camel', 'C'],
        ['zebra', 'Z'],
        ['wazir', 'W'],
      ].map(([look, moves]) => [look, { letter: moves, moves, look }]),
    )
    await play(board, { parent: 'gardner', start: '4k/P3p/5/4P/K4 w - - 0 1', pieces })
    await board.square('a4').tap()
    await board.square('a5').tap()
    const choices = page.locator('[data-promotion]')
    await expect(choices).toHaveCount(7)
    for (const choice of await choices.all()) await choice.tap({ trial: true })
    await page.getByRole('button', { name: 'zebra' }).tap()
    await board.expectPiece('a5', 'white-zebra')
  })
})
