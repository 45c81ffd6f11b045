import { execFileSync } from 'node:child_process'
import { Game } from '../dist/index.js'
import { randomPlayer, RULE_SETS } from './games'
import { HEAVIEST, WALLED_OFF } from './setups'

const LONG_GAME_PLIES = 2000
const TICKS = 3000
const FIGURES = [
  'tick, p99',
  'new game, used rules, median',
  'new game, new rules, median',
] as const

function millis(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

const quantile = (times: readonly number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? NaN

const print = (name: string, ms: number, note = ''): void =>
  console.log(`${name.padEnd(48)} ${ms.toFixed(2).padStart(7)} ms  ${note}`)

function tickTimes(presets: readonly string[], count: number): number[] {
  const times: number[] = []
  for (let seed = 100; times.length < count; seed++) {
    const step = randomPlayer(new Game({ presets }), seed)
    for (let going = true, ply = 0; going && ply < 120; ply++) {
      times.push(millis(() => (going = step())))
    }
  }
  return times
}

/** A move that keeps the pawns as they are. */
function shuffle(game: Game, turn: number): string {
  const taken = new Set(game.pieces().map(({ square }) => square))
  const moves = game.legalMoves().filter(({ role, to }) => role !== 'pawn' && !taken.has(to))
  return moves[((turn * turn * 7919 + turn) % 10007) % moves.length]?.uci ?? ''
}

/** The same moves from the same position, in a game of 1,000 moves and in one of 10. */
function earlyAndLate(): [number, number] {
  const old = new Game({ fen: WALLED_OFF, draws: 'claim' })
  for (let ply = 0; ply < LONG_GAME_PLIES; ply++) old.play(shuffle(old, ply))
  const [early, late]: [number[], number[]] = [[], []]
  for (let run = 0; run < 10; run++) {
    const young = new Game({ fen: old.fen(), draws: 'claim' })
    for (let ply = 0; ply < 30; ply++) {
      const uci = shuffle(old, old.history().length)
      const time = (game: Game): number => millis(() => (game.play(uci), game.legalMoves()))
      const times = ply % 2 === 0 ? [time(young), time(old)] : [time(old), time(young)].reverse()
      if (ply < 10) continue
      early.push(times[0] as number)
      late.push(times[1] as number)
    }
  }
  return [quantile(early, 0.5), quantile(late, 0.5)]
}

const newGame = (presets: readonly string[]): number =>
  millis(() => new Game({ presets }).legalMoves())

function firstGameOfProcess(presets: readonly string[]): number {
  const program = `
    import { Game } from '${new URL('../dist/index.js', import.meta.url).href}'
    const start = performance.now()
    new Game({ presets: ${JSON.stringify(presets)} }).legalMoves()
    console.log(performance.now() - start)`
  const run = (): number =>
    Number(execFileSync(process.execPath, ['--input-type=module', '--eval', program]))
  return quantile(Array.from({ length: 5 }, run), 0.5)
}

export function benchLatency(): void {
  console.log('\nWall time')
  const inPlay = RULE_SETS.map(([name, presets]) => ({
    name,
    'tick, p99': quantile(tickTimes(presets, TICKS), 0.99),
    'new game, used rules, median': quantile(
      Array.from({ length: 41 }, () => newGame(presets)),
      0.5,
    ),
  }))
  // There are more rule sets than the cache holds, so each round compiles each afresh. The rounds
  // come last, since collecting all those rules would fall on the first ticks.
  const rounds = [1, 2, 3].map(() => RULE_SETS.map(([, presets]) => newGame(presets)))
  const sets = inPlay.map((figures, i) => ({
    ...figures,
    'new game, new rules, median': quantile(
      rounds.map((times) => times[i] as number),
      0.5,
    ),
  }))
  for (const figure of FIGURES) {
    const [fide, ...others] = sets
    const heaviest = others.pop()
    const [slowest] = others.sort((a, b) => b[figure] - a[figure])
    if (!fide || !heaviest || !slowest) continue
    print(`FIDE: ${figure}`, fide[figure])
    print(`slowest preset: ${figure}`, slowest[figure], slowest.name)
    print(`eight heaviest: ${figure}`, heaviest[figure])
  }
  print('FIDE: first game of a process, median', firstGameOfProcess([]))
  print('eight heaviest: first game of a process, median', firstGameOfProcess(HEAVIEST))
  const [early, late] = earlyAndLate()
  print('Move 10, median', early)
  print('Move 1,000, median', late)
}
