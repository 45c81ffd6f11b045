import { readFileSync } from 'node:fs'
import { expect, it, onTestFinished, vi } from 'vitest'
import { answerTo, offer, play, Profile, sansOf } from './profile'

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
    for (const key of ['name', 'players', 'startNumber', 'fen', 'markers', 'legalMoves'])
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
  expect([view.previousGameId, view.game.outcome.winner, view.notices]).toEqual([id, 'white', []])
  expect((await exported(app, 'pgn')).text).toMatch(
    /\[Date "1990\.\?\?\.\?\?"\].*\[ECO "C20"\].*1\. e4 \{best\} \(1\. d4\) 1\.\.\. e5 1-0/s,
  )
  await answerTo(app, { type: 'import-cancel' })
  expect((await app.ask({ type: 'import-list' })).refusal).toMatch(/No file is being imported/)
})

it('keeps an imported position when a new game starts', async () => {
  const app = await imported('k7/8/8/8/8/8/8/K6R b - - 0 1')
  await app.send({ type: 'new-game' })
  expect((await answerTo(app, { type: 'library' })).total).toBe(2)
})

it('exports the name that the player gave, and no tag that has ceased to be true', async () => {
  const app = await imported(
    '[Event "Open"]\n[PlyCount "2"]\n[CurrentPosition "x"]\n[Round "3"]\n1. e4 e5 *',
  )
  expect((await exported(app, 'pgn')).text).toMatch(/\[Event "Open"\].*PlyCount/s)
  const { id } = (await play(app, 'g1f3')).game
  await app.send({ type: 'label-game', id, name: 'My best' })
  const { text } = await exported(app, 'pgn')
  expect(text).toMatch(/\[Event "My best"\].*\[Round "3"\].*\[OriginalEvent "Open"\]/s)
  expect(text).not.toMatch(/PlyCount|CurrentPosition/)
})

it("dates a game by the player's own day", async () => {
  onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv('TZ', 'America/Los_Angeles')
  const sample = JSON.parse(readFileSync(new URL('export-version-1.json', import.meta.url), 'utf8'))
  const app = await imported(
    JSON.stringify({ ...sample, tags: {}, createdAt: '2026-03-15T02:00:00Z' }),
  )
  expect((await exported(app, 'pgn')).text).toContain('[Date "2026.03.14"]')
})

it('brings a timed game back from PGN with its clocks', async () => {
  const app = await imported(readFileSync(new URL('export-version-1.json', import.meta.url)))
  const again = await imported((await exported(app, 'pgn')).text)
  expect((await again.currentView()).clock).toEqual((await app.currentView()).clock)
})

it.each([
  [[], null],
  [['crazyhouse'], null],
  [['crazyhouse', 'walls'], expect.stringContaining("does not carry this game's rules (Walls)")],
])('says what a FEN from a game under %j leaves out', async (presets, caveat) => {
  const app = new Profile().startApp()
  await app.send({ type: 'new-game', rules: { presets, packs: [] } })
  expect((await exported(app, 'fen')).caveat).toEqual(caveat)
})

it.each([
  ['gardner', null],
  ['berolina', expect.stringContaining('(Berolina), and opens without them')],
])('says whether a FEN of %s tells its variant', async (variant, caveat) => {
  const app = await imported(`[Variant "${variant}"]\n*`)
  expect((await exported(app, 'fen')).caveat).toEqual(caveat)
})

it('tells the player of a game that breaks off, and refuses a huge file at once', async () => {
  const app = new Profile().startApp()
  await offer(app, '[Result "1-0"]\n1. e4 e5 2. N')
  const { view } = await app.send({ type: 'import-game', index: 0 })
  expect([sansOf(view), view.notices[0].text]).toEqual([
    'e4 e5',
    expect.stringMatching(/breaks off/),
  ])
  const { refusal } = await app.ask({ type: 'import-begin', fileName: 'a.pgn', size: 2 ** 30 })
  expect(refusal).toMatch(/limit of 256 MB/)
})
