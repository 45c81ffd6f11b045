import { expect, test } from 'vitest'
import { play, Profile, sansOf } from './profile'

test('opens on the starting position, with nothing to report', async () => {
  const view = await new Profile().startApp().currentView()
  expect(view.game.pieces).toHaveLength(32)
  expect(view.game.legalMoves).toHaveLength(20)
  expect(view).toMatchObject({ notices: [], saveFailure: null, game: { canUndo: false } })
})

test('shows the last move, the capture and the check', async () => {
  const { game } = await play(new Profile().startApp(), 'e2e4 d7d5 e4d5 a7a5 f1b5')
  expect(game).toMatchObject({
    lastMove: { from: 'f1', to: 'b5' },
    captured: [{ colour: 'black', role: 'pawn' }],
    checkedSquares: ['e8'],
    turn: 'black',
  })
})

test.each([
  [{ type: 'move', uci: 'e2e5' }, /e2e5/],
  [{ type: 'move', uci: 7 }, /"uci" is missing or invalid/],
  [{ type: 'resign', colour: 'green' }, /"colour"/],
  [{ type: 'open-game', id: '../current-game' }, /"id"/],
  [{ type: 'open-game', id: 'gone' }, /no longer/],
  [{ type: 'castle' }, /"type"/],
  [null, /wrong shape/],
])('refuses %j with its cause, and changes nothing', async (intent, cause) => {
  const app = new Profile().startApp()
  const before = await app.currentView()
  expect(await app.send(intent)).toEqual({ view: before, refusal: expect.stringMatching(cause) })
})

test('applies intents in the order sent, without waiting for replies', async () => {
  const app = new Profile().startApp()
  for (const uci of ['f2f3', 'e7e5', 'g2g4', 'd8h4']) void app.send({ type: 'move', uci })
  const view = await app.currentView()
  expect(sansOf(view)).toBe('f3 e5 g4 Qh4#')
  expect(view.game.outcome).toEqual({ winner: 'black', reason: 'checkmate' })
})

test.each([
  [
    { type: 'resign', colour: 'white' },
    { winner: 'black', reason: 'resignation' },
  ],
  [{ type: 'agree-draw' }, { winner: null, reason: 'agreement' }],
])('%j survives a restart, and undo takes it back before any move', async (intent, outcome) => {
  const profile = new Profile()
  const app = profile.startApp()
  await play(app, 'e2e4')
  await app.send(intent)

  const restarted = profile.startApp()
  expect((await restarted.currentView()).game).toMatchObject({ outcome, readOnlyReason: null })
  const { view } = await restarted.send({ type: 'undo' })
  expect([sansOf(view), view.game.outcome]).toEqual(['e4', null])
  expect(profile.saveOf(view.game.id)).toMatchObject({ ending: null, moves: [{ uci: 'e2e4' }] })
})

test('a new game keeps the old one, which can be taken up again', async () => {
  const profile = new Profile()
  const app = profile.startApp()
  const old = await play(app, 'e2e4 e7e5')
  await app.send({ type: 'new-game' })
  const { view } = await app.send({ type: 'new-game' })
  expect([sansOf(view), view.previousGameId]).toEqual(['', old.game.id])
  expect(profile.contentsOf('games')).toHaveLength(2)

  await app.send({ type: 'open-game', id: old.game.id })
  expect(sansOf(await profile.startApp().currentView())).toBe('e4 e5')
})
