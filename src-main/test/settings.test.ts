import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { answerTo, play, Profile } from './profile'

const fileIn = (profile: Profile) => join(profile.folder, 'settings.json')
const prefer = (changes: object) => ({ type: 'set-preferences', changes })

it('remembers preferences, and gives the usual players to new games and their PGN', async () => {
  const profile = new Profile()
  const changes = { sound: false, board: 'blue', players: { white: 'Ada', black: 'Bo' } }
  await profile.startApp().send(prefer(changes))
  const app = profile.startApp()
  const { view } = await app.send({ type: 'new-game' })
  expect(view.preferences).toMatchObject({ ...changes, coordinates: true })
  await play(app, 'e2e4')
  const { text } = await answerTo(app, { type: 'export-game', format: 'pgn' })
  expect(text).toContain('[White "Ada"]\n[Black "Bo"]')
  expect((await app.send(prefer({ board: 'pink' }))).refusal).toContain('changes.board')
})

it('hands on the names of a game only if it has not begun', async () => {
  const app = new Profile().startApp()
  const players = { white: 'Ada', black: null }
  await app.send({ type: 'label-game', id: (await app.currentView()).game.id, players })
  expect((await app.send({ type: 'new-game' })).view.game.players).toEqual(players)
  await play(app, 'e2e4')
  expect((await app.send({ type: 'new-game' })).view.game.players.white).toBeNull()
})

it('keeps the settings and values that it does not know', async () => {
  const profile = new Profile()
  const later = { version: 1, board: 'pink', pieces: 'wooden', coordinates: false }
  writeFileSync(fileIn(profile), JSON.stringify(later))
  const { view } = await profile.startApp().send(prefer({ sound: false }))
  expect(view.preferences).toMatchObject({ board: 'brown', coordinates: false, sound: false })
  expect(JSON.parse(readFileSync(fileIn(profile), 'utf8'))).toEqual({ ...later, sound: false })
})

it.each(['{"version":1,"sou', '{"version":2,"sound":"quiet"}'])('sets %s aside', async (text) => {
  const profile = new Profile()
  writeFileSync(fileIn(profile), text)
  const { view } = await profile.startApp().send(prefer({ sound: false }))
  expect(view.notices).toMatchObject([{ text: expect.stringContaining('set-aside') }])
  expect(profile.contentsOf('set-aside').map(String)).toEqual([text])
})

it('never writes over a file that it cannot set aside, and still applies the change', async () => {
  const profile = new Profile()
  writeFileSync(fileIn(profile), 'damaged')
  writeFileSync(join(profile.folder, 'set-aside'), 'a file where the folder should be')
  const { view } = await profile.startApp().send(prefer({ sound: false }))
  expect(view.preferences.sound).toBe(false)
  expect(view.notices.at(-1)?.text).toContain('could not be saved')
  expect(readFileSync(fileIn(profile), 'utf8')).toBe('damaged')
})
