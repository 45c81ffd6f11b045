import { execFileSync } from 'node:child_process'
import { Game, type GameOptions } from '../dist/index.js'
import { RULE_SETS } from './games'
import { playGreedily } from './player'
import { HEAVIEST, WALLED_OFF } from './setups'

const LONG_GAME_PLIES = 2000
const TICKS = 3000
const FIGURES = ['tick, p99', 'new game, used rules, median'] as const

export function millis(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

export const quantile = (times: readonly number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? NaN

export const print = (name: string, ms: number, note = ''): void =>
  console.log(`${name.padEnd(48)} ${ms.toFixed(2).padStart(7)} ms  ${note}`)

function tickTimes(rules: GameOptions, count: number): number[] {
  const times: number[] = []
  for (let seed = 100; times.length < count; seed++) {
    const game = new Game(rules)
    for (const uci of playGreedily(new Game(rules), seed, 120))
      times.push(millis(() => (game.play(uci), game.legalMoves())))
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

const newGame = (rules: GameOptions): number => millis(() => new Game(rules).legalMoves())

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
  const sets = RULE_SETS.map(([name, rules]) => ({
    name,
    'tick, p99': quantile(tickTimes(rules, TICKS), 0.99),
    'new game, used rules, median': quantile(
      Array.from({ length: 41 }, () => newGame(rules)),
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
