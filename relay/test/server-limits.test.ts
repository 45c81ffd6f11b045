import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { clientAddress } from '../server/client-address'
import { StallMeter } from '../server/stall-meter'
import { TokenBucket } from '../server/token-bucket'
import { frame } from './support/plain-socket'
import { CODE, refusal, startTestRelay } from './support/test-relay'

const ping = { type: 'relay.ping' }
const PATIENCE = { timeout: 20_000 }
const refusals = (reason: string) => `refusals_total{reason="${reason}"}`
const from = (address: string) => ({ headers: { 'x-forwarded-for': address } })

describe('frames', () => {
  it.each([
    ['text that is not JSON', '{', 'bad-message'],
    ['null', 'null', 'bad-message'],
    ['deep nesting', '['.repeat(30_000) + ']'.repeat(30_000), 'bad-message'],
    ['binary', Buffer.from(frame({ type: 'game.move' })), 'bad-message'],
    ['a negative seq', frame({ type: 'game.move', seq: -1 }), 'bad-message'],
    ['a malformed request', frame({ type: 'room.join', code: 7 }), 'bad-message'],
    ["one of the relay's own types", frame({ type: 'peer.left' }), 'bad-message'],
    ["an error in the relay's name", frame({ type: 'error', relay: true }), 'bad-message'],
    ['another version', frame({ type: 'game.move', v: 2 }), 'bad-version'],
  ])('disconnects on %s, and forwards nothing from there on', async (_, sent, code) => {
    const { host, guest } = await (await startTestRelay()).pair()
    guest.socket.send(sent)
    guest.send({ type: 'game.move' })
    expect(await guest.rest()).toMatchObject([refusal(code, false)])
    expect(await host.next()).toMatchObject({ type: 'peer.left' })
    expect(await host.ask(ping)).toMatchObject({ type: 'relay.pong' })
  })

  it('refuses a game message from a client with no seat', async () => {
    const relay = await startTestRelay()
    expect(await relay.ask({ type: 'game.move' })).toMatchObject({ code: 'bad-message' })
  })

  it('forwards 64 KB, and disconnects on one byte more', async () => {
    const relay = await startTestRelay()
    const { host, guest } = await relay.pair()
    const largest = frame({ type: 'game.state' }).padEnd(64 * 1024)
    host.socket.send(largest)
    expect(await guest.nextText()).toBe(largest)
    host.socket.send(`${largest} `)
    expect(await host.closed).toBe(1009)
    expect(await relay.metric(refusals('frame-too-large'))).toBe(1)
  })
})

describe('the rate', () => {
  it('allows a burst of 20, and disconnects a flood', async () => {
    const client = await (await startTestRelay()).open()
    for (let sent = 0; sent < 1000; sent++) client.send(ping)
    const answers = await client.rest()
    expect(answers.length).toBeGreaterThan(20)
    expect(answers.at(-1)).toMatchObject(refusal('RATE_LIMIT', true))
  })

  it("counts WebSocket's own pings", async () => {
    const client = await (await startTestRelay()).open()
    for (let sent = 0; sent < 1000; sent++) client.socket.ping()
    expect(await client.rest()).toMatchObject([{ code: 'RATE_LIMIT' }])
  })

  it.each([
    ['20 at first', 0, 0, 20],
    ['no more than 20 after a long silence', 5000, 0, 20],
    ['also what piled up while the relay was busy', 5000, 500, 70],
  ])('lets through %s', (_, now, stalledMs, expected) => {
    const bucket = new TokenBucket({ messagesPerSecond: 100, messageBurst: 20 }, 0)
    const taken = () => Array.from({ length: 200 }).filter(() => bucket.take(now, stalledMs)).length
    expect(taken()).toBe(expected)
    now += 100
    expect(taken()).toBe(10)
  })

  it('sees a stall until the frames behind it have been read', () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0)
    onTestFinished(() => {
      clock.mockRestore()
      vi.useRealTimers()
    })
    const meter = new StallMeter()
    const tickAt = (now: number) => {
      clock.mockReturnValue(now)
      vi.advanceTimersToNextTimer()
      return meter.recentMs(now)
    }
    expect([tickAt(100), meter.recentMs(700), tickAt(700), tickAt(800)]).toEqual([0, 600, 600, 0])
  })
})

describe('dead weight', () => {
  it('cuts off a peer that stops reading', async () => {
    const relay = await startTestRelay({ messageBurst: 10_000 })
    const { host, guest } = await relay.pair()
    guest.socket.pause()
    let answer
    for (let sent = 0; sent < 2000 && answer?.type !== 'peer.left'; sent++) {
      host.send({ type: 'game.state', padding: 'x'.repeat(60_000) })
      answer = await host.ask(ping)
    }
    expect(await relay.metric(refusals('not-reading'))).toBe(1)
  })

  it('cuts off a peer that answers no heartbeat, and keeps one that does', async () => {
    const relay = await startTestRelay({ heartbeatMs: 500 })
    const { host } = await relay.pair({ autoPong: false })
    expect(await host.next()).toMatchObject({ type: 'peer.left' })
    expect(await host.ask(ping)).toMatchObject({ type: 'relay.pong' })
    expect(await relay.metric(refusals('no-heartbeat'))).toBe(1)
  })

  it('closes a connection that takes no seat', async () => {
    const relay = await startTestRelay({ seatTimeoutMs: 500 })
    expect(await (await relay.open()).closed).toBe(1008)
    expect(relay.lines).toMatchObject([{ reason: 'no-seat' }])
  })
})

