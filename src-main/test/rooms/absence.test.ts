import { describe, expect, it } from 'vitest'
import { inStep, lobby, loseNetwork, playInTurn, room, seat } from './players'
import { pass, testRelay } from './relays'

const TIMED = { timeControl: { initialMs: 300_000, incrementMs: 0 } }
const HOUR = 3_600_000

describe('a short absence', () => {
  it('keeps a move that was made offline, through a crash', async () => {
    const { host, guest } = await room('e2e4')
    loseNetwork(guest)
    const { room: apart } = await host.until(({ room }) => room.status === 'opponent-away')
    expect(apart.deadline).toBe(Date.now() + 60_000)
    await guest.do({ type: 'move', uci: 'e7e5' })
    guest.recover()
    await guest.restart()
    await inStep(host, guest)
    expect([host.moves, host.view.room.deadline]).toEqual(['e4 e5', null])
  })

  it('gives no seat to a stranger who knows the code, even after the relay has restarted', async () => {
    const { relay, host, guest, player, code } = await room('e2e4')
    guest.kill()
    await relay.restart()
    const stranger = player()
    await stranger.do({ type: 'join-room', code })
    await pass(5000)
    await guest.restart()
    await playInTurn(guest, host, 'e7e5')
    await stranger.until(({ lobby }) => !lobby.arrival)
    expect([stranger.view.room, stranger.moves]).toEqual([null, ''])
    expect(stranger.view.lobby.error).toMatch(/already has two players/)
  })
})

describe('an adjourned game', () => {
  it('cannot be played on, and runs no clock, even after a restart', async () => {
    const { host, guest } = await room('e2e4 e7e5', TIMED)
    guest.kill()
    await pass(61_000)
    await host.restart()
    const { room: adjourned, game, clock } = host.view
    expect([adjourned.status, game.legalMoves, clock.paused]).toEqual(['adjourned', [], false])
    for (const intent of [
      { type: 'move', uci: 'g1f3' },
      { type: 'pause-clock', paused: false },
      { type: 'undo' },
      { type: 'redo' },
      { type: 'claim', result: 'win' },
    ])
      expect(await host.try(intent)).not.toBeNull()
    await pass(600_000)
    expect([host.moves, await host.timeLeft()]).toEqual(['e4 e5', clock.left])
  })

  it.each([
    ['its code', (code) => code],
    ['its link', (_, link) => link],
  ])('comes back an hour later by %s, as the same game', async (_, typed) => {
    const { host, guest, code } = await room('e2e4 e7e5')
    await guest.do({ type: 'new-game' })
    await host.do({ type: 'move', uci: 'g1f3' })
    await pass(HOUR)
    await guest.do({ type: 'join-room', code: typed(code, host.view.room.invites[0]) })
    await inStep(host, guest)
    expect([guest.moves, (await guest.games()).length]).toEqual(['e4 e5 Nf3', 1])
  })

  it('is not played on behind the lobby, once its player has set out to join another', async () => {
    const { host, guest } = await room('e2e4 e7e5 g1f3', TIMED)
    await guest.do({ type: 'join-room', code: 'ABCDEF' })
    await pass(100_000)
    expect([host.view.room.status, guest.view.room]).toEqual(['adjourned', null])
    expect((await host.timeLeft()).black).toBeGreaterThan(299_000)
  })

  it('is what two who have slept for hours wake up to, with no clock running', async () => {
    const { host, guest } = await room('e2e4 e7e5', TIMED)
    for (const player of [host, guest]) player.stall('page')
    await pass(3 * HOUR)
    for (const player of [host, guest]) player.recover()
    await pass(20_000)
    await inStep(host, guest)
    expect([host, guest].map(({ view }) => view.room.clockWaits)).toEqual([true, true])
    expect((await host.timeLeft()).white).toBeGreaterThan(299_000)
  })
})

