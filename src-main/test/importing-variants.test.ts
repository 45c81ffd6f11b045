import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import type { IniRow } from '../core/api/rules-view'
import type { ChessApp } from '../core/app/chess-app'
import { isIni } from '../core/rules/import-ini'
import { answerTo, offer, play, Profile, sansOf } from './profile'

const INI = `# Two checks win.
[2small:gardner]
checkCounting = true
startFen = rnbqk/ppppp/5/PPPPP/RNBQK w - - 2+2 0 1

[noughts]
connectN = 3
`
const CHANGED = INI.replace('2+2', '1+1')

const bytesOf = (text: string, encoding?: BufferEncoding) =>
  new Uint8Array(Buffer.from(text, encoding))
const listing = (content: Uint8Array, fileName = 'variants.ini') =>
  ({ type: 'import-rules', fileName, content, replace: false }) as const

async function rowsOf(app: ChessApp, content: Uint8Array, fileName?: string): Promise<IniRow[]> {
  return (await answerTo(app, listing(content, fileName))).rows
}

async function importFirst(app: ChessApp, text: string, replace = false) {
  const [row] = await rowsOf(app, bytesOf(text))
  const { id } = await answerTo(app, { type: 'import-section', ...row!.section!, replace })
  return [row!.state, id]
}

test('a file is listed the same however it was saved, with the cause of each refusal', async () => {
  const app = new Profile().startApp()
  const rows = await rowsOf(app, bytesOf(INI))
  expect(rows).toMatchObject([
    { name: '2small', state: 'new', detail: 'Two checks win.' },
    { name: 'noughts', state: 'refused', detail: expect.stringMatching(/^Line 7: "connectN"/) },
  ])
  for (const content of [
    bytesOf(`\ufeff${INI.replaceAll('\n', '\r\n')}`),
    bytesOf(`\ufeff${INI}`, 'utf16le'),
    bytesOf(INI.replaceAll('\n', ' \r')),
  ])
    expect(await rowsOf(app, content, 'Pasted text')).toEqual(rows)
})

test.each([
  ['', 'There is no section here'],
  [INI + ' '.repeat(1024 ** 2), 'The file is larger than the limit of 1 MB'],
])('refuses a file as a whole (%#)', async (text, cause) => {
  const { refusal } = await new Profile().startApp().ask(listing(bytesOf(text)))
  expect(refusal).toContain(`variants.ini: ${cause}`)
})

test('no game file is taken for a variants.ini', () => {
  const folder = 'chess-rules/test/fixtures'
  const names = readdirSync(folder).filter((name) => /\.(pgn|json)$/.test(name))
  expect(names.length).toBeGreaterThan(3)
  expect(names.filter((name) => isIni(name, readFileSync(`${folder}/${name}`)))).toEqual([])
  expect(isIni('game.pgn', bytesOf('1. e4 {\n[0:05:00]\n[%clk 0:05:00]\n} e5'))).toBe(false)
})

test('importing a section again, or a changed one, loses nothing', async () => {
  const profile = new Profile()
  const app = profile.startApp()
  expect(await importFirst(app, INI)).toEqual(['new', '2small'])
  await app.send({ type: 'new-game', rules: { presets: [], packs: ['2small'] } })
  const { game } = await play(app, 'a2a3')

  expect(await importFirst(app, INI)).toEqual(['installed', '2small'])
  expect(await importFirst(app, CHANGED)).toEqual(['changed', '2small-copy-2'])
  expect(await importFirst(app, CHANGED)).toEqual(['installed', '2small-copy-2'])
  expect(await importFirst(app, INI.replace('2+2', '4+4'), true)).toEqual(['changed', '2small'])

  const again = profile.startApp()
  expect((await again.currentView()).game).toEqual(game)
  const { variants, removedPacks } = await answerTo(again, { type: 'catalogue' })
  expect(
    variants
      .filter(({ key }) => key)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['2small', '2small (2)'])
  const winning = async (rules?): Promise<unknown> =>
    (await answerTo(again, { type: 'variant-page', rules })).sections[0]?.sentences
  const installed = { presets: [], packs: ['2small'] }
  expect(await winning()).toContain('Giving 2 checks wins.')
  expect(await winning(installed)).toContain('Giving 4 checks wins.')
  await answerTo(again, { type: 'restore-pack', key: removedPacks[0]!.key })
  expect(await winning(installed)).toContain('Giving 2 checks wins.')
})

test('an imported variant is exported, and takes productions of its own', async () => {
  const app = new Profile().startApp()
  await importFirst(app, INI)
  const pack = JSON.parse((await answerTo(app, { type: 'export-pack', id: '2small' })).text)
  pack.rules = [
    {
      name: 'knights-rest',
      when: [{ attr: 'candidate', value: { move: '?move', role: 'knight' } }],
      derive: { attr: 'veto', value: { move: '?move', reason: 'rest' } },
    },
  ]
  pack.examples = [
    { name: 'A pawn', move: 'a2a3', legal: true },
    { name: 'A knight', move: 'b1c3', legal: false },
  ]
  await answerTo(app, { ...listing(bytesOf(JSON.stringify(pack)), 'mine.json'), replace: true })
  // The section is the same, so importing it again leaves the added production alone.
  expect(await importFirst(app, INI, true)).toEqual(['installed', '2small'])
  const { view } = await app.send({ type: 'new-game', rules: { presets: [], packs: ['2small'] } })
  expect(new Set(view.game.legalMoves.map(({ role }) => role))).toEqual(new Set(['pawn']))
  expect((await answerTo(app, { type: 'variant-page' })).hasOwnRules).toBe(true)
})

test("another program's PGN opens once the variant that it names is imported", async () => {
  const app = new Profile().startApp()
  const pgn = '[Variant "2small"]\n\n1. a3 bxa3 *'
  await offer(app, pgn)
  expect((await app.send({ type: 'import-game', index: 0 })).refusal).toMatch(/variants\.ini/)
  await importFirst(app, INI)
  await offer(app, pgn)
  expect(sansOf((await app.send({ type: 'import-game', index: 0 })).view)).toBe('a3 bxa3')
})
