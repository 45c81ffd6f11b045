import { readFileSync } from 'node:fs'
import { Game } from '@paratype/chess'
import { expect, test, vi } from 'vitest'
import type { ChessApp } from '../core/app/chess-app'
import { answerTo, offer, play, Profile, sansOf } from './profile'
import { wideBoardPack } from './sample-packs'

const CAPABLANCA = { variant: 'capablanca', presets: [], packs: [] }
const OPENING = 'h1g3 d7d5 c1d3'

async function startedApp(rules: object, profile = new Profile()): Promise<ChessApp> {
  const app = profile.startApp()
  expect((await app.send({ type: 'new-game', rules })).refusal).toBeNull()
  return app
}

function install(app: ChessApp, file: object | string) {
  const text = typeof file === 'string' ? file : JSON.stringify(file)
  const content = new Uint8Array(Buffer.from(text))
  return answerTo(app, { type: 'import-rules', fileName: 'rules.json', content, replace: false })
}

test('a variant is kept by a restart, a clock, undo, a copy and a new game', async () => {
  const profile = new Profile()
  const app = await startedApp({ ...CAPABLANCA, presets: ['crazyhouse'] }, profile)
  await app.send({ type: 'new-game', timeControl: { initialMs: 60_000, incrementMs: 0 } })
  await play(app, OPENING)
  const { view } = await app.send({ type: 'undo' })
  expect([sansOf(view), view.game.variant?.name]).toEqual(['Cg3 d5', 'Capablanca'])
  expect((await profile.startApp().currentView()).game).toEqual(view.game)

  for (const intent of [{ type: 'play-from', ply: 1 }, { type: 'new-game' }]) {
    const { game, clock } = (await app.send(intent)).view
    expect([game.id === view.game.id, clock?.control.initialMs]).toEqual([false, 60_000])
    expect(profile.saveOf(game.id)).toMatchObject({
      variant: 'capablanca',
      presets: ['crazyhouse'],
    })
  }
})

test('only a save with a built-in variant has format 2', async () => {
  const profile = new Profile()
  const app = profile.startApp()
  await install(app, wideBoardPack)
  const saveUnder = async (rules: object) =>
    profile.saveOf((await app.send({ type: 'new-game', rules })).view.game.id)
  expect(await saveUnder(CAPABLANCA)).toMatchObject({ version: 2, variant: 'capablanca' })
  for (const rules of [{ variant: 'chess', packs: [] }, { packs: ['wide'] }]) {
    const save = await saveUnder({ presets: [], ...rules })
    expect([save.version, 'variant' in save]).toEqual([1, false])
  }
})

test('a save of a variant that no longer replays is shown on its own board', async () => {
  const profile = new Profile()
  const { game } = await play(await startedApp(CAPABLANCA, profile), OPENING)
  const text = JSON.stringify(profile.saveOf(game.id)).replace('"Cg3"', '"Mg3"')
  await profile.storage.write(`games/${game.id}.json`, text)
  expect((await profile.startApp().currentView()).game).toMatchObject({
    readOnlyReason: 'Mg3 now plays as Cg3',
    variant: game.variant,
    description: { files: 10 },
    pieces: { length: 40 },
  })
})

test('a save of a variant that this release lacks is listed, and set aside when opened', async () => {
  const profile = new Profile()
  const app = await startedApp(CAPABLANCA, profile)
  const save = profile.saveOf((await play(app, OPENING)).game.id)
  await profile.storage.write('games/later.json', JSON.stringify({ ...save, variant: 'tomorrow' }))
  const { games } = await answerTo(app, { type: 'library', search: 'tomorrow' })
  expect(games).toMatchObject([{ id: 'later', pieces: [] }])
  const { view } = await app.send({ type: 'open-game', id: 'later' })
  expect(view.notices[0]?.text).toContain('has no variant "tomorrow"')
})

test('the library names, finds and draws variants, those of removed packs too', async () => {
  const app = await startedApp({ ...CAPABLANCA, presets: ['walls'] })
  await play(app, 'h1g3')
  await install(app, wideBoardPack)
  await app.send({ type: 'new-game', rules: { presets: ['walls'], packs: ['wide'] } })
  await play(app, 'l2l3')
  await answerTo(app, { type: 'remove-pack', key: 'packs/wide.json' })
  const found = async (search: string) => (await answerTo(app, { type: 'library', search })).games

  const [capablanca, ...others] = await found('capab')
  expect(capablanca).toMatchObject({ ruleNames: ['Capablanca', 'Walls'], equipment: { files: 10 } })
  expect(capablanca?.pieces).toContainEqual(
    expect.objectContaining({ role: 'chancellor', square: 'g3' }),
  )
  const [wide] = await found('wide')
  expect(wide).toMatchObject({ ruleNames: ['Wide', 'Walls'], equipment: { files: 12 } })
  expect(wide?.pieces).toContainEqual(expect.objectContaining({ role: 'pawn', square: 'l3' }))
  expect([others, await found('standard')]).toEqual([[], []])
})

