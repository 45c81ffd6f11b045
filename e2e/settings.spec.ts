import { expect } from '@playwright/test'
import { test } from './desktop-fixture'

/** Watches the page's real audio: which pitches start, and whether the context is running. */
const LISTEN = `{
  window.pitches = []
  const { start } = OscillatorNode.prototype
  OscillatorNode.prototype.start = function (at) {
    window.audio = this.context
    pitches.push(this.frequency.value)
    start.call(this, at)
  }
}`

test('sounds differ by move, leave the audio asleep, and can be muted', async ({ launch }) => {
  const { board } = await launch()
  const { page } = board
  await page.evaluate(LISTEN)
  const heard = async (moves: string) => {
    await board.click(moves)
    await expect.poll(() => page.evaluate('pitches.length')).toBeGreaterThan(0)
    return page.evaluate('pitches.splice(0).join()')
  }
  const sounds = [await heard('e2e4'), await heard('f7f5'), await heard('e4f5')]
  expect(sounds[1]).toBe(sounds[0])
  expect(sounds[2]).not.toBe(sounds[0])
  await expect.poll(() => page.evaluate('audio.state')).toBe('suspended')
  await board.press('m')
  await board.click('a7a6 d1h5')
  await board.expectMoves('e4 f5 exf5 a6 Qh5+')
  expect(await page.evaluate('[audio.state, pitches]')).toEqual(['suspended', []])
})

test('settings and names outlive a restart, and About shows the licences', async ({ launch }) => {
  const first = await launch()
  const dialog = first.board.page.getByRole('dialog')
  await first.app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!.getMenuItemById('show-about')!.click(),
  )
  await expect(dialog).toContainText(/MIT.*Cburnett.*CC BY-SA 3\.0/)
  await dialog.getByText('Other software').click()
  await expect(dialog.getByTestId('third-party-notices')).toContainText('zustand')
  await dialog.getByRole('button', { name: 'Settings' }).click()
  for (const label of ['green', 'Coordinates', 'Flip after']) await dialog.getByLabel(label).click()
  await dialog.getByRole('button', { name: 'Names…' }).click()
  await dialog.getByLabel('Black').fill('Bo')
  await dialog.getByLabel('Keep these players').check()
  await first.board.action('confirm-save').click()
  await expect(first.board.page.getByTestId('player-black')).toContainText('Bo')
  await first.kill()

  const { board } = await launch()
  await expect(board.square('a8')).toHaveCSS('background-color', 'rgb(236, 239, 214)')
  await expect(board.square('a1').locator('.rank')).toBeHidden()
  await board.click('e2e4')
  await expect(board.page.locator('[data-square]').first()).toHaveAttribute('data-square', 'h1')
  await board.action('start-new-game').click()
  await expect(board.page.locator('[data-square]').first()).toHaveAttribute('data-square', 'a8')
  await expect(board.page.getByTestId('player-black')).toContainText('Bo')
})
