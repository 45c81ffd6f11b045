import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { Match } from '../../core/rooms/match'
import { inStep, playInTurn, room } from './players'
import { pass } from './relays'

const MINUTE = { initialMs: 60_000, incrementMs: 0 }

/** Both apps must say the same, within `toleranceMs`. */
async function expectLeft(players, expected, toleranceMs = 300) {
  for (const player of players)
    for (const [colour, ms] of Object.entries(await player.timeLeft()))
      expect(Math.abs(ms - expected[colour]), `${colour} has ${ms}`).toBeLessThanOrEqual(
        toleranceMs,
      )
}

it('runs no clock until both have moved, and cannot be paused', async () => {
  const { host, guest } = await room('', { timeControl: MINUTE })
  for (const uci of ['e2e4', 'e7e5']) {
    await pass(90_000)
    await playInTurn(host, guest, uci)
  }
  await pass(7000)
  await expectLeft([host, guest], { white: 53_000, black: 60_000 }, 0)
  expect(await host.try({ type: 'pause-clock', paused: true })).toMatch(/one board/)
})

it('waits for both again after a long absence', async () => {
  const { host, guest } = await room('e2e4 e7e5', { timeControl: MINUTE })
  guest.kill()
  await pass(1_200_000)
  await guest.restart()
  await pass(90_000)
  await playInTurn(host, guest, 'g1f3 b8c6')
  await pass(5000)
  await expectLeft([host, guest], { white: 55_000, black: 60_000 })
})

it('is not moved by a change of the system time', async () => {
  const { host, guest } = await room('e2e4 e7e5', { timeControl: MINUTE })
  vi.setSystemTime(Date.now() + 86_400_000)
  await pass(3000)
  await expectLeft([host, guest], { white: 57_000, black: 60_000 }, 0)
})

describe.each(['host', 'guest'])('the %s', (role) => {
  /** `white` is the player in question, and has the move. */
  async function table() {
    const colour = role === 'host' ? 'white' : 'black'
    const { host, guest } = await room('e2e4 e7e5', { timeControl: MINUTE, colour })
    const [white, black] = role === 'host' ? [host, guest] : [guest, host]
    return { white, black, both: [host, guest] }
  }

  it('loses on time, with the same game on both sides', async () => {
    const { white, black, both } = await table()
    await pass(59_900)
    expect(white.view.game.outcome).toBeNull()
    await pass(200)
    expect(black.view.game.outcome).toEqual({ winner: 'black', reason: 'time' })
    await expectLeft(both, { white: 0, black: 60_000 }, 0)
  })

  it.each([
    ['is frozen', ['page']],
    ['goes silent', ['in', 'out']],
    ['hears nothing', ['in']],
    ['is not heard', ['out']],
  ])('is not charged from the moment that it %s', async (_, parts) => {
    const { white, black, both } = await table()
    await pass(10_000)
    white.stall(...parts)
    await pass(25_000)
    expect([black.view.clock.running, black.view.room.status]).toEqual([null, 'opponent-away'])
    white.recover()
    await inStep(white, black)
    await pass(5000)
    await expectLeft(both, { white: 45_000, black: 60_000 })
  })

  it('does not lose on time for a move that it made with 12 seconds left', async () => {
    const { white, black, both } = await table()
    await pass(48_000)
    white.stall('in', 'out')
    await white.do({ type: 'move', uci: 'g1f3' })
    await pass(40_000)
    white.recover()
    await inStep(white, black)
    expect([black.moves, black.view.game.outcome]).toEqual(['e4 e5 Nf3', null])
    await expectLeft(both, { white: 12_000, black: 60_000 })
  })

  it('pays nothing for premoves at a round trip of 300 ms', async () => {
    const { white, black } = await table()
    white.delayMs = () => 150
    await playInTurn(white, black, 'a2a3')
    const replies = ['b2b3', 'c2c3', 'd2d3', 'g2g3', 'h2h3']
    for (const [i, uci] of ['a7a6', 'b7b6', 'c7c6', 'd7d6', 'g7g6'].entries()) {
      await white.do({ type: 'premove', uci: replies[i] })
      await playInTurn(white, black, uci)
      await black.until(({ game }) => game.turn === 'black')
    }
    for (const player of [white, black]) expect((await player.timeLeft()).white).toBe(60_000)
  })

  it('gains a second a move at most by lying about its time', async () => {
    const { white, black } = await table()
    const { copy } = Match.prototype
    const spy = vi.spyOn(Match.prototype, 'copy').mockImplementation(function (parting) {
      const honest = copy.call(this, parting)
      if (this.colour === 'black') return honest
      const moves = honest.moves.map((move) => ({ ...move, clockMs: 60_000 }))
      return { ...honest, moves, timeLeft: { white: 60_000, black: 1 } }
    })
    onTestFinished(() => spy.mockRestore())
    await pass(20_000)
    await playInTurn(white, black, 'g1f3')
    await expectLeft([black], { white: 41_000, black: 60_000 }, 0)
  })
})
