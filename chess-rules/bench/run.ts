import { existsSync, readFileSync } from 'node:fs'
import { Chess } from 'chess.js'
import { Game } from '../dist/index.js'

const masters = new URL('../../../shared/data/public/masters.pgn', import.meta.url)
const source = existsSync(masters)
  ? masters
  : new URL('../test/fixtures/classics.pgn', import.meta.url)

const scores = readFileSync(source, 'utf8')
  .split(/(?=\[Event )/)
  .map((pgn) => {
    const game = new Chess()
    game.loadPgn(pgn)
    return game.history()
  })

const players = {
  ours: () => {
    const game = new Game({ draws: 'claim' })
    return (san: string) => (game.play(san), game.legalMoves().length)
  },
  'chess.js': () => {
    const game = new Chess()
    return (san: string) => (game.move(san), game.moves().length)
  },
}

const cpu = () => Object.values(process.cpuUsage()).reduce((user, system) => user + system)

// The first fifth warms both up. The rest are played once each, in alternating blocks.
const warmUp = Math.ceil(scores.length / 5)
const totals = { ours: { micros: 0, moves: 0 }, 'chess.js': { micros: 0, moves: 0 } }
for (let first = 0; first < scores.length; first += warmUp) {
  for (const [name, newGame] of Object.entries(players)) {
    const total = first === 0 ? { micros: 0, moves: 0 } : totals[name]
    for (const score of scores.slice(first, first + warmUp)) {
      const play = newGame()
      const start = cpu()
      for (const san of score) total.moves += play(san)
      total.micros += cpu() - start
    }
  }
}

if (totals.ours.moves !== totals['chess.js'].moves)
  throw new Error('The two found different moves.')
const plies = scores.slice(warmUp).flat().length
console.log(
  `${scores.length - warmUp} games, ${plies} plies; CPU time to play a move and list the legal ones`,
)
for (const [name, { micros }] of Object.entries(totals)) {
  const ratio = (micros / totals['chess.js'].micros).toFixed(2)
  console.log(
    `${name.padEnd(10)} ${(micros / plies).toFixed(0).padStart(5)} µs  ${ratio} × chess.js`,
  )
}
