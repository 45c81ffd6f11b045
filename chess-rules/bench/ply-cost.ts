import { Chess } from 'chess.js'
import { Chess as Position } from 'chessops/chess'
import { parseSan } from 'chessops/san'
import { Game } from '../dist/index.js'
import { randomPlayer, RULE_SETS } from './games'

const RANDOM = { rounds: 6, games: 6, plies: 90 }

const cpu = (): number => Object.values(process.cpuUsage()).reduce((user, system) => user + system)

class Meter {
  micros = 0
  plies = 0
  moves = 0

  time(play: () => number): void {
    const start = cpu()
    this.plies += play()
    this.micros += cpu() - start
  }

  perPly(): number {
    return this.micros / this.plies
  }
}

/** Each starts a game, and gives a function that plays a move and counts the legal replies. */
const PLAYERS = {
  ours: () => {
    const game = new Game({ draws: 'claim' })
    return (san: string) => (game.play(san), game.legalMoves().length)
  },
  'chess.js': () => {
    const game = new Chess()
    return (san: string) => (game.move(san), game.moves().length)
  },
  chessops: () => {
    const position = Position.default()
    return (san: string) => {
      const move = parseSan(position, san)
      if (!move) throw new Error(`chessops refused ${san}.`)
      position.play(move)
      return [...position.allDests().values()].reduce((sum, squares) => sum + squares.size(), 0)
    }
  },
}

function replay(player: keyof typeof PLAYERS, scores: readonly string[][], meter: Meter): void {
  for (const score of scores) {
    const play = PLAYERS[player]()
    meter.time(() => {
      for (const san of score) meter.moves += play(san)
      return score.length
    })
  }
}

function printRow(name: string, meter: Meter, peer: Meter): void {
  const micros = meter.perPly().toFixed(0).padStart(5)
  const ratio = (meter.perPly() / peer.perPly()).toFixed(2)
  console.log(`${name.padEnd(26)} ${micros} µs  ${ratio} × chess.js  (${meter.plies} plies)`)
}

/** The first fifth warms everyone up. The rest are played once each, turn about. */
export function benchRealGames(scores: readonly string[][]): void {
  const warmUp = Math.ceil(scores.length / 5)
  const meters = { ours: new Meter(), 'chess.js': new Meter(), chessops: new Meter() }
  const players = Object.keys(meters) as (keyof typeof meters)[]
  for (const player of players) replay(player, scores.slice(0, warmUp), new Meter())
  for (const score of scores.slice(warmUp)) {
    for (const player of players) replay(player, [score], meters[player])
  }
  if (meters.ours.moves !== meters['chess.js'].moves)
    throw new Error('chess.js and we found different moves.')
  console.log('\nReal games: CPU time to play a move and list the legal ones')
  for (const player of players) printRow(player, meters[player], meters['chess.js'])
}

function playRandomGames(presets: readonly string[], round: number, meter: Meter): void {
  for (let i = 0; i < RANDOM.games; i++) {
    const step = randomPlayer(new Game({ presets, draws: 'claim' }), round * RANDOM.games + i)
    meter.time(() => {
      let plies = 0
      while (plies < RANDOM.plies && step()) plies++
      return plies
    })
  }
}

/** chess.js has no variants, so it plays real games in between. Round 0 is a warm-up. */
export function benchRuleSets(scores: readonly string[][], only: string): void {
  console.log('\nSeeded random games: the same, by rule set')
  for (const [name, presets] of RULE_SETS.filter(([name]) => name.match(only))) {
    const [ours, peer] = [new Meter(), new Meter()]
    playRandomGames(presets, 0, new Meter())
    for (let round = 1; round <= RANDOM.rounds; round++) {
      const first = (round * RANDOM.games) % scores.length
      replay('chess.js', scores.slice(first, first + RANDOM.games), peer)
      playRandomGames(presets, round, ours)
    }
    printRow(name, ours, peer)
  }
}
