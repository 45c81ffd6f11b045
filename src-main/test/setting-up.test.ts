import { expect, it } from 'vitest'
import { answerTo, offer, play, Profile } from './profile'
import { agree, inStep, room } from './rooms/players'
import { wideBoardPack } from './sample-packs'

const CHESS = { presets: [], packs: [] }
const ENDING = '4k3/8/8/8/8/8/4P3/R3K3 b Q - 0 1'

it('plays a set-up position, and keeps it through a restart, an export and the next game', async () => {
  const profile = new Profile()
  const first = profile.startApp()
  await first.send({ type: 'new-game', rules: CHESS, fen: ENDING })
  const { id } = (await first.currentView()).game
  await first.send({ type: 'new-game' })
  expect((await first.currentView()).game.pieces).toHaveLength(32)
  expect(profile.saveOf(id).startFen).toBe(ENDING)

  const app = profile.startApp()
  await app.send({ type: 'open-game', id })
  const { fen } = (await play(app, 'e8e7 e1c1')).game
  for (const format of ['pgn', 'json']) {
    await offer(app, (await answerTo(app, { type: 'export-game', format })).text)
    const { game } = (await app.send({ type: 'import-game', index: 0 })).view
    expect(game.fen).toBe(fen)
    expect(profile.saveOf(game.id).startFen).toBe(ENDING)
  }
})

it('refuses an impossible position, and keeps the game on the board', async () => {
  const app = new Profile().startApp()
  await play(app, 'e2e4')
  const { refusal, view } = await app.send({ type: 'new-game', fen: '8/8/8/8/8/8/8/K7 w' })
  expect([refusal, view.game.plies.length]).toEqual(['Impossible FEN: black has no king.', 1])
})

it.each([[[]], [['chess960']], [['chess960', 'dice']]])(
  'gives a guest the position, and a rematch too, under %j',
  async (presets) => {
    const { host, guest } = await room('', { rules: { presets, packs: [] }, fen: ENDING })
    const expectPosition = async () => {
      for (const player of [host, guest]) {
        expect(player.view.game).toMatchObject({ isSetUp: true, startNumber: null, outcome: null })
        expect((await player.save()).startFen).toBe(ENDING)
      }
    }
    await expectPosition()
    await host.do({ type: 'resign', colour: 'white' })
    await inStep(host, guest)
    await agree(host, guest, 'rematch')
    await expectPosition()
  },
)

it.each([[[]], [['chess960']], [['horde']]])(
  "does not call %j's own start set up",
  async (presets) => {
    const app = new Profile().startApp()
    const { view } = await app.send({ type: 'new-game', rules: { presets, packs: [] } })
    expect(view.game.isSetUp).toBe(false)
  },
)

it("reviews the start of a pack's variant, and draws one of many starts", async () => {
  const app = new Profile().startApp()
  const content = new Uint8Array(Buffer.from(JSON.stringify(wideBoardPack)))
  await answerTo(app, { type: 'import-rules', fileName: 'wide.json', content, replace: false })
  const rules = { presets: [], packs: ['wide'] }
  const { arrangement, fen } = await answerTo(app, { type: 'review-position', rules })
  expect(await answerTo(app, { type: 'review-position', rules, arrangement })).toMatchObject({
    fen,
    flaws: [],
    description: { files: 12 },
  })

  const shuffled = { presets: ['chess960'], packs: [] }
  const drawn = await answerTo(app, { type: 'review-position', rules: shuffled })
  const { view } = await app.send({
    type: 'new-game',
    rules: { ...shuffled, startNumber: drawn.startNumber },
  })
  expect(view.game.fen).toBe(drawn.fen)
})

it('reads a bare board, and names the rules that suit a FEN of another game', async () => {
  const app = new Profile().startApp()
  const read = (fen) => answerTo(app, { type: 'read-fen', rules: CHESS, fen })
  expect((await read(' 8/8/8/8/8/8/8/K7\n')).arrangement).toMatchObject({ turn: 'white' })
  expect(await read('k7/8/8/8/8/8/8/K7[Q] w')).toMatchObject({ suits: { presets: ['crazyhouse'] } })
  expect(
    await read('lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1'),
  ).toMatchObject({ suits: { variant: 'shogi' } })
  expect((await read('8/8/8 w')).problem).toContain('3 ranks instead of 8')
  expect(await read('hello')).toEqual({ problem: expect.stringContaining('FEN'), suits: null })
})
