import { expect, it } from 'vitest'
import { agree, inStep, loseNetwork, playInTurn, room } from './players'
import { pass } from './relays'

const under = (...presets: string[]) => ({ rules: { presets, packs: [] } })
const timeControl = { initialMs: 60_000, incrementMs: 2000 }

it.each([
  ['White, in its own turn', 'e2e4 e7e5 d7d6 d2d4 g1f3', 'host', 'e4 e5 d6'],
  ['White, before its turn has begun', 'e2e4 e7e5 d7d6', 'host', ''],
  ["White, in Black's turn", 'e2e4 e7e5 d7d6 d2d4 g1f3 b1c3 a7a6', 'host', 'e4 e5 d6'],
  ["Black, in White's turn", 'e2e4 e7e5 d7d6 d2d4', 'guest', 'e4'],
  ['Black, after its turn', 'e2e4 e7e5 d7d6', 'guest', 'e4'],
])('takes back a whole turn for %s', async (_, moves, role, left) => {
  const { host, guest } = await room(moves, under('progressive'))
  const [asker, other] = role === 'host' ? [host, guest] : [guest, host]
  await agree(asker, other, 'takeback')
  expect([host.moves, guest.moves, asker.view.game.turn]).toEqual([
    left,
    left,
    asker.view.room.colour,
  ])
})

it('shows a guest each step at once, with all of its turn still in flight', async () => {
  const { host, guest } = await room('e2e4 *@a3', under('double-move', 'duck'))
  guest.delayMs = () => 300
  const prompts = []
  for (const uci of ['e7e5', '*@a4', 'd7d5', '*@a5']) {
    await guest.do({ type: 'move', uci })
    prompts.push(guest.view.game.prompt)
  }
  expect(prompts).toEqual([
    'Place the duck (move 1 of 2)',
    'Move 2 of 2',
    'Place the duck (move 2 of 2)',
    'Move 1 of 2',
  ])
  expect(host.moves).toBe('e4 *@a3')
  expect(await guest.try({ type: 'move', uci: 'd2d4' })).toBe('It is not your move.')
  await inStep(host, guest)
  expect(host.moves).toBe('e4 *@a3 e5 *@a4 d5 *@a5')
})

it('goes on in mid-turn after a cut and a restart of both', async () => {
  const { host, guest } = await room('e2e4 *@a3', under('duck'))
  loseNetwork(guest)
  await guest.do({ type: 'move', uci: 'e7e5' })
  guest.recover()
  for (const player of [host, guest]) await player.restart()
  await inStep(host, guest)
  expect(host.view.game).toMatchObject({ turn: 'black', prompt: 'Place the duck', legalMoves: [] })
  await playInTurn(host, guest, '*@a4 d2d4')
  expect(guest.moves).toBe('e4 *@a3 e5 *@a4 d4')
})

it("holds a premove until the opponent's turn has passed, and plays one step with it", async () => {
  const { host, guest } = await room('e2e4', under('double-move'))
  await host.do({ type: 'premove', uci: 'd2d4' })
  await playInTurn(host, guest, 'a7a6')
  expect([host.moves, host.view.room.premove]).toEqual(['e4 a6', 'd2d4'])
  await playInTurn(host, guest, 'a6a5')
  expect([guest.moves, host.view.game.prompt]).toEqual(['e4 a6 a5 d4', 'Move 2 of 2'])
})

it("lets an offer stand until the other's turn has passed", async () => {
  const { host, guest } = await room('e2e4', under('duck'))
  await host.do({ type: 'propose', kind: 'draw' })
  await playInTurn(host, guest, '*@a3 e7e5')
  expect(guest.view.room.offer).toMatchObject({ kind: 'draw', by: 'white' })
  await playInTurn(host, guest, '*@a4')
  expect(host.view.room.offer).toBeNull()
})

it('runs the clocks once each has finished a turn, with one increment to a turn', async () => {
  const { host, guest } = await room('', { ...under('double-move'), timeControl })
  for (const uci of ['e2e4', 'e7e5', 'd7d6', 'd2d4', 'g1f3']) {
    await pass(5000)
    await playInTurn(host, guest, uci)
  }
  for (const { view } of [host, guest])
    expect(view.game.plies.map(({ clockMs }) => Math.round(clockMs / 1000))).toEqual([
      62, 60, 62, 57, 54,
    ])
  await agree(host, guest, 'takeback')
  for (const player of [host, guest])
    expect((await player.timeLeft()).white).toBeCloseTo(62_000, -3)
})

it('flags a player in mid-turn', async () => {
  const { host, guest } = await room('e2e4 *@a3 e7e5 *@a4 d2d4', { ...under('duck'), timeControl })
  await pass(63_000)
  for (const { view } of [host, guest])
    expect(view.game.outcome).toEqual({ winner: 'black', reason: 'time' })
})
