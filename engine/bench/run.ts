import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { hasClips } from './clips'
import { latencies } from './latency'
import { largerWorkloads, workloads } from './workloads'

const { values: flags } = parseArgs({
  options: { json: { type: 'boolean' }, large: { type: 'boolean' }, history: { type: 'boolean' } },
})

const withClips = hasClips()
if (!withClips)
  console.error('CLIPS is not on the PATH, so it is skipped (Debian: apt install clips).')

function measure(engine, workload) {
  const script = fileURLToPath(new URL('measure.ts', import.meta.url))
  const env = { ...process.env, BENCH_HISTORY: flags.history ? 'on' : '' }
  const args = [...process.execArgv, '--expose-gc', script, engine, JSON.stringify(workload)]
  const run = JSON.parse(execFileSync(process.execPath, args, { env, encoding: 'utf8' }))
  const firings = (engine === 'nools' && workload.noolsFirings) || workload.firings
  if (run.firings !== firings || (engine === 'ours' && run.check !== workload.check)) {
    throw new Error(`${engine} got ${workload.name} wrong: ${JSON.stringify(run)}`)
  }
  return run
}

const ROUNDS = 5

/** Ours and CLIPS take turns, so that a slow moment of the machine falls on both. */
function medians(workload) {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ...measure('ours', workload),
    clipsCpuMs: withClips ? measure('clips', workload).cpuMs : null,
  }))
  const median = (key) => rounds.map((round) => round[key]).sort((a, b) => a - b)[ROUNDS >> 1]
  return Object.fromEntries(
    ['firings', 'cpuMs', 'firstMs', 'clipsCpuMs'].map((k) => [k, median(k)]),
  )
}

const figure = (value, digits = 0) => (value === null ? '-' : value.toFixed(digits))
const row = (name, ...cells) =>
  console.log(name.padEnd(24) + cells.map((c) => String(c).padStart(12)).join(''))

if (!flags.json)
  row(
    'CPU ms',
    'firings',
    'ours',
    'first run',
    'CLIPS',
    'nools',
    'ours/CLIPS',
    'first/CLIPS',
    'nools/ours',
  )
const ratios = []
for (const workload of flags.large ? largerWorkloads : workloads) {
  const { cpuMs, firstMs, firings, clipsCpuMs } = medians(workload)
  const noolsCpuMs = flags.large ? null : measure('nools', workload).cpuMs
  const { name } = workload
  if (clipsCpuMs !== null) ratios.push(cpuMs / clipsCpuMs)
  if (flags.json)
    console.log(JSON.stringify({ name, firings, cpuMs, firstMs, clipsCpuMs, noolsCpuMs }))
  else {
    const times = [cpuMs, firstMs, clipsCpuMs, noolsCpuMs].map((ms) => figure(ms))
    row(
      name,
      firings,
      ...times,
      figure(clipsCpuMs && cpuMs / clipsCpuMs, 2),
      figure(clipsCpuMs && firstMs / clipsCpuMs, 1),
      figure(noolsCpuMs && noolsCpuMs / cpuMs),
    )
  }
}

if (!flags.json) {
  const mean = ratios.reduce((product, ratio) => product * ratio, 1) ** (1 / ratios.length)
  if (withClips) console.log(`Geometric mean of ours over CLIPS: ${figure(mean, 2)}`)
  const littleChanges = (size, ticks) => {
    const firings = size + 100 * ticks
    return { name: 'tick', kind: 'littleChanges', collectFirst: true, size, ticks, firings }
  }
  for (const size of [1000, 10_000, 100_000]) {
    const { cpuMs } = measure('ours', littleChanges(size, 2000))
    console.log(`Little changes, ${size} entities: ${figure(cpuMs / 2000, 3)} ms a tick`)
  }
  for (const engine of withClips ? ['ours', 'clips'] : ['ours']) {
    const { bytes } = measure(engine, littleChanges(30_000, 1))
    console.log(
      `Bytes for each of 90,000 facts, with their matches: ${figure(bytes / 90_000)} (${engine})`,
    )
  }
  const [shared, spread] = [true, false].map((oneOwner) => {
    const size = 60_000
    return measure('ours', {
      name: 'owners',
      kind: 'ownership',
      size,
      oneOwner,
      firings: 0,
      check: size,
    })
  })
  console.log(
    `60,000 units of one owner, over those of many: ${figure(shared.cpuMs / spread.cpuMs, 2)}`,
  )
  const { insertMs, replayMs } = latencies()
  console.log(
    `An insert at 10,000 facts: ${figure(insertMs, 4)} ms. Replaying 1,000 events: ${figure(replayMs)} ms.`,
  )
}
