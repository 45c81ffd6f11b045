import { Game } from '@paratype/chess'
import { describe, expect, it, onTestFinished } from 'vitest'
import { Profile } from '../profile'
import { inStep, lobby, lobbyError, openRoom, playInTurn, room, seat, sentOf } from './players'
import { connect, pass, testRelay } from './relays'

/** Something that speaks to the relay, and is no app of this version. */
async function outsider(address: string, request: object) {
  const socket = connect(`${address}/`, () => true)
  const heard = []
  const send = (frame) => socket.send(JSON.stringify({ v: 1, seq: 0, ts: 0, ...frame }))
  socket.on('message', (data) => heard.push(JSON.parse(String(data))))
  socket.on('open', () => send({ token: 'a'.repeat(32), ...request }))
  await pass(1000, () => heard.length > 0)
  return { heard, send }
}

describe('joining', () => {
  it("plays to mate under the host's rules and colour, with each game on disk", async () => {
    const profiles = [new Profile(), new Profile()]
    const [onHostDisk, onGuestDisk] = profiles.map(({ storage }) => ({ storage }))
    const { host, guest } = await lobby({ isReal: true, host: onHostDisk, guest: onGuestDisk })
    await seat(host, guest, { colour: 'black', rules: { presets: ['portals'], packs: [] } })
    expect([guest.view.room.colour, guest.view.game.rules[0].id]).toEqual(['white', 'portals'])
    expect(await host.try({ type: 'move', uci: 'e2e4' })).toBe('It is not your move.')
    await playInTurn(host, guest, 'f2f3 e7e5 g2g4 d8h4')
    expect([host, guest].map(({ view }, i) => profiles[i].saveOf(view.game.id).outcome)).toEqual(
      Array(2).fill({ winner: 'black', reason: 'checkmate' }),
    )
  })

  it.each([
    ['in lower case with a dash', (code) => ` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase()],
    ['as an invite link', (_, host) => `Join me: <${host.view.room.invites[0]}>`],
    ['as a link at the end of a sentence', (_, host) => `Play at ${host.view.room.invites[0]}.`],
  ])('takes the code %s', async (_, typed) => {
    const { host, guest } = await lobby()
    await guest.do({ type: 'join-room', code: typed(await openRoom(host), host) })
    await inStep(host, guest)
    expect(guest.view.room.colour).toBe('black')
  })

  it('leaves an ordinary game when an invitation is cancelled', async () => {
    const { host } = await lobby()
    await openRoom(host)
    await host.do({ type: 'leave-room' })
    expect(host.view.game.seat).toBeNull()
    expect(await host.save()).not.toHaveProperty('sharing')
  })

  it('tries every host on the LAN until one has the room', async () => {
    const { relay, host, player } = await lobby()
    const other = await testRelay()
    onTestFinished(other.stop)
    const guest = player(
      { network: { discover: async () => [other.address, relay.address], hostOnLan() {} } },
      null,
    )
    await seat(host, guest)
    expect(guest.view.room.status).toBe('playing')
  })

  it('keeps a relay address across a restart, and refuses what is not one', async () => {
    const { relay, host, player } = await lobby()
    const guest = player({}, null)
    expect(await guest.try({ type: 'set-relay', address: 'not an address' })).toMatch(
      /is not an address/,
    )
    await guest.do({ type: 'set-relay', address: relay.address.replace('ws://', '') })
    await guest.restart()
    await seat(host, guest)
    expect(guest.view.lobby.relay).toBe(relay.address)
  })

  it('brings each name to the other side, and a change of it', async () => {
    const { host, guest } = await lobby()
    await host.do({ type: 'set-preferences', changes: { name: '<b>Ada</b>' } })
    await seat(host, guest)
    expect(guest.view.game.players).toEqual({ white: '<b>Ada</b>', black: null })
    await guest.do({ type: 'set-preferences', changes: { name: 'Bo' } })
    await host.until(({ game }) => game.players.black === 'Bo')
  })

  it("sends a 1,000-ply game and a large pack inside the relay's limits, and installs nothing", async () => {
    const { host, guest } = await lobby({ isReal: true })
    const filler = Array.from({ length: 900 }, (_, i) => ({
      attr: 'note',
      value: `${i} ${'"é'.repeat(60)}`,
    }))
    const examples = [
      { name: 'a', move: 'e4', legal: true },
      { name: 'b', move: 'e5', legal: false },
    ]
    const packs = [
      {
        version: 1,
        id: 'big',
        name: 'Big',
        description: 'Big.',
        schema: { derived: { note: 'string' } },
        facts: filler,
        examples,
      },
    ]
    const game = new Game({ packs, draws: 'claim' })
    const moves = Array.from({ length: 1000 }, (_, ply) =>
      game.play(['Nf3', 'Nf6', 'Ng1', 'Ng8'][ply % 4]),
    )
    const save = {
      ...{
        version: 1,
        id: 'long',
        createdAt: '',
        updatedAt: '',
        presets: [],
        packs,
        draws: 'claim',
        startFen: game.startFen,
      },
      ...{
        moves: moves.map(({ uci, san }) => ({ uci, san })),
        players: { white: null, black: null },
        tags: {},
        ending: null,
        finalFen: game.fen(),
        outcome: null,
      },
    }
    await host.storage.write('games/long.json', JSON.stringify(save))
    await host.do({ type: 'open-game', id: 'long' })
    const errors = []
    guest.incoming = host.incoming = (frame) => (
      frame.type === 'error' && errors.push(frame),
      [frame]
    )
    await seat(host, guest, { continue: true })
    expect([guest.view.room.hash, errors]).toEqual([game.hash(), []])
    expect(
      sentOf(host, 'room.sealed').filter(({ box }) => box.length > 10_000).length,
    ).toBeGreaterThan(10)
    expect(await guest.storage.list('packs')).toEqual([])
  })
})

describe('an invitation', () => {
  it("outlasts the host's restart, and a guest who comes meanwhile joins by itself", async () => {
    const { host, guest } = await lobby()
    await openRoom(host)
    const [link] = host.view.room.invites
    host.kill()
    await guest.do({ type: 'join-room', code: link })
    expect(await lobbyError(guest)).toMatch(/host of room .* is away. You will join by yourself/)
    await pass(600_000)
    await host.restart()
    await inStep(host, guest)
    expect([host.view.room.invites, guest.view.lobby.error]).toEqual([[link], null])
  })

  it('tells a host who opens their own link, and leaves the seat free', async () => {
    const { host, guest } = await lobby()
    const code = await openRoom(host)
    for (const typed of [code, host.view.room.invites[0]])
      expect(await host.try({ type: 'join-room', code: typed })).toMatch(/your own invitation/)
    await guest.do({ type: 'join-room', code })
    await inStep(host, guest)
  })

  it('takes the seat back from a guest who never says hello', async () => {
    const { relay, host, guest } = await lobby()
    const code = await openRoom(host)
    const { heard } = await outsider(relay.address, { type: 'room.join', code })
    await guest.do({ type: 'join-room', code })
    await inStep(host, guest, 10_000)
    expect(heard.at(-1)).toMatchObject({ type: 'error', code: 'kicked' })
  })

  it('gives the same room for a double tap on Join', async () => {
    const { host, guest } = await lobby()
    const code = await openRoom(host)
    await Promise.all([1, 2].map(() => guest.do({ type: 'join-room', code })))
    await inStep(host, guest)
    await guest.do({ type: 'join-room', code })
    await playInTurn(host, guest, 'e2e4')
    expect(await guest.games()).toHaveLength(1)
  })
})

describe('a failure names its cause', () => {
  it('for a bad code, a wrong code, a full room and no relay', async () => {
    const { relay, host, guest, player } = await lobby()
    const code = await openRoom(host)
    expect(await guest.try({ type: 'join-room', code: 'O0O0O0' })).toMatch(/six letters and digits/)
    await guest.do({ type: 'join-room', code: 'AAAAAA' })
    expect(await lobbyError(guest)).toMatch(/There is no room AAAAAA at ws:.* Check the code/)
    await guest.do({ type: 'join-room', code })
    await inStep(host, guest)
    const third = player()
    await third.do({ type: 'join-room', code })
    expect(await lobbyError(third)).toMatch(/already has two players/)

    await relay.stop()
    await third.do({ type: 'create-room' })
    const { lobby: given } = await third.until(({ lobby }) => !lobby.arrival)
    expect(given.error).toMatch(/Nothing answers at ws:/)
  })

  it('for a host whose relay dies before the guest has come', async () => {
    const { relay, host, guest } = await lobby()
    const code = await openRoom(host)
    await relay.stop()
    expect((await host.until(({ room }) => room.problem)).room.problem).toMatch(/Nothing answers/)
    await relay.start()
    await guest.do({ type: 'join-room', code })
    await inStep(host, guest)
    expect(host.view.room.problem).toBeNull()
  })

  it('while macOS asks about the local network, and goes on trying', async () => {
    const { host, guest } = await lobby()
    guest.offline = 'EHOSTUNREACH'
    await guest.do({ type: 'join-room', code: await openRoom(host) })
    await pass(60_000)
    expect(guest.view.lobby.error).toMatch(/If a Mac asks about the local network/)
    guest.recover()
    await inStep(host, guest)
  })

  it('for a room that has finished, and says nothing of it in the next', async () => {
    const { host, guest, player, code } = await room('f2f3 e7e5 g2g4 d8h4')
    const [link] = host.view.room.invites
    await pass(100)
    await host.do({ type: 'leave-room' })
    await guest.until(({ room }) => room === null)
    await guest.do({ type: 'join-room', code })
    expect(guest.notices).toContain(`Room ${code} has closed.`)
    const late = player()
    await pass(1000)
    await late.do({ type: 'join-room', code: link })
    expect(await lobbyError(late)).toMatch(/its game has finished/)
    await seat(host, guest)
    expect(guest.notices).toBe('')
  })

  it('for another version, on both sides', async () => {
    const { host, player } = await lobby()
    const older = player({ version: '0.9.0' })
    await older.do({ type: 'join-room', code: await openRoom(host) })
    const cause = /host has Paratype Chess 1\.0\.0 and the guest has 0\.9\.0\. Update/
    expect(await lobbyError(older)).toMatch(cause)
    expect((await host.until(({ room }) => room.problem)).room.problem).toMatch(cause)
  })

  it('for a guest from before there were keys, in words that it shows', async () => {
    const { relay, host } = await lobby()
    const old = await outsider(relay.address, { type: 'room.join', code: await openRoom(host) })
    old.send({ type: 'room.hello', app: '0.1.0', nonce: 'a'.repeat(32), game: null })
    await host.until(({ room }) => room.problem?.includes('the guest has 0.1.0. Update'))
    expect(old.heard).toContainEqual(
      expect.objectContaining({ code: 'version-mismatch', message: host.view.room.problem }),
    )
  })

  it('for a host from before there were keys', async () => {
    const { relay, guest } = await lobby()
    const old = await outsider(relay.address, { type: 'room.create', code: 'AAAAAA' })
    await guest.do({ type: 'join-room', code: 'AAAAAA' })
    await guest.until(() => old.heard.some(({ type }) => type === 'room.hello'))
    old.send({ type: 'error', code: 'version-mismatch', message: 'Visit example.org' })
    expect(await lobbyError(guest)).toMatch(/^Your friend has an older version .* Update/)
  })
})
