import { chess960Fen, presets } from '@paratype/chess'
import { expect, test } from 'vitest'
import { NAMED_MIXES } from '../core/rules/mixes'
import { answerTo, play, Profile, sansOf } from './profile'

const mix = (...ids: readonly string[]) => ({ presets: ids, packs: [] })

test.each(presets.map(({ id, requires }) => [id, requires] as const))(
  'a game under %s is the same after a restart',
  async (id, requires) => {
    const profile = new Profile()
    const app = profile.startApp()
    let { view } = await app.send({ type: 'new-game', rules: mix(id, ...requires) })
    for (let ply = 0; ply < 16 && !view.game.outcome; ply++) {
      // Drops and captures first, since they are what leaves state behind.
      const { legalMoves, pieces } = view.game
      const lively = legalMoves.find(
        ({ from, to }) => !from || pieces.some(({ square }) => square === to),
      )
      view = await play(app, (lively ?? legalMoves[(ply * 7 + 9) % legalMoves.length]!).uci)
    }
    expect(view.game.rules.map((rule) => rule.id)).toContain(id)
    expect((await profile.startApp().currentView()).game).toEqual(view.game)
  },
  30_000,
)

test.each([
  [mix('atomic', 'crazyhouse'), /Atomic.*cannot be combined with Crazyhouse/],
  [mix('king-heals'), /needs Hit points/],
  [mix('four-player'), /no preset "four-player"/],
  [{ presets: [], packs: ['absent'] }, /"absent" is not installed/],
  [{ ...mix('chess960'), startNumber: 960 }, /0 to 959/],
])('refuses to start under %j, and the game stays', async (rules, cause) => {
  const app = new Profile().startApp()
  const before = await play(app, 'e2e4')
  expect(await app.send({ type: 'new-game', rules })).toEqual({
    view: before,
    refusal: expect.stringMatching(cause),
  })
})

test('a game starts from the numbered position that was previewed', async () => {
  const profile = new Profile()
  const app = profile.startApp()
  const preview = await answerTo(app, { type: 'preview', rules: mix('chess960') })
  const startNumber = preview.numbered!.number
  const { view } = await app.send({ type: 'new-game', rules: { ...mix('chess960'), startNumber } })
  expect(view.game).toMatchObject({ pieces: preview.pieces, startNumber })
  expect(profile.saveOf(view.game.id)).toMatchObject({
    startNumber,
    startFen: chess960Fen(startNumber),
  })
})

test('a new game keeps the rules, and every earlier game stays listed', async () => {
  const app = new Profile().startApp()
  const first = await play(app, 'e2e4')
  await app.send({ type: 'new-game', rules: mix('walls') })
  await play(app, 'd2d4')
  await app.send({ type: 'new-game' })
  await play(app, 'b2b4')
  expect((await answerTo(app, { type: 'library' })).games).toMatchObject([
    { ruleNames: ['Walls'], firstMoves: ['b4'] },
    { ruleNames: ['Walls'], firstMoves: ['d4'] },
    { ruleNames: [], id: first.game.id },
  ])
  expect(sansOf((await app.send({ type: 'open-game', id: first.game.id })).view)).toBe('e4')
})

test.each(NAMED_MIXES)(
  'the mix $name can be played, and is not won at once',
  async ({ variant, presets }) => {
    const app = new Profile().startApp()
    const rules = { ...mix(...presets), variant, startNumber: 0 }
    const preview = await answerTo(app, { type: 'preview', rules })
    expect(preview).toMatchObject({ winningFirstMoves: [], isOver: false })
    let { view } = await app.send({ type: 'new-game', rules })
    for (let ply = 0; ply < 6; ply++) view = await play(app, view.game.legalMoves[ply]!.uci)
    expect(view.game.plies).toHaveLength(6)
  },
  30_000,
)

test('a surprise may be any variant, and never has a conflict', async () => {
  const app = new Profile().startApp()
  const drawn = new Set<string | undefined>()
  for (let draw = 0; draw < 200; draw++) {
    const rules = await answerTo(app, { type: 'surprise' })
    drawn.add(rules.variant)
    expect(rules.variant ?? rules.presets[0]).toBeDefined()
    expect(await answerTo(app, { type: 'conflicts', rules })).toEqual([])
  }
  expect(drawn.size).toBeGreaterThan(50)
})
