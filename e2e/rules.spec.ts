import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { explodingPack, idlePack, leapingRooks, sprintPack } from '../src-main/test/sample-packs'
import { test } from './browser-fixture'
import { RulesDriver } from './rules-driver'

test('explains a conflict, meets a need, and warns of a win on the first move', async ({
  board,
  page,
}) => {
  const rules = new RulesDriver(board)
  await rules.choose('atomic crazyhouse')
  await expect(page.getByTestId('compat-warning')).toContainText(/Atomic.*Crazyhouse/)
  await expect(board.action('start-new-game')).toBeDisabled()
  await expect(page.locator('[data-square], [data-piece]')).toHaveCount(0)

  await rules.choose('king-heals')
  await expect(page.getByTestId('compat-warning')).toBeHidden()
  await expect(rules.toggle('hit-points')).toBeChecked()
  await expect(page.getByTestId('side-effect')).toContainText('Hit points')
  await rules.toggle('hit-points').uncheck()
  await expect(rules.toggle('king-heals')).not.toBeChecked()

  await rules.import('sprint.json', sprintPack)
  await expect(page.getByTestId('first-move-warning')).toContainText('first move, with e4#')
})

test('a surprise can be played, and the unfinished game can be taken up again', async ({
  board,
  page,
}) => {
  await board.click('e2e4')
  const rules = new RulesDriver(board)
  await rules.choose('')
  await board.press('ControlOrMeta+z')
  await board.action('surprise').click()
  await expect(page.getByTestId('chosen-variant')).not.toHaveText('Standard chess')
  await rules.start()
  await board.action('show-saves').click()
  await page.getByTestId('saved-game').filter({ hasText: 'Standard chess' }).click()
  await board.expectMoves('e4')
})

test('imports, plays, exports and removes a pack, whose text stays text', async ({
  board,
  page,
}) => {
  const rules = new RulesDriver(board)
  await rules.choose('')
  await rules.import('typo.json', { ...leapingRooks, exampels: [] })
  await expect(page.getByTestId('import-error')).toContainText(/typo\.json.*exampels/)
  await rules.import('huge.json', ' '.repeat(3_000_000))
  await expect(page.getByTestId('import-error')).toContainText(/huge\.json.*larger than/)
  await rules.import('idle.json', idlePack)
  await expect(page.getByTestId('import-warning')).toContainText('changes nothing')
  await rules.import('idle.json', { ...idlePack, name: 'Revised' })
  await board.action('replace-pack').click()
  await expect(rules.tile('idle')).toContainText('Revised')

  await rules.toggle('idle').uncheck()
  await rules.toggle('walls').check()
  await rules.import('rooks.json', leapingRooks)
  await expect(rules.toggle('leaping-rooks')).toBeChecked()
  await expect(rules.toggle('walls')).toBeChecked()
  const downloading = page.waitForEvent('download')
  await board.action('export').click()
  const exported = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'))
  expect(exported).toMatchObject({ presets: ['walls'], packs: [leapingRooks] })

  await rules.start()
  await board.click('a1b3')
  await expect(board.marker('b3', 'badge')).toHaveText('<b>')
  await expect(page.getByTestId('active-rules')).toContainText('<b>Leaping</b> rooks')
  await board.action('show-rules').click()
  await rules.tile('leaping-rooks').locator('[data-action="remove-pack"]').click()
  await expect(rules.tile('leaping-rooks')).toBeHidden()
  await board.action('undo-remove-pack').click()
  await expect(rules.toggle('leaping-rooks')).toBeChecked()
  await rules.tile('leaping-rooks').locator('[data-action="remove-pack"]').dblclick()
  await expect(rules.tile('leaping-rooks')).toBeHidden()
  await page.reload()
  await board.click('h8g6')
  await board.expectMoves('Rb3 Rg6')
  await board.action('show-rules').click()
  await page.getByRole('button', { name: 'Restore <b>Leaping</b> rooks' }).click()
  await expect(page.locator('[data-action="remove-pack"]')).toHaveCount(2)
})

test('a broken pack disables only itself, and one that explodes costs one move', async ({
  board,
  page,
}) => {
  await page.evaluate((text) => {
    localStorage.setItem('paratype/packs/broken.json', '{')
    localStorage.setItem('paratype/packs/exploding.json', text)
  }, JSON.stringify(explodingPack))
  const rules = new RulesDriver(board)
  await rules.choose('exploding')
  await expect(page.getByTestId('broken-pack')).toContainText('packs/broken.json')
  await rules.start()
  await board.click('e2e4 e7e5 d1h5')
  await expect(page.getByTestId('refusal')).toContainText('That move was not played')
  await board.click('g1f3')
  await board.expectMoves('e4 e5 Nf3')
  await page.reload()
  await board.expectMoves('e4 e5 Nf3')
})
