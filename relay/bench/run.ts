import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { FRAMES, Load } from './load'
import { startServer } from './server-process'

const { values } = parseArgs({
  options: {
    rooms: { type: 'string', default: '2000' },
    rate: { type: 'string', default: '1000' },
    // One whole round of the relay's heartbeats, so that their cost is in the figure.
    seconds: { type: 'string', default: '15' },
    json: { type: 'boolean', default: false },
  },
})
const [rooms, rate, seconds] = [Number(values.rooms), Number(values.rate), Number(values.seconds)]
if (![rooms, rate, seconds].every((number) => Number.isInteger(number) && number > 0)) {
  throw new Error('Give --rooms, --rate and --seconds as whole numbers above 0.')
}

const WARM_UP_SECONDS = 15
const round = (number: number): number => Number(number.toFixed(2))

async function measure(program: string, flags: string[], takesSeats: boolean) {
  const server = await startServer(new URL(program, import.meta.url), flags)
  const load = new Load(server.port, takesSeats)
  try {
    const empty = await server.ask('memory')
    await load.growTo(rooms)
    await load.play(rate, WARM_UP_SECONDS)
    const before = await server.ask('cpu')
    const latencies = (await load.play(rate, seconds)).sort((a, b) => a - b)
    const after = await server.ask('cpu')
    const full = await server.ask('memory')
    const percentile = (share: number): number =>
      latencies[Math.ceil(share * latencies.length) - 1]!
    return {
      cpuUsPerMessage: round((after.cpuUs - before.cpuUs) / latencies.length),
      heapKbPerRoom: round((full.heapBytes - empty.heapBytes) / rooms / 1024),
      residentKbPerRoom: round((full.residentBytes - empty.residentBytes) / rooms / 1024),
      p50Ms: round(percentile(0.5)),
      p99Ms: round(percentile(0.99)),
    }
  } finally {
    await server.stop()
    load.close()
  }
}

const bare = await measure('bare-forwarder.js', [], false)
const relayFlags = [
  '--host',
  '127.0.0.1',
  '--port',
  '0',
  '--trust-proxy',
  '1',
  '--log-level',
  'info',
]
const relay = await measure('../bin/paratype-relay.js', relayFlags, true)

const costs = ['cpuUsPerMessage', 'heapKbPerRoom', 'residentKbPerRoom'] as const
const ratios = Object.fromEntries(costs.map((cost) => [cost, round(relay[cost] / bare[cost])]))
const missed = [
  ...costs
    .filter((cost) => relay[cost] > 2 * bare[cost])
    .map((cost) => `${cost} is over twice the bare forwarder's`),
  ...(relay.p99Ms < 50 ? [] : ['p99 is not under 50 ms']),
]

if (values.json) console.log(JSON.stringify({ rooms, rate, seconds, bare, relay, ratios, missed }))
else {
  const meanBytes = Math.round(FRAMES.join('').length / FRAMES.length)
  console.log(`${rooms} rooms, ${rate} messages a second for ${seconds} s, ${meanBytes} bytes each`)
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`)
  console.table({ bare, relay, ratio: ratios })
  console.log(missed.length > 0 ? `Missed: ${missed.join('; ')}.` : 'Every target is met.')
}
if (missed.length > 0) process.exitCode = 1
