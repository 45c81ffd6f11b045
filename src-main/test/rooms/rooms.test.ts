import { Game } from '@paratype/chess'
import { describe, expect, it, onTestFinished } from 'vitest'
import { answerTo, Profile } from '../profile'
import { inStep, loopbackRelay, openRoom, Player, playInTurn, seat, seeded } from './players'

async function lobby(hostOptions = {}, guestOptions = {}) {
  const relay = await loopbackRelay()
  const players: Player[] = []
  const player = (options = {}) => players[players.push(new Player(relay.address, options)) - 1]
  const [host, guest] = [player(hostOptions), player(guestOptions)]
  onTestFinished(async () => {
    for (const each of players) each.kill()
    await relay.stop()
    expect(
      players.flatMap(({ logged }) => logged).filter(({ message }) => message.startsWith('ERROR')),
    ).toEqual([])
  })
  return { relay, host, guest, player }
}

async function room(moves = '', intent = {}) {
  const table = await lobby()
  const code = await seat(table.host, table.guest, intent)
  if (moves) await playInTurn(table.host, table.guest, moves)
  return { ...table, code }
}

const lobbyError = async (player) => (await player.until(({ lobby }) => lobby.error)).lobby.error
const sentOf = (player, type) => player.sent.filter((frame) => frame.type === type)
const rewriting = (type, rewrite) => (frame) => [
  frame.type === type ? { ...frame, ...rewrite(frame) } : frame,
]

