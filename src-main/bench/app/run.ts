// The built app in real Electron, beside an empty window. Needs a display, or xvfb-run.
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { _electron, type ElectronApplication } from '@playwright/test'
import { timeMoves } from './move-frames'
import { startUpMs, type Subject } from './start-up'

const WARM_UP_STARTS = 2
const SETTLE_MS = 5000
const IDLE_MS = 10_000
const EVERY_SAVE = ['last-view.json', 'current-game.json', 'games']

const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '15' }, only: { type: 'string' } },
})
const scratch = mkdtempSync(join(tmpdir(), 'paratype-bench-'))
const chess = { folder: '.', profile: join(scratch, 'chess'), selector: '[data-movable]' }
const empty = {
  folder: join(import.meta.dirname, 'empty-window'),
  profile: join(scratch, 'empty'),
  selector: 'body',
}

function quantile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.round(share * (samples.length - 1))]!
}

async function withApp<T>(
  { folder, profile, selector }: Subject,
  use: (app: ElectronApplication) => Promise<T>,
): Promise<T> {
  const app = await _electron.launch({ args: [folder, `--user-data-dir=${profile}`] })
  await (await app.firstWindow()).waitForSelector(selector, { state: 'attached' })
  return use(app).finally(() => app.close())
}

async function reportStartUp(): Promise<void> {
  const starts = [
    { name: 'Empty window', subject: empty },
    { name: 'Playable', subject: chess },
    { name: 'Core ready', subject: { ...chess, selector: '.app:not([data-provisional])' } },
    { name: 'Playable at the first start', subject: chess, remove: EVERY_SAVE },
    { name: 'Playable with no view to draw', subject: chess, remove: ['last-view.json'] },
  ].map((start) => ({ ...start, times: [] as number[] }))
  for (let round = -WARM_UP_STARTS; round < Number(values.rounds); round++) {
    // Taking turns to go first, so that none gains from what another has left in a cache.
    for (const { subject, remove = [], times } of round % 2 ? starts : starts.toReversed()) {
      for (const name of remove)
        rmSync(join(subject.profile, name), { force: true, recursive: true })
      const ms = await startUpMs(subject)
      if (round >= 0) times.push(ms)
    }
  }
  for (const { name, times } of starts) {
    const ratios = times.map((ms, round) => ms / starts[0]!.times[round]!)
    const [low, median, high] = [0.25, 0.5, 0.75].map((at) => quantile(ratios, at).toFixed(2))
    console.log(
      `${name}: ${quantile(times, 0.5).toFixed(0)} ms,`,
      `median ratio ${median} (quartiles ${low} and ${high})`,
    )
  }
}

async function reportMoves(): Promise<void> {
  const subject = { ...chess, profile: join(scratch, 'moves') }
  const timings = await withApp(subject, async (app) => timeMoves(await app.firstWindow()))
  const times = timings.map(({ ms }) => ms)
  console.log(
    `Of ${times.length} clicked moves, ${timings.filter(({ inNextFrame }) => inNextFrame).length}`,
    `were sliding in the next frame. Saved and in place: median ${quantile(times, 0.5).toFixed(1)} ms,`,
    `worst ${quantile(times, 1).toFixed(1)} ms`,
  )
}

async function idlePercent(app: ElectronApplication): Promise<string> {
  const cpuSeconds = (): Promise<number> =>
    app.evaluate(({ app }) =>
      app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage!, 0),
    )
  await delay(SETTLE_MS)
  const before = await cpuSeconds()
  await delay(IDLE_MS)
  return ((((await cpuSeconds()) - before) * 100_000) / IDLE_MS).toFixed(1)
}

async function reportIdle(): Promise<void> {
  console.log(
    `Idle for ${IDLE_MS / 1000} s, all processes: ${await withApp(chess, idlePercent)}% of a core,`,
    `empty window ${await withApp(empty, idlePercent)}%`,
  )
}

const PARTS = { 'start-up': reportStartUp, moves: reportMoves, idle: reportIdle }

try {
  if (values.only && !(values.only in PARTS)) {
    throw new Error(`--only takes one of: ${Object.keys(PARTS).join(', ')}.`)
  }
  console.log(`${cpus().length} × ${cpus()[0]?.model}`)
  for (const [name, report] of Object.entries(PARTS)) {
    if (!values.only || values.only === name) await report()
  }
} finally {
  rmSync(scratch, { recursive: true })
}
