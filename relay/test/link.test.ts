import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { Link } from '../src'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

/** A link on a simulated clock, for its timing alone. The app's tests run it on real sockets. */
function guestLink(onDial) {
  const [dials, events, frames] = [[], [], []]
  const transport = {
    now: () => new Date(),
    after(ms, callback) {
      const timer = setTimeout(callback, ms)
      return () => clearTimeout(timer)
    },
    dial(url, socket) {
      dials.push({ url, at: Date.now() })
      let seq = 0
      const say = (message) =>
        socket.message(JSON.stringify({ v: 1, seq: ++seq, ts: 0, ...message }))
      setTimeout(() => onDial(socket, say))
      return { send: (text) => frames.push({ ...JSON.parse(text), at: Date.now() }), close() {} }
    },
  }
  const link = new Link({
    ...{
      transport,
      code: 'ABCDEF',
      token: 't',
      resuming: () => true,
      jitter: () => 0.99,
    },
    sources: () => [async () => [{ seat: 'guest', address: 'ws://relay.test' }]],
    reservesSeat: () => true,
    onEvent: (event) => events.push(event),
  })
  return { link, dials, events, frames }
}

const seated = (paired) => (socket, say) => {
  socket.open()
  say({ type: 'room.joined', code: 'ABCDEF' })
  if (paired) say({ type: 'peer.joined' })
}

it.each([
  ['refuses', (socket) => socket.close('ECONNREFUSED')],
  ['never answers', () => {}],
  ['has nobody in the other seat', seated(false)],
])('dials again within 5 seconds while the relay %s', async (_, onDial) => {
  const { dials, link } = guestLink(onDial)
  await vi.advanceTimersByTimeAsync(60_000)
  const gaps = dials.slice(1).map(({ at }, i) => at - dials[i].at)
  expect(gaps.length).toBeGreaterThan(10)
  expect(Math.max(...gaps)).toBeLessThanOrEqual(5000)
  expect(Math.min(...gaps)).toBeGreaterThan(100)
  expect(dials[0].url).toBe('ws://relay.test/?room=ABCDEF')
  link.close(true)
  expect(vi.getTimerCount()).toBe(0)
})

it('gives up on a connection whose pings go unanswered', async () => {
  const { events } = guestLink(seated(true))
  await vi.advanceTimersByTimeAsync(8100)
  expect(events.map(({ type }) => type)).toEqual(['seated', 'paired', 'down'])
})

it("spreads a flood of frames under the relay's rate, in order", async () => {
  const { link, frames } = guestLink(seated(true))
  await vi.advanceTimersByTimeAsync(500)
  for (let seq = 1; seq <= 50; seq++) link.send({ type: 'game.ack' }, seq)
  await vi.advanceTimersByTimeAsync(1400)
  const acks = frames.filter(({ type }) => type === 'game.ack')
  expect(acks.map(({ seq }) => seq)).toEqual(Array.from({ length: 50 }, (_, i) => i + 1))
  expect(acks.filter(({ at }) => at < acks[0].at + 100).length).toBeLessThan(20)
})

it('reports a relay of another version, and ignores what is not a frame', async () => {
  const { events } = guestLink((socket, say) => {
    socket.open()
    socket.message('{')
    say({ v: 2, type: 'error' })
  })
  await vi.advanceTimersByTimeAsync(10)
  expect(events).toMatchObject([{ type: 'down', failure: { code: 'bad-version' } }])
})
