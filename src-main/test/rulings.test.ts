import { Game } from '@paratype/chess'
import { expect, test } from 'vitest'
import { packMoves } from '../core/rulings/pack-moves'
import { answerTo, play, Profile } from './profile'

const FOOLS_MATE = 'f2f3 e7e5 g2g4 d8h4'

async function appAfter(moves: string, ...presets: string[]) {
  const app = new Profile().startApp()
  expect((await app.send({ type: 'new-game', rules: { presets, packs: [] } })).refusal).toBeNull()
  if (moves) await play(app, moves)
  return app
}

async function labelled(app, ply, expected) {
  return JSON.parse((await answerTo(app, { type: 'label-ruling', ply, expected })).text)
}

test('explains a refused move, and leaves the game alone', async () => {
  const app = await appAfter('e2e4 e7e5 g1f3 d7d6 f1b5 b8c6 a2a3')
  const before = await app.currentView()
  const { legal, reasons } = await answerTo(app, { type: 'explain-move', move: 'c6d4' })
  expect(legal).toBe(false)
  expect(reasons[0]).toMatchObject({ rule: 'kernel:pin', squares: ['b5', 'e8'] })
  expect(await app.currentView()).toEqual(before)
})

test('the view says what gives check and what ended the game', async () => {
  const app = await appAfter('e2e4 f7f5')
  expect((await app.currentView()).game.checkDetails).toEqual([])
  expect((await play(app, 'd1h5')).game.checkDetails).toEqual([
    'The queen on h5 attacks the black king on e8.',
  ])
  const { view } = await app.send({ type: 'resign', colour: 'black' })
  expect(view.game.outcomeDetails).toEqual(['Black resigned.'])
})

test('names the preset for those moves of a piece that need one, and for no others', async () => {
  const app = await appAfter('e2e4 a7a6', 'pawns-move-backward')
  expect(await answerTo(app, { type: 'pack-moves', from: 'e4' })).toEqual({
    e3: [expect.stringMatching(/^Allowed by .*backward/i)],
  })
  expect(await answerTo(app, { type: 'pack-moves', from: 'g1' })).toEqual({})
  expect(await answerTo(app, { type: 'pack-moves', from: 'nowhere' })).toEqual({})
})

test('names the preset for a drop', async () => {
  const app = await appAfter('e2e4 d7d5 e4d5 d8d5', 'crazyhouse')
  const drops = await answerTo(app, { type: 'pack-moves', from: 'pawn' })
  expect(drops.e4).toEqual(['Allowed by Crazyhouse.'])
  expect(drops.d8).toBeUndefined()
})

test('a square with an ordinary promotion is an ordinary target', () => {
  const game = new Game({ presets: ['antichess'], fen: '8/P7/8/8/8/8/8/7k w - - 0 1' })
  expect(game.explain('a7a8k').reasons[0].pack).toBe('antichess')
  expect(packMoves(game, 'a7')).toEqual({})
})

test('labels a refused move, a move that was played, and a result', async () => {
  const app = await appAfter(FOOLS_MATE, 'three-check')
  await app.send({
    type: 'label-game',
    id: (await app.currentView()).game.id,
    name: 'Private',
    players: { white: 'Private', black: null },
  })
  expect((await app.currentView()).game.name).toBe('Private')
  const refused = await labelled(app, 0, { move: 'e2e5' })
  expect(refused).toMatchObject({
    presets: ['three-check'],
    example: { move: 'e2e5', legal: true },
  })
  expect(JSON.stringify(refused)).not.toContain('Private')

  const { example } = await labelled(app, 1, 'illegal')
  expect(example).toMatchObject({ fen: refused.example.fen, move: 'f2f3', legal: false })
  expect((await labelled(app, 4, 'goes-on')).example.result).toBeNull()
  expect((await labelled(app, 4, 'draw')).example.result).toEqual({ winner: null })
  expect((await labelled(app, 2, 'white')).example.result).toEqual({ winner: 'white' })
})

test.each([
  [0, 'illegal', /No move/],
  [9, 'illegal', /plies 0 to 1, not 9/],
  [1, { move: 'e7e5' }, /already agree/],
  [1, 'goes-on', /resignation/],
  [1, { move: 'castle' }, /not a move/],
  [1, 'green', /"expected"/],
])('refuses to label ply %i as %j', async (ply, expected, cause) => {
  const app = await appAfter('e2e4')
  await app.send({ type: 'resign', colour: 'black' })
  expect((await app.ask({ type: 'label-ruling', ply, expected })).refusal).toMatch(cause)
})

test('sums up how a preset mattered, and has nothing to say of standard rules', async () => {
  const app = await appAfter('e2e4 a7a6 e4e3', 'pawns-move-backward')
  await app.send({ type: 'agree-draw' })
  expect(await answerTo(app, { type: 'probe-game' })).toMatchObject([
    { id: 'pawns-move-backward', opportunities: 1, taken: 1, rate: null, hits: [3] },
  ])
  expect(await answerTo(await appAfter(FOOLS_MATE), { type: 'probe-game' })).toEqual([])
})