describe('origins', () => {
  it.each([
    ['http://192.168.1.7:7357', 'relay.pong'],
    ['http://localhost:7358', 'relay.pong'],
    ['http://[::1]:7358', 'relay.pong'],
    ['https://friend.example', 'relay.pong'],
    ['http://192.168.1.7:8080', 'bad-origin'],
    ['https://127.0.0.1.stranger.example', 'bad-origin'],
    ['null', 'bad-origin'],
  ])('answers a page from %s with %s', async (origin, expected) => {
    const relay = await startTestRelay({ allowedOrigins: ['https://friend.example'] })
    const answer = await relay.ask(ping, { headers: { origin, host: '192.168.1.7:7357' } })
    expect(answer?.code ?? answer?.type).toBe(expected)
  })
})

describe('one address', () => {
  const guess = (code: string, more = {}) => ({ type: 'room.join', code, ...more })
  const create = (code: string) => ({ type: 'room.create', code, token: 'host-token' })

  it('may retry one code for ever, but not try many', async () => {
    const relay = await startTestRelay({ maxWrongCodes: 2 })
    await relay.pair()
    const mine = guess('AAAAAA', { resume: true })
    for (let tries = 0; tries < 5; tries++)
      expect(await relay.ask(mine)).toMatchObject({ code: 'host-away' })
    expect(await relay.ask(guess('BBBBBB'))).toMatchObject({ code: 'wrong-code' })
    for (const request of [guess('CCCCCC', { resume: true }), guess(CODE)]) {
      expect(await relay.ask(request)).toMatchObject(refusal('too-many-attempts', true))
    }
    await relay.ask(create('AAAAAA'))
    for (const request of [mine, guess(CODE, { token: 'guest-token' })]) {
      expect(await relay.ask(request)).toMatchObject({ type: 'room.joined' })
    }
  })

  const codeNumber = (n: number) =>
    n
      .toString(8)
      .padStart(6, '0')
      .replace(/\d/g, (d) => 'ABCDEFGH'[d])

  it('seats a whole club whose guests are back before their hosts, typos and all', async () => {
    const relay = await startTestRelay()
    const codes = Array.from({ length: 90 }, (_, n) => codeNumber(n))
    const back = (code: string) => guess(code, { resume: true, token: 'guest-token' })
    for (const code of codes)
      expect(await relay.ask(back(code))).toMatchObject({ code: 'host-away' })
    for (let n = 0; n < 20; n++) await relay.ask(guess(codeNumber(1000 + n)))
    for (const code of codes) {
      await relay.ask(create(code))
      expect(await relay.ask(back(code))).toMatchObject({ type: 'room.joined' })
    }
    // The early guests no longer count, so there is room for as many slips again.
    for (let n = 20; n < 110; n++)
      expect(await relay.ask(guess(codeNumber(1000 + n)))).toMatchObject({ code: 'wrong-code' })
    await relay.ask(create(CODE))
    expect(await relay.ask(guess(CODE))).toMatchObject({ type: 'room.joined' })
  })

  it('learns nothing past 120 guesses, even by saying that it is coming back', async () => {
    const relay = await startTestRelay()
    await relay.ask(create(CODE))
    const answers = []
    for (let n = 0; n < 150; n++)
      answers.push((await relay.ask(guess(codeNumber(n), { resume: n % 2 === 0 }))).code)
    expect(answers.indexOf('too-many-attempts')).toBe(120)
    expect(await relay.ask(guess(CODE))).toMatchObject({ code: 'too-many-attempts' })
  })

  it('is forgiven its wrong codes in time', async () => {
    const relay = await startTestRelay({ maxWrongCodes: 1, codeWindowMs: 100 })
    await relay.ask(guess('AAAAAA'))
    await expect
      .poll(() => relay.ask(guess('BBBBBB')), PATIENCE)
      .toMatchObject({ code: 'wrong-code' })
  })

  it('has a limited number of rooms, and can always take one back', async () => {
    const relay = await startTestRelay({ maxRoomsPerAddress: 1 })
    await relay.ask(create(CODE))
    expect(await relay.ask(create('AAAAAA'))).toMatchObject(refusal('too-many-rooms', true))
    const host = await relay.open()
    expect(await host.ask(create(CODE))).toMatchObject({ type: 'room.created' })
    await host.ask({ type: 'room.leave' })
    expect(await relay.ask(create('AAAAAA'))).toMatchObject({ type: 'room.created' })
  })

  it('cannot search for rooms by asking to host them', async () => {
    const relay = await startTestRelay({ maxHostedCodes: 1, trustProxy: 1 })
    await relay.ask(create(CODE), from('192.0.2.1'))
    await relay.ask(create('AAAAAA'))
    expect(await relay.ask({ ...create(CODE), token: 'other' })).toMatchObject({
      code: 'too-many-rooms',
    })
  })

  it.each([
    [0, refusal('too-many-connections', true)],
    [1, { type: 'relay.pong' }],
  ])(
    'is told from another by X-Forwarded-For only behind a proxy (%i)',
    async (trustProxy, expected) => {
      const relay = await startTestRelay({ maxConnectionsPerAddress: 1, trustProxy })
      await relay.open(from('192.0.2.1'))
      expect(await relay.ask(ping, from('192.0.2.2'))).toMatchObject(expected)
    },
  )

  it.each([
    ['::ffff:192.0.2.1', '', 0, '192.0.2.1'],
    ['127.0.0.1', '203.0.113.9, 192.0.2.1', 1, '192.0.2.1'],
    ['127.0.0.1', '203.0.113.9, 192.0.2.1, 10.0.0.1', 2, '192.0.2.1'],
    ['127.0.0.1', 'nonsense', 1, '127.0.0.1'],
    ['2001:db8:0:7::1234', '', 0, '2001:db8:0:7::/64'],
  ])('is read from %s and "%s" behind %i proxies as %s', (socket, header, proxies, expected) => {
    expect(clientAddress(socket, header, proxies)).toBe(expected)
  })
})
