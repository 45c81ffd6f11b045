import { describe, expect, it } from 'vitest'
import { frame } from './support/plain-socket'
import { CODE, refusal, startTestRelay } from './support/test-relay'

const create = { type: 'room.create', code: CODE, token: 'host-token' }
const join = { type: 'room.join', code: CODE, token: 'guest-token' }
const ping = { type: 'relay.ping' }
const PATIENCE = { timeout: 20_000 }

describe('pairing', () => {
  it('seats two players, and numbers its own frames on each connection', async () => {
    const relay = await startTestRelay()
    const [host, guest] = [await relay.open(), await relay.open()]
    expect(await host.ask(create)).toEqual({
      v: 1,
      seq: 1,
      ts: expect.any(Number),
      type: 'room.created',
      code: CODE,
    })
    expect(await guest.ask(join)).toMatchObject({ seq: 1, type: 'room.joined', code: CODE })
    for (const player of [host, guest])
      expect(await player.next()).toMatchObject({ seq: 2, type: 'peer.joined' })
  })

  it("forwards frames unchanged both ways, a player's own errors too", async () => {
    const { host, guest } = await (await startTestRelay()).pair()
    const spaced = '{ "type": "game.move", "v": 1, "seq": 3, "ts": 1.50, "note": "♞" }'
    guest.socket.send(spaced)
    expect(await host.nextText()).toBe(spaced)
    host.send({ type: 'error', code: 'illegal' })
    expect(await guest.nextText()).toBe(frame({ type: 'error', code: 'illegal' }))
  })

  it('drops a frame for an empty seat', async () => {
    const relay = await startTestRelay()
    const host = await relay.open()
    await host.ask(create)
    host.send({ type: 'game.state' })
    await host.ask(ping)
    const guest = await relay.open()
    await guest.ask(join)
    await guest.next()
    expect(await guest.ask(ping)).toMatchObject({ type: 'relay.pong' })
  })

  it.each([
    ['a third player', { ...join, token: 'other' }, refusal('room-full', false)],
    [
      "a guest with the host's token",
      { ...join, token: 'host-token' },
      refusal('room-full', false),
    ],
    ['a second host', { ...create, token: 'other' }, refusal('code-taken', false)],
    ['a wrong code', { ...join, code: 'ZZZZZZ' }, refusal('wrong-code', false)],
    [
      'a guest who is back first',
      { ...join, code: 'ZZZZZZ', resume: true },
      refusal('host-away', true),
    ],
    ['a request with no code', { type: 'room.create' }, refusal('bad-message', false)],
  ])('refuses and disconnects %s', async (_, request, expected) => {
    const relay = await startTestRelay()
    const { host } = await relay.pair()
    const stranger = await relay.open()
    stranger.send(request)
    expect(await stranger.rest()).toMatchObject([expected])
    expect(await host.ask(ping)).toMatchObject({ type: 'relay.pong' })
  })

  it('gives one connection only one seat', async () => {
    const host = await (await startTestRelay()).open()
    await host.ask(create)
    expect(await host.ask(join)).toMatchObject({ code: 'bad-message' })
  })
})

describe('coming back', () => {
  it('keeps a seat for its token', async () => {
    const relay = await startTestRelay()
    const { host, guest } = await relay.pair()
    guest.socket.terminate()
    expect(await host.next()).toMatchObject({ type: 'peer.left' })
    expect(await relay.ask({ ...join, token: 'other' })).toMatchObject({ code: 'room-full' })
    expect(await relay.ask(join)).toMatchObject({ type: 'room.joined' })
    expect(await host.next()).toMatchObject({ type: 'peer.joined' })
  })

  it('replaces a connection that still looks alive', async () => {
    const relay = await startTestRelay()
    const { host, guest } = await relay.pair()
    const again = await relay.open()
    await again.ask(create)
    expect(await host.rest()).toMatchObject([refusal('replaced', false)])
    expect(await guest.next()).toMatchObject({ type: 'peer.joined' })
    again.send({ type: 'game.delta' })
    expect(await guest.next()).toMatchObject({ type: 'game.delta' })
  })

  it('lets nobody take a seat that was held without a token', async () => {
    const relay = await startTestRelay()
    await relay.ask({ type: 'room.create', code: CODE })
    expect(await relay.ask({ ...create, token: '' })).toMatchObject({ code: 'code-taken' })
  })

  it('tells a guest to retry while the host is away', async () => {
    const relay = await startTestRelay()
    const { host, guest } = await relay.pair()
    host.socket.terminate()
    await guest.next()
    expect(await relay.ask(join)).toMatchObject(refusal('host-away', true))
  })
})

describe('ending', () => {
  it('frees the seat of a guest who leaves', async () => {
    const relay = await startTestRelay()
    const { host, guest } = await relay.pair()
    guest.send({ type: 'room.leave' })
    expect(await host.next()).toMatchObject({ type: 'peer.left' })
    expect(await relay.ask({ ...join, token: 'other' })).toMatchObject({ type: 'room.joined' })
  })

  it('ends the room when the host leaves, after delivering its last frame', async () => {
    const relay = await startTestRelay()
    const { host, guest } = await relay.pair()
    host.send({ type: 'game.end' })
    host.send({ type: 'room.leave' })
    expect(await guest.rest()).toMatchObject([{ type: 'game.end' }, { type: 'peer.left' }])
    expect(await relay.ask(join)).toMatchObject({ code: 'wrong-code' })
  })

  it("lets the host free the guest's seat, and not the other way round", async () => {
    const relay = await startTestRelay()
    const { host, guest } = await relay.pair()
    host.send({ type: 'room.kick' })
    expect(await guest.rest()).toMatchObject([refusal('kicked', false)])
    const other = await relay.open()
    expect(await other.ask({ ...join, token: 'other' })).toMatchObject({ type: 'room.joined' })
    await other.next()
    expect(await other.ask({ type: 'room.kick' })).toMatchObject({ code: 'bad-message' })
  })

  it('drops a room whose host stays away', async () => {
    const relay = await startTestRelay({ hostGraceMs: 50 })
    const { host, guest } = await relay.pair()
    host.socket.terminate()
    expect(await guest.rest()).toMatchObject([{ type: 'peer.left' }, refusal('host-away', true)])
    expect(await relay.metric('rooms_active')).toBe(0)
  })

  it('expires a room whose host only pings', async () => {
    const host = await (await startTestRelay({ roomIdleMs: 300 })).open()
    await host.ask(create)
    await expect.poll(() => host.ask(ping), PATIENCE).toMatchObject(refusal('room-expired', true))
  })

  it('expires a room whose host only dials again', async () => {
    const relay = await startTestRelay({ roomIdleMs: 300 })
    const redial = () => relay.ask(create).then(() => relay.lines)
    await expect
      .poll(redial, PATIENCE)
      .toContainEqual({ message: 'room ended', room: CODE, reason: 'room-expired' })
  })
})

it('logs the room, the client and seq, and no token', async () => {
  const relay = await startTestRelay()
  await relay.pair()
  await relay.ask({ ...join, seq: 7, token: 'third-token' })
  expect(relay.lines.at(-1)).toMatchObject({ room: CODE, client: 3, seq: 7, reason: 'room-full' })
  expect(JSON.stringify(relay.lines)).not.toContain('-token')
})