describe('joining', () => {
  it("plays to mate under the host's rules and colour, with each game on disk", async () => {
    const profiles = [new Profile(), new Profile()]
    const { host, guest } = await lobby(...profiles.map(({ storage }) => ({ storage })))
    await seat(host, guest, { colour: 'black', rules: { presets: ['portals'], packs: [] } })
    expect([guest.view.room.colour, guest.view.game.rules[0].id]).toEqual(['white', 'portals'])
    expect(await host.try({ type: 'move', uci: 'e2e4' })).toBe('It is not your move.')
    await playInTurn(host, guest, 'f2f3 e7e5 g2g4 d8h4')
    ;[host, guest].forEach(({ view }, i) => {
      expect(profiles[i].saveOf(view.game.id).outcome).toEqual({
        winner: 'black',
        reason: 'checkmate',
      })
    })
    const [delta] = sentOf(host, 'game.delta')
    expect(delta).toMatchObject({
      v: 1,
      seq: 1,
      uci: 'f2f3',
      san: 'f3',
      hash: expect.stringMatching(/^\w{64}$/),
    })
    expect(delta.changes).toContainEqual({ id: 'game', attr: 'turn', value: 'black' })

    const { secret, token } = profiles[0].saveOf(host.view.game.id).room
    expect(host.logged).toContainEqual(
      expect.objectContaining({
        message: 'move accepted',
        client: 'guest',
        tickMs: expect.any(Number),
      }),
    )
    expect(JSON.stringify([host.logged, guest.logged, host.view, guest.view])).not.toMatch(
      new RegExp(`${secret}|${token}`),
    )
  })

  it.each([
    ['in lower case with a dash', (code) => ` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase()],
    ['as an invite link', (_, host) => `Join me: <${host.view.room.invites[0]}>`],
  ])('takes the code %s', async (_, typed) => {
    const { host, guest } = await lobby()
    await guest.do({ type: 'join-room', code: typed(await openRoom(host), host) })
    await inStep(host, guest)
    expect(guest.view.room.colour).toBe('black')
  })

  it('tries every host on the LAN until one has the room', async () => {
    const { relay, host } = await lobby()
    const other = await loopbackRelay()
    const guest = new Player(null, {
      network: { discover: async () => [other.address, relay.address] },
    })
    onTestFinished(() => (guest.kill(), other.stop()))
    await seat(host, guest)
    expect(guest.view.room.status).toBe('playing')
  })

  it('keeps a relay address across a restart, and refuses what is not one', async () => {
    const { relay, host } = await lobby()
    const guest = new Player(null)
    onTestFinished(() => guest.kill())
    expect(await guest.try({ type: 'set-relay', address: 'not an address' })).toMatch(
      /is not an address/,
    )
    await guest.do({ type: 'set-relay', address: relay.address.replace('ws://', '') })
    await guest.restart()
    await seat(host, guest)
    expect(guest.view.lobby.relay).toBe(relay.address)
  })

  it('says what to do about a bad code, a wrong code, a full room, another version or no relay', async () => {
    const { relay, host, guest, player } = await lobby()
    const code = await openRoom(host)
    expect(await guest.try({ type: 'join-room', code: 'O0O0O0' })).toMatch(/six letters and digits/)
    await guest.do({ type: 'join-room', code: code === 'AAAAAA' ? 'BBBBBB' : 'AAAAAA' })
    expect(await lobbyError(guest)).toMatch(/There is no room .* Check the code/)

    const older = player({ version: '0.9.0' })
    await older.do({ type: 'join-room', code })
    expect(await lobbyError(older)).toMatch(
      /host has Paratype Chess 1\.0\.0 and the guest has 0\.9\.0\. Update/,
    )

    await guest.do({ type: 'join-room', code })
    await inStep(host, guest)
    const third = player()
    await third.do({ type: 'join-room', code })
    expect(await lobbyError(third)).toMatch(/already has two players/)

    await relay.stop()
    await third.do({ type: 'create-room' })
    expect(await lobbyError(third)).toMatch(/Nothing answers at ws:/)
  })

  it("sends a 1,000-ply game and a large pack inside the relay's limits, and installs nothing", async () => {
    const { host, guest } = await lobby()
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
    expect(sentOf(host, 'game.state').length).toBeGreaterThan(10)
    expect(await guest.storage.list('packs')).toEqual([])
  })
})

describe('by consent', () => {
  it('takes back, draws and plays again with colours swapped', async () => {
    const { host, guest } = await room('e2e4 e7e5 g1f3')
    const agree = async (asker, kind, accept) => {
      const other = asker === host ? guest : host
      await asker.do({ type: 'propose', kind })
      await other.until(({ room }) => room.offer?.kind === kind)
      await inStep(host, guest)
      expect(await asker.try({ type: 'answer', accept: true })).toBe('There is no offer to answer.')
      await other.do({ type: 'answer', accept })
      await asker.until(({ room }) => room.offer === null)
      await inStep(host, guest)
    }
    await agree(guest, 'takeback', false)
    expect([guest.moves, guest.notices]).toEqual([
      'e4 e5 Nf3',
      'Your opponent has declined the takeback.',
    ])
    await agree(guest, 'takeback', true)
    expect(guest.notices).toBe('')
    expect(guest.moves).toBe('e4')
    await agree(host, 'takeback', true)
    expect(guest.moves).toBe('')
    await playInTurn(host, guest, 'd2d4')
    expect(await guest.try({ type: 'propose', kind: 'rematch' })).toMatch(/Finish this game/)
    await agree(host, 'draw', true)
    expect(guest.view.game.outcome).toEqual({ winner: null, reason: 'agreement' })
    const players = { white: 'Ada', black: 'Bo' }
    for (const player of [host, guest])
      await player.do({ type: 'label-game', id: player.view.game.id, players })
    await agree(guest, 'rematch', true)
    for (const { view } of [host, guest])
      expect(view.game.players).toEqual({ white: 'Bo', black: 'Ada' })
    expect([host.view.room.colour, guest.view.room.colour, guest.moves]).toEqual([
      'black',
      'white',
      '',
    ])
    for (const { app } of [host, guest])
      expect((await answerTo(app, { type: 'library' })).games).toContainEqual(
        expect.objectContaining({ outcome: { winner: null, reason: 'agreement' } }),
      )
  })

  it('resigns for the seat that asks, whatever colour it names', async () => {
    const { host, guest } = await room('e2e4')
    await guest.do({ type: 'resign', colour: 'white' })
    await guest.until(({ game }) => game.outcome)
    expect(host.view.game.outcome).toEqual({ winner: 'white', reason: 'resignation' })
  })
})

describe('a guest that breaks the rules', () => {
  it('is told why, rolls back, and changes nothing', async () => {
    const { host, guest } = await room('e2e4')
    guest.outgoing = rewriting('game.move', () => ({ uci: 'e7e4' }))
    guest.incoming = rewriting('error', () => ({ uci: 'e7e5' }))
    const { view } = await guest.app.send({ type: 'move', uci: 'e7e5' })
    expect(view.game.plies).toHaveLength(2)
    await guest.until(({ notices }) => notices.length > 0)
    expect([guest.moves, host.moves, sentOf(host, 'game.delta').length]).toEqual(['e4', 'e4', 1])
    expect(guest.notices).toMatch(/The host refused your move\. "e7e4" is illegal/)
  })

  it('cannot move out of turn', async () => {
    const { host, guest } = await room()
    guest.inject({ type: 'game.move', uci: 'e2e4' })
    await host.until(() => sentOf(host, 'error').length > 0)
    expect([sentOf(host, 'error')[0].message, host.moves]).toEqual(['It is not your move.', ''])
  })
})

describe('a host that breaks the rules', () => {
  it('is asked for the game again after a wrong hash, and play goes on', async () => {
    const { host, guest } = await room()
    host.outgoing = rewriting('game.delta', () => ({ hash: 'f'.repeat(64) }))
    await playInTurn(host, guest, 'e2e4 e7e5')
    await guest.until(() => sentOf(guest, 'game.sync').length >= 3)
    expect([guest.moves, guest.notices]).toEqual(['e4 e5', ''])
  })

  const state =
    (fields) =>
    ({ text }) => ({ text: JSON.stringify({ ...JSON.parse(text), ...fields }) })

  it.each([
    ['an illegal move', { from: 0, moves: ['e2e4', 'e7e5', 'd1d8'] }, /"d1d8" is illegal/],
    [
      'a move for the guest',
      { from: 0, moves: ['e2e4', 'e7e5', 'd1h5', 'e8e7'] },
      /plays e8e7 for you/,
    ],
    ['a takeback', { from: 0, moves: [] }, /without your consent/],
    ['a resignation', { ending: { type: 'resignation', by: 'black' } }, /resigns for you/],
    ['a draw', { ending: { type: 'agreement' } }, /did not agree/],
    ['a wrong position', { hash: 'f'.repeat(64) }, /not the one that its moves lead to/],
  ])('with %s is found out, and the guest keeps its game', async (_, fields, cause) => {
    const { host, guest } = await room('e2e4 e7e5')
    host.outgoing = rewriting('game.state', state(fields))
    guest.cutLink()
    await guest.until(({ room }) => room === null)
    expect(guest.notices).toMatch(/The host's game breaks the rules/)
    expect(guest.notices).toMatch(cause)
    expect([guest.moves, guest.view.game.outcome]).toEqual(['e4 e5', null])
  })
})

describe('a lost connection', () => {
  it('keeps a move made offline through a crash, and sends only what was missed', async () => {
    const { host, guest } = await room('e2e4')
    guest.offline = true
    guest.cutLink()
    expect(
      (await host.until(({ room }) => room.status === 'opponent-away')).room.deadline,
    ).toBeGreaterThan(Date.now())
    await guest.do({ type: 'move', uci: 'e7e5' })
    expect(await guest.try({ type: 'propose', kind: 'draw' })).toMatch(
      /wait until the connection is back/,
    )
    guest.offline = false
    await guest.restart()
    await inStep(host, guest)
    expect([host.moves, host.view.room.deadline]).toEqual(['e4 e5', null])
    expect(JSON.parse(sentOf(host, 'game.state').at(-1).text)).toMatchObject({ from: 1, moves: [] })
  })

  it('is found by heartbeats when the link goes silent', async () => {
    const { host, guest } = await lobby(
      {},
      { timeScale: (ms) => (ms > 100 && ms < 6000 ? ms / 10 : ms) },
    )
    await seat(host, guest)
    const joins = sentOf(guest, 'room.join').length
    guest.incoming = (frame) => (sentOf(guest, 'room.join').length > joins ? [frame] : [])
    await host.do({ type: 'move', uci: 'e2e4' })
    await inStep(host, guest)
    expect(guest.moves).toBe('e4')
  })

  it('gives neither seat to a stranger who knows the code, even after the relay has restarted', async () => {
    const { relay, host, guest, player, code } = await room('e2e4')
    guest.kill()
    await relay.restart()
    await host.until(({ room }) => room.status === 'opponent-away')
    const stranger = player()
    await stranger.do({ type: 'join-room', code })
    expect(await lobbyError(stranger)).toMatch(/already has two players|no room/)
    await guest.restart()
    await inStep(host, guest)

    host.outgoing = rewriting('room.challenge', () => ({ proof: 'f'.repeat(64) }))
    const syncs = sentOf(guest, 'game.sync').length
    guest.cutLink()
    await guest.until(() =>
      guest.logged.some(({ message }) => message.includes('does not know the secret')),
    )
    expect([sentOf(guest, 'game.sync').length, guest.view.room.status]).toEqual([
      syncs,
      'opponent-away',
    ])
  })

  it('ends the room after the window, and the guest can host the game from where it stood', async () => {
    const shortWindow = { timeScale: (ms) => (ms === 60_000 ? 300 : ms) }
    const { host, guest } = await lobby(shortWindow, shortWindow)
    await seat(host, guest)
    await playInTurn(host, guest, 'e2e4 e7e5')
    guest.offline = true
    guest.cutLink()
    for (const player of [host, guest]) {
      await player.until(({ room }) => room === null)
      expect(player.notices).toMatch(/either of you can host it again/)
    }
    expect(sentOf(host, 'game.end')).toMatchObject([{ closed: 'timeout' }])
    guest.offline = false
    await seat(guest, host, { continue: true })
    await playInTurn(guest, host, 'g1f3')
    expect([host.moves, host.view.room.colour]).toEqual(['e4 e5 Nf3', 'white'])
  })

  it('tells the other player of leaving, and does not come back after a restart', async () => {
    const { host, guest } = await room('e2e4')
    await host.do({ type: 'new-game' })
    await guest.until(({ room }) => room === null)
    expect(guest.notices).toMatch(/Your opponent has left/)
    await guest.restart()
    expect([guest.view.room, guest.moves]).toEqual([null, 'e4'])
  })
})

it('survives malformed messages from either side', async () => {
  const { host, guest } = await room('e2e4 e7e5')
  const random = seeded(5)
  const junk = [null, -1, 1e99, '', 'x'.repeat(5000), [], {}, true, 'f'.repeat(32), '__proto__']
  const fields = [
    'uci',
    'hash',
    'changes',
    'kind',
    'accept',
    'text',
    'parts',
    'index',
    'transfer',
    'offer',
    'ending',
    'proof',
    'message',
  ]
  const types = [
    'game.move',
    'game.ack',
    'game.resign',
    'game.propose',
    'game.state',
    'game.delta',
    'game.end',
    'room.challenge',
    'error',
    'nonsense',
  ]
  const malformed = () => ({
    ...{ v: 1, ts: 0, seq: random.below(5), type: random.pick(types) },
    ...Object.fromEntries(
      Array.from({ length: 3 }, () => [random.pick(fields), random.pick(junk)]),
    ),
  })
  // Straight into each app, since the relay would cut off a sender this fast. Answers to them go nowhere.
  for (const player of [host, guest]) {
    player.incoming = (frame) => [...Array.from({ length: 100 }, malformed), 'text', null, frame]
    player.outgoing = (frame) => (frame.type === 'error' ? [] : [frame])
  }
  await playInTurn(host, guest, 'g1f3 b8c6')
  expect(guest.moves).toBe('e4 e5 Nf3 Nc6')
})

describe('with clocks', () => {
  it("loses on time by the host's clock, with the same game on both sides", async () => {
    const { host, guest } = await room('e2e4', {
      timeControl: { initialMs: 1000, incrementMs: 60_000 },
    })
    await guest.until(({ game }) => game.outcome)
    await inStep(host, guest)
    expect(guest.view.game.outcome).toEqual({ winner: 'white', reason: 'time' })
    expect([guest.view.clock.left, guest.view.game.plies[0].clockMs]).toEqual([
      { white: 61_000, black: 0 },
      61_000,
    ])
  })

  it('stops while the two are not connected, and cannot be paused', async () => {
    const { host, guest } = await room('e2e4', {
      timeControl: { initialMs: 600_000, incrementMs: 0 },
    })
    expect([
      host.view.clock.running,
      await host.try({ type: 'pause-clock', paused: true }),
    ]).toEqual(['black', expect.stringMatching(/one board/)])
    guest.kill()
    await host.until(({ clock }) => clock.running === null)
    await guest.restart()
    await guest.until(({ clock }) => clock.running === 'black')
  })
})

it('plays a premove as soon as it can, and drops one that has become illegal', async () => {
  const { host, guest } = await room()
  await guest.do({ type: 'premove', uci: 'e7e5' })
  await host.do({ type: 'move', uci: 'e2e4' })
  await host.until(() => host.moves === 'e4 e5')
  await guest.do({ type: 'premove', uci: 'e5e4' })
  await host.do({ type: 'move', uci: 'g1f3' })
  await guest.until(() => guest.moves === 'e4 e5 Nf3')
  expect([guest.view.room.premove, guest.notices]).toEqual([null, ''])
})

it("leaves the room's secret out of an export", async () => {
  const { host } = await room('e2e4')
  const file = JSON.parse((await answerTo(host.app, { type: 'export-game', format: 'json' })).text)
  expect([file.moves.length, file.room]).toEqual([1, undefined])
})
