import { expect, test, vi } from 'vitest'
import type { ChessApp } from '../core/app/chess-app'
import { answerTo, play, Profile, sansOf } from './profile'
import { explodingPack, idlePack, leapingRooks } from './sample-packs'

// Importing plays random games.
vi.setConfig({ testTimeout: 60_000 })

function importOf(json: object | string, replace = false) {
  const content = Buffer.from(typeof json === 'string' ? json : JSON.stringify(json))
  return { type: 'import-rules', fileName: 'mine.json', content, replace } as const
}

async function installedIn(app: ChessApp): Promise<string[]> {
  const { cards } = await answerTo(app, { type: 'catalogue' })
  return cards.filter(({ key }) => key !== null).map(({ name }) => name)
}

test('a game goes on after its pack is removed, and the file is kept', async () => {
  const profile = new Profile()
  const app = profile.startApp()
  await answerTo(app, importOf(leapingRooks))
  await app.send({ type: 'new-game', rules: { presets: ['walls'], packs: ['leaping-rooks'] } })
  await play(app, 'a1b3')
  const stored = profile.contentsOf('packs')
  await answerTo(app, { type: 'remove-pack', key: 'packs/leaping-rooks.json' })

  const restarted = profile.startApp()
  expect(await installedIn(restarted)).toEqual([])
  expect(profile.contentsOf('set-aside')).toEqual(stored)
  expect(sansOf(await play(restarted, 'h8g6'))).toBe('Rb3 Rg6')
})

test('a pack that was removed or replaced can be restored, after a restart too', async () => {
  const profile = new Profile()
  const app = profile.startApp()
  await answerTo(app, importOf(idlePack))
  await answerTo(app, { type: 'remove-pack', key: 'packs/idle.json' })
  await answerTo(app, importOf({ ...idlePack, name: 'Revised' }))

  const restarted = profile.startApp()
  const removed = async () => (await answerTo(restarted, { type: 'catalogue' })).removedPacks
  await answerTo(restarted, { type: 'restore-pack', key: (await removed())[0].key })
  expect([await installedIn(restarted), await removed()]).toMatchObject([
    ['Idle'],
    [{ name: 'Revised' }],
  ])
  const { refusal } = await restarted.ask({ type: 'restore-pack', key: 'settings.json' })
  expect(refusal).toMatch(/no longer among the removed/)
})

test('an exported ruleset brings its presets and packs to another profile', async () => {
  const author = new Profile().startApp()
  await answerTo(author, importOf(leapingRooks))
  const mix = { presets: ['chess960', 'portals'], packs: ['leaping-rooks'] }
  const rules = { ...mix, startNumber: 7 }
  const { text } = await answerTo(author, { type: 'export-ruleset', rules })
  const friend = new Profile().startApp()
  expect(await answerTo(friend, importOf(text))).toMatchObject({
    type: 'imported',
    mix,
    startNumber: 7,
  })
  expect(await installedIn(friend)).toEqual([leapingRooks.name])
})

test.each([
  ['cut short', '{ "version": 1,', /^mine\.json: .*not JSON/],
  ['from a newer version', { ...leapingRooks, version: 3 }, /^mine\.json: .*newer/],
  ['failing its example', { ...leapingRooks, facts: [] }, /^mine\.json: .*"A rook leaps\."/],
  ['under the ID of a preset', { ...leapingRooks, id: 'atomic' }, /^mine\.json: .*built-in/],
  ['half good', { version: 1, presets: [], packs: [idlePack, {}] }, /^mine\.json, packs\[1\]/],
])('a file that is %s installs nothing', async (_fault, json, cause) => {
  const app = new Profile().startApp()
  expect((await app.ask(importOf(json))).refusal).toMatch(cause)
  expect(await installedIn(app)).toEqual([])
})

test('a pack replaces a different one with its ID only when told to', async () => {
  const profile = new Profile()
  const app = profile.startApp()
  await answerTo(app, importOf(idlePack))
  expect(await answerTo(app, importOf(idlePack))).toMatchObject({
    trials: [
      { changedShare: 0, warnings: [expect.stringMatching(/changes nothing/)], concerns: ['idle'] },
    ],
  })
  const revised = { ...idlePack, name: 'Revised' }
  expect(await answerTo(app, importOf(revised))).toMatchObject({ type: 'clash' })
  expect(await installedIn(app)).toEqual(['Idle'])
  await answerTo(app, importOf(revised, true))
  expect(await installedIn(app)).toEqual(['Revised'])
  expect(profile.contentsOf('set-aside').join()).toContain('"Idle"')
})

test('a full disk refuses the import with its cause', async () => {
  const profile = new Profile()
  const app = profile.startApp({
    ...profile.storage,
    write: () => Promise.reject(new Error('the disk is full')),
  })
  expect((await app.ask(importOf(idlePack))).refusal).toMatch(
    /could not be installed: the disk is full/,
  )
})

test('a broken installed pack disables only itself, and works again once mended', async () => {
  const profile = new Profile()
  await profile.storage.write('packs/a.json', '{')
  await profile.storage.write('packs/b.json', JSON.stringify(leapingRooks))
  await profile.storage.write('packs/c.json', JSON.stringify(leapingRooks))
  const app = profile.startApp()
  expect((await answerTo(app, { type: 'catalogue' })).brokenPacks).toMatchObject([
    { key: 'packs/a.json', problem: expect.stringMatching(/damaged/) },
    { key: 'packs/c.json', problem: expect.stringMatching(/taken by packs\/b\.json/) },
  ])
  await app.send({ type: 'new-game', rules: { presets: [], packs: ['leaping-rooks'] } })
  expect(sansOf(await play(app, 'a1b3'))).toBe('Rb3')

  await profile.storage.write('packs/a.json', JSON.stringify(idlePack))
  expect(await installedIn(app)).toEqual(['Idle', leapingRooks.name])
})

test('only an installed pack can be removed', async () => {
  const app = new Profile().startApp()
  const { refusal } = await app.ask({ type: 'remove-pack', key: 'current-game.json' })
  expect(refusal).toMatch(/no longer installed/)
})

test('a pack that explodes costs that move, and neither the game nor its save', async () => {
  const profile = new Profile()
  await profile.storage.write('packs/exploding.json', JSON.stringify(explodingPack))
  const app = profile.startApp()
  const started = await app.send({ type: 'new-game', rules: { presets: [], packs: ['exploding'] } })
  expect(started.refusal).toBeNull()
  const before = await play(app, 'e2e4 e7e5')
  const stored = profile.contentsOf('games')
  expect(await app.send({ type: 'move', uci: 'd1h5' })).toEqual({
    view: before,
    refusal: expect.stringMatching(/was not played.*tangle/s),
  })
  expect(profile.contentsOf('games')).toEqual(stored)
  await play(app, 'g1f3')
  expect(sansOf(await profile.startApp().currentView())).toBe('e4 e5 Nf3')
})
