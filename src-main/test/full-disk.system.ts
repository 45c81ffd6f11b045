import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest'
import { mountSmallDisk } from './small-disk'
import { answerTo, offer, play, Profile, sansOf } from './profile'

const BLOCK = 4096

let disk
beforeAll(async () => void (disk = await mountSmallDisk()))
afterEach(() => disk.empty())
afterAll(() => disk.unmount())

/** A game whose save takes about so many bytes. */
async function importGame(app, bytes, reply = 'e5') {
  await offer(app, `1. e4 {${'x'.repeat(bytes)}} ${reply} *`)
  return (await app.send({ type: 'import-game', index: 0 })).view.game.id
}

/** The same as the player's own game, so that a move replaces its file and makes no copy. */
async function ownGame(profile, app, bytes) {
  const original = await importGame(app, bytes, '')
  const { game } = await play(app, 'e7e5')
  rmSync(profile.fileOf(original))
  return game.id
}

it.each([1000, 5000, 20_000])(
  'a save of %i bytes is whole, and new or old with a warning, at each amount of free space',
  async (bytes) => {
    const seen = new Set()
    for (let free = 0; free <= bytes + 2 * BLOCK; free += BLOCK / 4) {
      const profile = new Profile(disk.folder)
      const app = profile.startApp()
      const id = await ownGame(profile, app, bytes)
      disk.leaveFree(free)
      const { saveFailure } = await play(app, 'g1f3')
      seen.add(saveFailure)
      expect(profile.saveOf(id).moves).toHaveLength(saveFailure ? 2 : 3)
      expect(readdirSync(join(profile.folder, 'games'))).toEqual([`${id}.json`])
      const reopened = await profile.startApp().currentView()
      expect([sansOf(reopened), reopened.notices]).toEqual([
        saveFailure ? 'e4 e5' : 'e4 e5 Nf3',
        [],
      ])

      disk.empty()
      expect((await app.send({ type: 'retry-save' })).view.saveFailure).toBeNull()
      expect(profile.saveOf(id).moves).toHaveLength(3)
      profile.remove()
    }
    expect(seen).toEqual(new Set(['the disk is full', null]))
  },
)

it('keeps an imported game when its copy does not fit, and stores the copy later', async () => {
  const profile = new Profile(disk.folder)
  const app = profile.startApp()
  const original = await importGame(app, 5000)
  disk.leaveFree(BLOCK)
  const { saveFailure, game } = await play(app, 'g1f3')
  expect(saveFailure).toBe('the disk is full')
  expect(readdirSync(join(profile.folder, 'games'))).toEqual([`${original}.json`])
  disk.empty()
  await app.send({ type: 'retry-save' })
  expect([original, game.id].map((id) => profile.saveOf(id).moves.length)).toEqual([2, 3])
})

it('keeps the old settings when the new ones do not fit', async () => {
  const profile = new Profile(disk.folder)
  const app = profile.startApp()
  await app.send({ type: 'set-preferences', changes: { board: 'green' } })
  disk.leaveFree(0)
  const { view } = await app.send({ type: 'set-preferences', changes: { sound: false } })
  expect(view.notices[0].text).toMatch(/the disk is full/)
  const stored = JSON.parse(readFileSync(join(profile.folder, 'settings.json'), 'utf8'))
  expect(stored).toEqual({ version: 1, board: 'green' })
})

it('frees room by deleting a game, which can still be restored', async () => {
  const profile = new Profile(disk.folder)
  const app = profile.startApp()
  const old = await importGame(app, 20_000)
  const id = await ownGame(profile, app, 5000)
  disk.leaveFree(0)
  expect((await play(app, 'g1f3')).saveFailure).toBe('the disk is full')

  const { view, refusal } = await app.send({ type: 'delete-game', id: old })
  expect([refusal, view.saveFailure, profile.saveOf(id).moves.length]).toEqual([null, null, 3])
  expect(view.notices.at(-1).text).toMatch(/only until you close the game/)
  expect(await answerTo(app, { type: 'deleted-games' })).toMatchObject([{ id: old }])
  disk.leaveFree(0)
  expect((await app.send({ type: 'restore-game', id: old })).refusal).toMatch(/the disk is full/)
  disk.empty()
  await app.send({ type: 'restore-game', id: old })
  expect(profile.saveOf(old).moves[0].comment).toHaveLength(20_000)
})

it('deletes a game whose last move could not be saved, and restores it with that move', async () => {
  const profile = new Profile(disk.folder)
  const app = profile.startApp()
  const id = await ownGame(profile, app, 20_000)
  disk.leaveFree(0)
  await play(app, 'g1f3')
  const { view, refusal } = await app.send({ type: 'delete-game', id })
  expect([refusal, view.saveFailure]).toEqual([null, null])
  disk.empty()
  await app.send({ type: 'restore-game', id })
  expect(profile.saveOf(id).moves).toHaveLength(3)
})

it('keeps the trash if its room would not be enough', async () => {
  const profile = new Profile(disk.folder)
  const app = profile.startApp()
  await app.send({ type: 'delete-game', id: await importGame(app, 1000) })
  disk.leaveFree(0)
  await importGame(app, 50_000)
  expect(await answerTo(profile.startApp(), { type: 'deleted-games' })).toHaveLength(1)
})
