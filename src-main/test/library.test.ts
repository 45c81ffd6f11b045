import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { answerTo, play, Profile, sansOf } from './profile'

const library = (app, fields = {}) => answerTo(app, { type: 'library', ...fields })

describe('the library', () => {
  it('keeps a name as text, and finds a game by name, player, rules or result', async () => {
    const profile = new Profile()
    const app = profile.startApp()
    const first = (await play(app, 'f2f3 e7e5 g2g4 d8h4')).game.id
    await app.send({ type: 'new-game', rules: { presets: ['walls'], packs: [] } })
    const name = '../../<b>Été</b>'
    await app.send({ type: 'label-game', id: first, name, players: { white: 'Zoë', black: ' ' } })
    expect(readdirSync(join(profile.folder, 'games'))).toHaveLength(2)

    const later = profile.startApp()
    const [game] = (await library(later, { search: 'ETE zoe' })).games
    expect(game).toMatchObject({
      id: first,
      name,
      players: { white: 'Zoë', black: null },
      ruleNames: [],
    })
    expect(game.pieces).toContainEqual(
      expect.objectContaining({ role: 'queen', colour: 'black', square: 'h4' }),
    )
    const totals = ['', 'walls', '0-1 standard', 'nobody'].map(
      async (search) => (await library(later, { search })).total,
    )
    expect(await Promise.all(totals)).toEqual([2, 1, 1, 0])
  })

  it('deletes the current game, and brings it back', async () => {
    const app = new Profile().startApp()
    const { id } = (await play(app, 'e2e4')).game
    const { view } = await app.send({ type: 'delete-game', id })
    expect([sansOf(view), view.previousGameId]).toEqual(['', null])
    expect((await library(app)).games.map((game) => game.id)).toEqual([view.game.id])
    await app.send({ type: 'restore-game', id })
    expect(sansOf((await app.send({ type: 'open-game', id })).view)).toBe('e4')
    expect((await app.send({ type: 'restore-game', id })).refusal).toMatch(/no longer in the trash/)
  })

  it('shows what was deleted after a restart, and restores it', async () => {
    const profile = new Profile()
    const app = profile.startApp()
    const { id } = (await play(app, 'e2e4')).game
    await app.send({ type: 'delete-game', id })
    const later = profile.startApp()
    expect(await answerTo(later, { type: 'deleted-games' })).toMatchObject([
      { id, firstMoves: ['e4'] },
    ])
    await later.send({ type: 'restore-game', id })
    expect([
      await answerTo(later, { type: 'deleted-games' }),
      (await library(later)).total,
    ]).toEqual([[], 2])
  })

  it('changes only the labels that it is given', async () => {
    const app = new Profile().startApp()
    const { id } = (await play(app, 'e2e4')).game
    await app.send({ type: 'label-game', id, players: { white: 'A', black: 'B' } })
    const { view } = await app.send({ type: 'label-game', id, name: 'N', players: { black: null } })
    expect(view.game).toMatchObject({ name: 'N', players: { white: 'A', black: null } })
  })

  it('lists 5,000 games from its index without reading them, past a damaged one', async () => {
    const profile = new Profile()
    let scans = 0
    const first = profile.startApp({
      ...profile.storage,
      stamps: (folder) => (scans++, profile.storage.stamps(folder)),
    })
    const save = profile.saveOf((await play(first, 'e2e4')).game.id)
    mkdirSync(join(profile.folder, 'games'), { recursive: true })
    for (let n = 1; n < 5000; n++)
      writeFileSync(profile.fileOf(`g${n}`), JSON.stringify({ ...save, name: `Game ${n}.` }))
    writeFileSync(profile.fileOf('broken'), '{"version":')

    scans = 0
    let page = await library(first)
    expect([page.games.length, page.unread > 0]).toEqual([50, true])
    while (page.unread > 0) page = await library(first)
    expect(page).toMatchObject({ total: 5000, damaged: 1 })
    // One look at the folder for each batch would make the first listing quadratic.
    expect(scans).toBe(1)
    expect(await library(first)).toEqual(page)

    writeFileSync(profile.fileOf('g7'), JSON.stringify({ ...save, name: 'Edited elsewhere' }))
    const read = []
    const later = profile.startApp({
      ...profile.storage,
      read: (key) => (read.push(key), profile.storage.read(key)),
    })
    await later.currentView()
    read.length = 0
    expect(await library(later, { search: 'elsewhere' })).toMatchObject({
      total: 1,
      unread: 0,
      damaged: 1,
    })
    expect(read).toEqual(['library-index.json', 'games/g7.json'])
    expect((await library(later, { offset: 4990 })).games).toHaveLength(10)
  })
})

describe('time travel', () => {
  it('shows an earlier position while the game goes on', async () => {
    const app = new Profile().startApp()
    const early = (await play(app, 'e2e4 d7d5')).game
    await play(app, 'e4d5')
    const moment = await answerTo(app, { type: 'moment', ply: 2 })
    expect({ ...early, legalMoves: [], result: null }).toMatchObject(moment)
    expect(sansOf(await play(app, 'd8d5'))).toBe('e4 d5 exd5 Qxd5')
    expect((await app.ask({ type: 'moment', ply: 9 })).refusal).toMatch(/plies 0 to 4/)
  })

  it('redoes what was undone, until another move is played', async () => {
    const app = new Profile().startApp()
    await play(app, 'e2e4 e7e5')
    for (const type of ['agree-draw', 'undo', 'undo', 'redo', 'redo']) await app.send({ type })
    const { game } = await app.currentView()
    expect([game.plies.length, game.outcome.reason, game.canRedo]).toEqual([2, 'agreement', false])
    for (const type of ['undo', 'undo']) await app.send({ type })
    expect((await play(app, 'c7c5')).game.canRedo).toBe(false)
  })

  it('plays from an earlier move in a new game, and keeps the old one', async () => {
    const profile = new Profile()
    const app = profile.startApp()
    const { id } = (await play(app, 'f2f3 e7e5 g2g4 d8h4')).game
    await app.send({ type: 'play-from', ply: 2 })
    await play(app, 'e2e4')
    expect([
      sansOf(await profile.startApp().currentView()),
      profile.saveOf(id).moves.length,
    ]).toEqual(['f3 e5 e4', 4])
  })
})