test.each(['pgn', 'json', 'fen'] as const)('a variant comes back from its %s', async (format) => {
  const app = await startedApp(CAPABLANCA)
  const { game } = await play(app, OPENING)
  const { name, text, caveat } = await answerTo(app, { type: 'export-game', format })
  const profile = new Profile()
  const other = profile.startApp()
  await offer(other, text, name)
  const { view } = await other.send({ type: 'import-game', index: 0 })
  expect([view.game.variant, view.game.fen, caveat]).toEqual([game.variant, game.fen, null])
  expect((await profile.startApp().currentView()).game.fen).toBe(game.fen)
})

test('a FEN that would open as another variant is exported with a warning', async () => {
  const app = await startedApp({ ...CAPABLANCA, variant: 'berolina' })
  const { caveat } = await answerTo(app, { type: 'export-game', format: 'fen' })
  expect(caveat).toContain("does not carry this game's rules (Berolina)")
})

test('a ruleset file carries the variant', async () => {
  const app = new Profile().startApp()
  const rules = { ...CAPABLANCA, presets: ['walls'] }
  const { text } = await answerTo(app, { type: 'export-ruleset', rules })
  expect(await install(app, text)).toMatchObject({ mix: rules, isRuleset: true })
})

test('a pack that declares a variant is offered as one, with the reasons against presets', async () => {
  const app = new Profile().startApp()
  await install(app, wideBoardPack)
  const { variants, cards } = await answerTo(app, { type: 'catalogue' })
  expect(cards.map(({ id }) => id)).not.toContain('wide')
  expect(variants.slice(0, 2)).toMatchObject([
    { id: 'chess', objections: [] },
    { id: 'wide', key: 'packs/wide.json', diagram: { equipment: { files: 12 } } },
  ])
  const reason = 'Horde needs the board and the start of chess, unlike Wide.'
  expect(variants[1]?.objections).toContainEqual({ id: 'horde', reason })
  const rules = { presets: ['horde'], packs: ['wide'] }
  expect((await app.send({ type: 'new-game', rules })).refusal).toBe(reason)
})

test('a surprise keeps the variant, and has only presets that suit it', async () => {
  const app = new Profile().startApp()
  const on = { variant: 'minixiangqi', presets: [], packs: [] }
  for (let draw = 0; draw < 30; draw++) {
    const rules = await answerTo(app, { type: 'surprise', on })
    expect([rules.variant, rules.presets.length >= 3]).toEqual(['minixiangqi', true])
    expect(await answerTo(app, { type: 'conflicts', rules })).toEqual([])
  }
})

test('the rules screen has its draft back after a restart, unless that is damaged', async () => {
  const profile = new Profile()
  const draft = { basis: 'a game', choice: CAPABLANCA, waiting: ['horde'] }
  const kept = async () => (await answerTo(profile.startApp(), { type: 'catalogue' })).draft
  await answerTo(profile.startApp(), { type: 'keep-draft', draft })
  expect(await kept()).toEqual(draft)
  await profile.storage.write('next-rules.json', '{"basis"')
  expect(await kept()).toBeNull()
})

test('packs of release 4b41cb6 stay packs on chess, beside the variants that have their IDs', async () => {
  const profile = new Profile()
  const stored = JSON.parse(readFileSync(new URL('profile-4b41cb6.json', import.meta.url), 'utf8'))
  for (const [key, text] of Object.entries<string>(stored)) await profile.storage.write(key, text)
  const app = profile.startApp()
  // How many legal moves that release had in each game.
  const moveCounts = { extinction: 28, knightmate: 25, shatranj: 19 }
  const { variants, cards, brokenPacks } = await answerTo(app, { type: 'catalogue' })
  expect(brokenPacks).toEqual([])
  for (const [id, length] of Object.entries(moveCounts)) {
    expect([variants, cards].map((list) => list.find((card) => card.id === id)?.key)).toEqual([
      null,
      `packs/${id}.json`,
    ])
    const [saved] = (await answerTo(app, { type: 'library', search: id })).games
    const { view } = await app.send({ type: 'open-game', id: saved?.id })
    expect(view).toMatchObject({
      notices: [],
      preferences: { board: 'green', sound: false },
      game: { readOnlyReason: null, variant: null, rules: [{ id }], legalMoves: { length } },
    })
    await play(app, view.game.legalMoves[0]!.uci)
    expect(profile.saveOf(view.game.id).version).toBe(1)
  }

  const both = { variant: 'shatranj', presets: [], packs: ['shatranj'] }
  expect((await app.send({ type: 'new-game', rules: both })).refusal).toMatch(/written for Chess/)
  const { view } = await app.send({ type: 'new-game', rules: { ...both, packs: [] } })
  expect(view.game).toMatchObject({ rules: [], fen: new Game({ variant: 'shatranj' }).fen() })
}, 30_000)

test('a save whose rules could not be loaded stays, and opens at the next start', async () => {
  const profile = new Profile()
  const { game } = await play(await startedApp(CAPABLANCA, profile), OPENING)
  vi.doMock('../core/rules/checked-rules', () => Promise.reject(new Error('offline')))
  const { notices } = await profile.startApp().currentView()
  vi.doUnmock('../core/rules/checked-rules')
  expect(notices[0]?.text).toContain("This game's rules could not be loaded")
  expect((await profile.startApp().currentView()).game).toEqual(game)
})