describe('hosting again', () => {
  it('brings the mate that only the host had to a guest who has taken over', async () => {
    const { host, guest, code } = await room('f2f3 e7e5 g2g4', { colour: 'black' })
    loseNetwork(host)
    await host.do({ type: 'move', uci: 'd8h4' })
    await pass(120_000)
    await guest.do({ type: 'create-room', continue: true })
    await pass(HOUR)
    host.recover()
    await inStep(host, guest)
    expect(guest.view.room).toMatchObject({ code, role: 'host' })
    for (const player of [host, guest])
      expect(await player.games()).toMatchObject([{ outcome: { reason: 'checkmate' } }])
  })

  it('moves a game to another relay, when the first is gone for good', async () => {
    const { relay, host, player } = await lobby()
    const guest = player({}, null)
    await guest.do({ type: 'set-relay', address: relay.address })
    await seat(host, guest)
    await playInTurn(host, guest, 'e2e4')
    const other = await testRelay()
    await relay.stop()
    await pass(61_000)
    await guest.do({ type: 'set-relay', address: other.address })
    await guest.do({ type: 'create-room', continue: true })
    await host.do({ type: 'join-room', code: guest.view.room.invites[0] })
    await inStep(host, guest)
    await playInTurn(host, guest, 'e7e5')
    expect([host.moves, (await host.games()).length]).toEqual(['e4 e5', 1])
    await other.stop()
  })

  /** Both leave the room, and each then plays on alone. */
  async function apart(hostMoves: string[], guestMoves: string[]) {
    const table = await room('e2e4 e7e5')
    for (const player of [table.host, table.guest]) await player.do({ type: 'leave-room' })
    await pass(1000)
    for (const uci of hostMoves) await table.host.do({ type: 'move', uci })
    for (const uci of guestMoves) await table.guest.do({ type: 'move', uci })
    await table.guest.do({ type: 'create-room', continue: true })
    const { code } = (await table.guest.until(({ room }) => room)).room
    await table.host.do({ type: 'join-room', code })
    return table
  }

  it.each([
    ['the new guest', ['g1f3', 'b8c6'], ['g1f3']],
    ['the new host', [], ['g1f3', 'b8c6']],
  ])('goes on from the longer copy, which is that of %s', async (_, hostMoves, guestMoves) => {
    const { host, guest } = await apart(hostMoves, guestMoves)
    await inStep(host, guest)
    for (const player of [host, guest])
      expect([player.moves, (await player.games()).length]).toEqual(['e4 e5 Nf3 Nc6', 1])
    expect(host.view.room.colour).toBe('white')
  })

  it('tells both players of copies that differ, and each keeps both games', async () => {
    const { host, guest } = await apart(['g1f3'], ['f2f4', 'e5f4'])
    for (const player of [host, guest]) {
      await player.until(() => player.notices.includes('both games are in Saved games'))
      const games = (await player.games()).map(({ firstMoves }) => firstMoves.join(' '))
      expect([player.view.room, games.sort()]).toEqual([null, ['e4 e5 Nf3', 'e4 e5 f4 exf4']])
    }
    expect(host.notices).toMatch(/you have Nf3 where they have f4/)

    await seat(host, guest, { continue: true })
    expect([guest.moves, (await guest.games()).length]).toEqual(['e4 e5 Nf3', 2])
  })

  it('takes no time from a player whose clock the other has run alone', async () => {
    const { host, guest } = await room('e2e4 e7e5 g1f3', TIMED)
    for (const player of [host, guest]) await player.do({ type: 'leave-room' })
    await host.do({ type: 'pause-clock', paused: false })
    await pass(40_000)
    await seat(host, guest, { continue: true })
    for (const player of [host, guest])
      expect((await player.timeLeft()).black).toBeGreaterThan(299_000)
  })

  it('is how two saves with a room of 0.1.0 go on, from the longer', async () => {
    const { host, guest } = await room('e2e4')
    const common = { code: 'ABCDEF', token: 'a'.repeat(32), game: 'b'.repeat(32), offer: null }
    const rooms = [
      { role: 'host', seq: 2, guestSeated: true, moveSeqs: [1, 2], positionSeq: 2 },
      { role: 'guest', seq: 1, discovered: false, confirmed: 1, consent: null, resigned: false },
    ]
    host.kill()
    await guest.do({ type: 'move', uci: 'e7e5' })
    for (const [i, player] of [host, guest].entries()) {
      const room = { ...common, ...rooms[i], relay: player.relay, secret: 'c'.repeat(64) }
      const save = { ...(await player.save()), room, sharing: undefined }
      player.kill()
      await player.storage.write(`games/${save.id}.json`, JSON.stringify(save))
      await player.restart()
      expect([player.view.room, player.notices]).toEqual([null, ''])
    }
    await seat(host, guest, { continue: true })
    for (const player of [host, guest])
      expect([player.moves, (await player.games()).length]).toEqual(['e4 e5', 1])
  })
})
