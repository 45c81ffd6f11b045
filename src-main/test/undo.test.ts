import { expect, it } from 'vitest'
import { answerTo, offer, play, Profile, sansOf } from './profile'

const ANNOTATED = '1. e4 e5 2. Nf3 {develops} Nc6 {defends} 3. Bb5 {pins} *'

async function send(app, types) {
  for (const type of types.split(' ')) expect((await app.send({ type })).refusal).toBeNull()
  return app.currentView()
}

async function withImported(text) {
  const profile = new Profile()
  const app = profile.startApp()
  await offer(app, text)
  const { id } = (await app.send({ type: 'import-game', index: 0 })).view.game
  return { profile, app, id, original: profile.saveOf(id) }
}

const countOf = async (app) => (await answerTo(app, { type: 'library' })).total

it('leaves an imported game as it came, and goes on in one copy', async () => {
  const { profile, app, id, original } = await withImported(ANNOTATED)
  const view = await send(app, 'undo undo undo')
  expect([sansOf(view), view.game.copyOf]).toEqual(['e4 e5', id])
  await play(app, 'd2d4')
  await send(app, 'undo undo new-game')
  expect([profile.saveOf(id), await countOf(app)]).toEqual([original, 3])
})

it('leaves alone a game that 0.1.0 imported, which its save does not say', async () => {
  const { profile, id, original } = await withImported(ANNOTATED)
  const { importedPlies: _unknownThen, ...old } = original
  await profile.storage.write(`games/${id}.json`, JSON.stringify(old))
  await send(profile.startApp(), 'undo')
  expect(profile.saveOf(id)).toEqual(old)
})

it.each([
  { type: 'move', uci: 'a7a6' },
  { type: 'resign', colour: 'white' },
])('leaves an imported game as it came after %j too', async (intent) => {
  const { profile, app, id, original } = await withImported(ANNOTATED)
  expect((await app.send({ type: 'move', uci: 'a7a4' })).view.game.id).toBe(id)
  await app.send(intent)
  expect(profile.saveOf(id)).toEqual(original)
  const { games } = await answerTo(app, { type: 'library' })
  expect(games.map(({ isCopy }) => isCopy).sort()).toEqual([true, undefined])
})

it('leaves a finished game as it ended, and Redo leads back to it', async () => {
  const profile = new Profile()
  const app = profile.startApp()
  const { id } = (await play(app, 'f2f3 e7e5 g2g4 d8h4')).game
  const view = await send(app, 'undo')
  await send(app, 'undo')
  expect([view.notices[0].text, profile.saveOf(id).outcome.reason]).toEqual([
    expect.stringContaining('The original stays'),
    'checkmate',
  ])
  const restarted = profile.startApp()
  expect([(await send(restarted, 'redo redo')).game.id, await countOf(restarted)]).toEqual([id, 1])
})

it('can be redone after the game was left, and after a restart', async () => {
  const profile = new Profile()
  const app = profile.startApp()
  const { id } = (await play(app, 'e2e4 e7e5')).game
  await send(app, 'undo undo new-game')
  const restarted = profile.startApp()
  await restarted.send({ type: 'open-game', id })
  expect(sansOf(await send(restarted, 'redo redo'))).toBe('e4 e5')
})
