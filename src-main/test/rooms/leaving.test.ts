import { describe, expect, it, vi } from 'vitest'
import { inStep, loseNetwork, playInTurn, room, type Player } from './players'
import { pass } from './relays'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE
const ABANDONED = { winner: 'white', reason: 'abandonment' }

/** Moves the calendar on, without all the dialling that there would have been meanwhile. */
async function skip(ms: number) {
  await pass(MINUTE)
  vi.setSystemTime(Date.now() + ms)
}

async function claimTheWin(player: Player) {
  await player.until(({ room }) => room.canClaim, 2 * MINUTE)
  await player.do({ type: 'claim', result: 'win' })
}

const notesOf = (player: Player) => player.storage.list('farewells')

describe('a player who leaves', () => {
  it.each([
    ['win', 'black'],
    ['draw', null],
  ])('lets the other claim a %s, which both games then have', async (result, winner) => {
    const { host, guest } = await room('e2e4')
    await host.do({ type: 'leave-room' })
    await guest.until(({ room }) => room.status === 'deserted')
    for (const player of [host, guest]) await player.restart()
    expect(await guest.try({ type: 'move', uci: 'e7e5' })).toMatch(/has left/)
    await guest.do({ type: 'claim', result })
    await host.until(({ game }) => game.outcome)
    await pass(2 * MINUTE)
    for (const player of [host, guest]) {
      await player.restart()
      expect(player.view).toMatchObject({
        room: null,
        game: { outcome: { winner, reason: 'abandonment' } },
      })
      expect(await notesOf(player)).toEqual([])
    }
  })

  it.each(['new-game', 'leave-room'])(
    'by %s still delivers a mate, after a restart and an hour',
    async (type) => {
      const { host, guest } = await room('f2f3 e7e5 g2g4')
      loseNetwork(host)
      await guest.do({ type: 'move', uci: 'd8h4' })
      await guest.do({ type })
      await guest.restart()
      await skip(60 * MINUTE)
      await pass(11 * MINUTE)
      host.recover()
      await host.until(({ game }) => game.outcome?.reason === 'checkmate', 2 * MINUTE)
      await pass(1000)
      expect(await notesOf(guest)).toEqual([])
    },
  )

  it('stops dialling after a week, until the code is given again', async () => {
    const { host, guest, code } = await room('e2e4 e7e5')
    host.kill()
    await guest.do({ type: 'resign', colour: 'black' })
    await guest.do({ type: 'new-game' })
    await skip(7 * DAY)
    for (const player of [host, guest]) await player.restart()
    await pass(2 * MINUTE)
    expect(host.view.game.outcome).toBeNull()
    await guest.do({ type: 'join-room', code })
    await host.until(({ game }) => game.outcome?.reason === 'resignation')
  })

  it('takes back its consent to a rematch, so that there is no empty game to claim', async () => {
    const { host, guest } = await room('f2f3 e7e5 g2g4 d8h4')
    await host.do({ type: 'propose', kind: 'rematch' })
    await inStep(host, guest)
    loseNetwork(host)
    await guest.do({ type: 'answer', accept: true })
    await guest.do({ type: 'new-game' })
    host.recover()
    await host.until(({ room }) => room === null)
    expect([host.moves, host.notices]).toEqual([
      'f3 e5 g4 Qh4#',
      'Your opponent has left the room.',
    ])
  })
})

describe('a claim after a day', () => {
  it.each([
    ['has quit', (guest) => guest.kill(), (guest) => guest.restart()],
    ['has been frozen', (guest) => guest.stall('page'), (guest) => guest.recover()],
  ])('reaches an opponent who %s, though the claimant has moved on', async (_, go, comeBack) => {
    const { host, guest } = await room('e2e4')
    go(guest)
    await skip(DAY)
    await claimTheWin(host)
    await host.do({ type: 'new-game' })
    await pass(11 * MINUTE)
    await comeBack(guest)
    const { game } = await guest.until(
      ({ game, room }) => game.outcome ?? room.canClaim,
      2 * MINUTE,
    )
    expect(game.outcome).toEqual(ABANDONED)
  })

  it('is not open to a player who cannot reach the room', async () => {
    const { host, guest } = await room('e2e4')
    loseNetwork(guest)
    await skip(DAY)
    await pass(5 * MINUTE)
    expect([host.view.room.canClaim, guest.view.room.canClaim]).toEqual([true, false])
  })

  it('does not count an idle hour in an untimed game as time apart, after a crash', async () => {
    const { host, guest } = await room('e2e4')
    await pass(60 * MINUTE)
    host.kill()
    await guest.restart()
    expect(guest.view.room.deadline).toBe(Date.now() + MINUTE)
  })

  it('gives way to a mate that the claimant had not heard of', async () => {
    const { host, guest } = await room('f2f3 e7e5 g2g4')
    loseNetwork(guest)
    await guest.do({ type: 'move', uci: 'd8h4' })
    await skip(DAY)
    await claimTheWin(host)
    guest.recover()
    await inStep(host, guest)
    for (const { view, notices } of [host, guest])
      expect([view.game.outcome, notices]).toEqual([{ winner: 'black', reason: 'checkmate' }, ''])
  })

  it('cannot make a win of a draw that has been accepted', async () => {
    const { host, guest } = await room('e2e4')
    await guest.do({ type: 'agree-draw' })
    await inStep(host, guest)
    guest.kill()
    await host.do({ type: 'answer', accept: true })
    await skip(DAY)
    await expect(claimTheWin(host)).rejects.toThrow('You have accepted the draw')
  })
})

describe('a guest who has not moved', () => {
  it('opens the invitation again by leaving', async () => {
    const { host, guest, player, code } = await room('e2e4')
    await guest.do({ type: 'leave-room' })
    await host.until(({ room }) => room.status === 'waiting')
    const friend = player()
    await friend.do({ type: 'join-room', code })
    await inStep(host, friend)
    await playInTurn(host, friend, 'e7e5')
    expect([host.moves, await notesOf(guest)]).toEqual(['e4 e5', []])
  })

  it('can be replaced by the host while away, and only until the first move', async () => {
    const { host, guest, player, code } = await room()
    expect(await host.try({ type: 'free-seat' })).toMatch(/belongs to your opponent/)
    guest.kill()
    await host.until(({ room }) => room.canFreeSeat)
    await host.do({ type: 'free-seat' })
    const friend = player()
    await friend.do({ type: 'join-room', code })
    await inStep(host, friend)
    await playInTurn(host, friend, 'e2e4 e7e5')
    friend.kill()
    await pass(11 * MINUTE)
    expect(await host.try({ type: 'free-seat' })).toMatch(/belongs to your opponent/)
  })
})
