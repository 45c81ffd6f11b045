import { expect, it } from 'vitest'
import { answerTo, offer, play, Profile, sansOf, startWith } from './profile'

const main = (ply) => ({ forks: [], ply })
const inside = (ply, ...forks) => ({ ply, forks: forks.map(([ply, index]) => ({ ply, index })) })
const movesOf = async (app) =>
  (await answerTo(app, { type: 'export-game', format: 'pgn' })).text
    .split('\n\n')[1]
    .replaceAll('\n', ' ')

async function opening(pgn, profile = new Profile()) {
  const app = profile.startApp()
  await offer(app, pgn)
  expect((await app.send({ type: 'import-game', index: 0 })).refusal).toBeNull()
  return app
}

const add = async (app, at, uci) => (await app.send({ type: 'add-to-variation', at, uci })).refusal
const undo = async (app, at) => (await app.send({ type: 'undo-in-variation', at })).refusal

const ANNOTATED = '1. e4 e5 ({Or} 1... c5 $14 2. Nf3 (2. c3 {Alapin}) 2... d6) 2. Nf3 1-0'

it('keeps variations through a restart, and through JSON', async () => {
  const profile = new Profile()
  await (await opening(ANNOTATED, profile)).close()
  const app = profile.startApp()
  expect((await app.currentView()).game.plies[1].variations).toMatchObject([
    {
      comment: 'Or',
      plies: [
        { san: 'c5', number: 1, colour: 'black', nags: [14] },
        {
          san: 'Nf3',
          variations: [{ plies: [{ number: 2, colour: 'white', comment: 'Alapin' }] }],
        },
        { san: 'd6' },
      ],
    },
  ])
  const { text } = await answerTo(app, { type: 'export-game', format: 'json' })
  expect(await movesOf(await opening(text))).toBe(await movesOf(app))
})

it('shows any place, and answers questions about it', async () => {
  const app = await opening(ANNOTATED)
  const at = inside(3, [1, 0], [2, 0])
  const { fen, legalMoves } = await answerTo(app, { type: 'moment', ...at })
  expect(fen).toBe('rnbqkbnr/pp1ppppp/8/2p5/4P3/2P5/PP1P1PPP/RNBQKBNR b KQkq - 0 2')
  expect(legalMoves.map(({ uci }) => uci)).toContain('d8a5')
  expect(await answerTo(app, { type: 'read-move', text: 'Qa5', at })).toMatchObject({
    move: 'd8a5',
  })
  expect((await answerTo(app, { type: 'explain-move', move: 'c7c6', at })).legal).toBe(false)
  const label = await answerTo(app, { type: 'label-ruling', ply: 3, at, expected: 'illegal' })
  expect(label.text).toContain('c2c3')
  const facts = await answerTo(app, { type: 'inspect-facts', ply: 3, at, square: 'c3', search: '' })
  expect(JSON.stringify(facts)).toContain('pawn')
  expect((await app.ask({ type: 'moment', ...inside(2, [1, 5]) })).refusal).toMatch(/no longer/)
})

it('adds moves to the game itself, once each, and takes back only those', async () => {
  const app = await opening('1. e4 e5 (1... c5) 2. Nf3 1-0')
  const { id } = (await app.currentView()).game
  for (const [at, uci] of [
    [main(1), 'e7e5'],
    [main(1), 'e7e6'],
    [main(1), 'e7e6'],
    [inside(2, [1, 0]), 'g1f3'],
    [inside(2, [1, 0]), 'c2c3'],
  ])
    expect(await add(app, at, uci)).toBeNull()
  expect(await add(app, main(1), 'e7e4')).toMatch(/illegal/)
  expect(await movesOf(app)).toBe('1. e4 e5 (1... c5 2. Nf3 (2. c3)) (1... e6) 2. Nf3 1-0')

  expect(await undo(app, inside(3, [1, 0]))).toMatch(/Only the last move/)
  for (const at of [inside(3, [1, 0], [2, 0]), inside(3, [1, 0]), inside(2, [1, 1])])
    expect(await undo(app, at)).toBeNull()
  for (const at of [inside(2, [1, 0]), main(3)])
    expect(await undo(app, at)).toMatch(/Only the last move/)
  expect(await movesOf(app)).toBe('1. e4 e5 (1... c5) 2. Nf3 1-0')
  expect((await app.currentView()).game.id).toBe(id)
})

it('starts no variation in a game under way, and does once it has ended', async () => {
  const app = await startWith(['hit-points'])
  await play(app, 'e2e4 d7d5 a2a3')
  expect((await answerTo(app, { type: 'moment', ply: 2 })).legalMoves).toEqual([])
  expect(await add(app, main(2), 'e4d5')).toMatch(/finished or imported/)
  await app.send({ type: 'agree-draw' })
  expect(await add(app, main(2), 'e4d5')).toBeNull()
  const { game } = await app.currentView()
  expect(game.plies[2].variations[0].plies).toMatchObject([{ uci: 'e4d5', striker: 'e4' }])
  expect(game.outcome.reason).toBe('agreement')
})

it('plays on from a variation that has passed a repetition', async () => {
  const app = await opening(`1. e4 (${'Nf3 Nf6 Ng1 Ng8 '.repeat(2)} d4) *`)
  expect((await app.send({ type: 'play-from', ...inside(9, [0, 0]) })).refusal).toBeNull()
  expect(sansOf(await play(app, 'd7d5'))).toMatch(/Ng8 d4 d5$/)
})

it('plays on from a variation as a game of its own, even after a null move', async () => {
  const pgn = '1. e4 e5 (1... c5 2. Nf3) (1... -- 2. d4) 2. Nf3 1-0'
  const [app, other] = [await opening(pgn), await opening(pgn)]
  await app.send({ type: 'play-from', ...inside(3, [1, 0]) })
  expect(sansOf(await play(app, 'd7d6'))).toBe('e4 c5 Nf3 d6')
  await other.send({ type: 'play-from', ...inside(3, [1, 1]) })
  const { game } = await play(other, 'd7d5')
  expect(game.fen).toBe('rnbqkbnr/ppp1pppp/8/3p4/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3')
})
