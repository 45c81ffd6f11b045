import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { answerTo, play, Profile, sansOf } from './profile'

async function offer(app, content, fileName = 'club.pgn') {
  await answerTo(app, { type: 'import-begin', fileName })
  await answerTo(app, { type: 'import-chunk', content: new Uint8Array(Buffer.from(content)) })
  return answerTo(app, { type: 'import-end' })
}

async function imported(content) {
  const profile = new Profile()
  const app = profile.startApp()
  await offer(app, content)
  expect((await app.send({ type: 'import-game', index: 0 })).refusal).toBeNull()
  return profile.startApp()
}

const exported = (app, format) => answerTo(app, { type: 'export-game', format })

it.each(['json', 'pgn'])(
  'exports %s that a fresh profile opens as the same game',
  async (format) => {
    const app = new Profile().startApp()
    await app.send({
      type: 'new-game',
      rules: { presets: ['chess960', 'hit-points'], packs: [], startNumber: 3 },
    })
    const { id } = (await play(app, 'e2e4 d7d5 e4d5')).game
    await app.send({
      type: 'label-game',
      id,
      name: '../Con: "1"',
      players: { white: 'A "B"', black: null },
    })
    const { name, text } = await exported(app, format)
    expect(name).toBe(`Con 1.${format}`)
    const [before, after] = await Promise.all(
      [app, await imported(text)].map(async (each) => (await each.currentView()).game),
    )
    for (const key of ['name', 'players', 'fen', 'markers', 'legalMoves'])
      expect(after[key], key).toEqual(before[key])
  },
)

it('exports the facts, and opens the sample of each format version', async () => {
  const app = await imported(readFileSync(new URL('export-version-1.json', import.meta.url)))
  const view = await app.currentView()
  expect([sansOf(view), view.game.name, view.clock.left]).toEqual([
    'e4 d5 exd5',
    'Friday',
    { white: 291_000, black: 296_500 },
  ])
  expect(JSON.parse((await exported(app, 'json')).text).facts).toContainEqual({
    id: 'game',
    attr: 'turn',
    value: 'black',
  })
  expect((await exported(app, 'fen')).text).toBe(`${view.game.fen}\n`)
})

it('lists and searches many games, and opens the others when one is bad', async () => {
  const app = new Profile().startApp()
  const { id } = (await play(app, 'h2h4')).game
  const pgn =
    '[White "Müller"]\n1. e5 *\n[White "Other"]\n[ECO "C20"]\n[Date "1990.??.??"]\n1. e4 {best} (1. d4) e5 1-0'
  expect(await offer(app, pgn)).toBe(2)
  expect(await answerTo(app, { type: 'import-list', search: 'muller' })).toMatchObject({
    total: 1,
    games: [{ index: 0 }],
  })
  const refused = await app.send({ type: 'import-game', index: 0 })
  expect([refused.refusal, refused.view.game.id]).toEqual([
    expect.stringMatching(/^club\.pgn, game 1, move 1/),
    id,
  ])

  const { view } = await app.send({ type: 'import-game', index: 1 })
  expect([view.previousGameId, view.game.outcome.winner, view.notices[0].text]).toEqual([
    id,
    'white',
    expect.stringContaining('1 variation was left out'),
  ])
  expect((await exported(app, 'pgn')).text).toMatch(
    /\[Date "1990\.\?\?\.\?\?"\].*\[ECO "C20"\].*1\. e4 \{best\} 1\.\.\. e5 1-0/s,
  )
  await answerTo(app, { type: 'import-cancel' })
  expect((await app.ask({ type: 'import-list' })).refusal).toMatch(/No file is being imported/)
})

it('keeps an imported position when a new game starts', async () => {
  const app = await imported('k7/8/8/8/8/8/8/K6R b - - 0 1')
  await app.send({ type: 'new-game' })
  expect((await answerTo(app, { type: 'library' })).total).toBe(2)
})
