// The built app in real Electron, beside an empty window. Needs a display, or xvfb-run.
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { _electron, type ElectronApplication } from '@playwright/test'
import { BoardDriver } from '../../../e2e/board-driver'
import { MOVES, timeMoves } from './move-frames'
import { startUpMs, type Subject } from './start-up'

const WARM_UP_STARTS = 2
const SETTLE_MS = 5000
const IDLE_MS = 10_000
const SAVES = ['current-game.json', 'games']
const SAVED_PLIES = 30

const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '15' }, only: { type: 'string' } },
})
const scratch = mkdtempSync(join(tmpdir(), 'paratype-bench-'))
const chess = { folder: '.', profile: join(scratch, 'chess') }
const empty = {
  folder: join(import.meta.dirname, 'empty-window'),
  profile: join(scratch, 'empty'),
}

function quantile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.round(share * (samples.length - 1))]!
}

async function withApp<T>(
  { folder, profile }: Subject,
  use: (app: ElectronApplication) => Promise<T>,
): Promise<T> {
  const app = await _electron.launch({ args: [folder, `--user-data-dir=${profile}`] })
  await (await app.firstWindow()).waitForLoadState()
  return use(app).finally(() => app.close())
}

/** Gives a profile whose current game is well under way. */
async function saveGame(): Promise<string> {
  const profile = join(scratch, 'saved')
  await withApp({ ...chess, profile }, async (app) => {
    const board = new BoardDriver(await app.firstWindow())
    await board.click(MOVES.slice(0, SAVED_PLIES).join(' '))
    await board.page
      .getByTestId('ply')
      .nth(SAVED_PLIES - 1)
      .waitFor()
  })
  return profile
}

async function reportStartUp(): Promise<void> {
  const starts = [
    { name: 'Empty window', subject: empty },
    { name: 'First move accepted, in a new game', subject: chess, move: MOVES[0] },
    {
      name: `First move accepted, in a saved game of ${SAVED_PLIES} plies`,
      subject: chess,
      move: MOVES[SAVED_PLIES],
      savesFrom: await saveGame(),
    },
  ].map((start) => ({ ...start, times: [] as number[] }))
  for (let round = -WARM_UP_STARTS; round < Number(values.rounds); round++) {
    // Taking turns to go first, so that none gains from what another has left in a cache.
    for (const { subject, move, savesFrom, times } of round % 2 ? starts : starts.toReversed()) {
      for (const name of SAVES) {
        const path = join(subject.profile, name)
        rmSync(path, { force: true, recursive: true })
        if (savesFrom) cpSync(join(savesFrom, name), path, { recursive: true })
      }
      const ms = await startUpMs(subject, move)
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
