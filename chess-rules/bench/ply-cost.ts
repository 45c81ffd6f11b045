import { Chess } from 'chess.js'
import { Chess as Position } from 'chessops/chess'
import { parseSan } from 'chessops/san'
import { ffish } from '../conformance/ffish'
import { Game, type GameOptions } from '../dist/index.js'
import { RULE_SETS, VARIANTS } from './games'
import { playGreedily } from './player'

const RANDOM = { rounds: 6, games: 6, plies: 120 }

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

  perMove(): number {
    return this.micros / this.moves
  }
}

/** Each starts a game, and gives a function that plays a move and counts the legal replies. */
const PLAYERS = {
  ours: (rules: GameOptions) => {
    const game = new Game({ ...rules, draws: 'claim' })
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

function replay(
  player: keyof typeof PLAYERS,
  scores: readonly string[][],
  meter: Meter,
  rules: GameOptions = {},
): void {
  for (const score of scores) {
    const play = PLAYERS[player](rules)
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

/** The games of each round, in SAN. Playing them here is the warm-up, and is not timed. */
function randomRounds(rules: GameOptions): string[][][] {
  return Array.from({ length: RANDOM.rounds }, (_, round) =>
    Array.from({ length: RANDOM.games }, (_, i) => {
      const game = new Game({ ...rules, draws: 'claim' })
      playGreedily(game, round * RANDOM.games + i, RANDOM.plies)
      return game.history().map(({ san }) => san)
    }),
  )
}

/** Plays such games under some rules, turn about with chess.js on those of FIDE. */
function againstFide(rules: GameOptions, fide: string[][][]): [Meter, Meter] {
  const meters: [Meter, Meter] = [new Meter(), new Meter()]
  randomRounds(rules).forEach((scores, round) => {
    replay('chess.js', fide[round] ?? [], meters[1])
    replay('ours', scores, meters[0], rules)
  })
  return meters
}

export function benchRuleSets(only: string): void {
  const fide = randomRounds({})
  console.log('\nSeeded games that favour captures: the same, against chess.js on those of FIDE')
  for (const [name, rules] of RULE_SETS.filter(([name]) => name.match(only)))
    printRow(name, ...againstFide(rules, fide))
}

/** Fairy-Stockfish on a game that is given in SAN. It is timed on UCI, since it reads SAN slowly. */
function replayThere(variant: string, score: readonly string[], meter: Meter): void {
  const game = new Game({ variant, draws: 'claim' })
  const moves = score.map((san) => game.play(san).uci)
  const board = new ffish.Board(variant, game.startFen)
  meter.time(() => {
    for (const uci of moves) {
      if (!board.push(uci)) throw new Error(`ffish refused ${uci} in ${variant}.`)
      meter.moves += board.legalMoves().split(' ').length
    }
    return moves.length
  })
  board.delete()
}

export function benchVariants(only: string): void {
  const fide = randomRounds({})
  console.log('\nThe same by family: a ply against ffish, and a legal move listed against our FIDE')
  for (const { id, family } of VARIANTS.filter((each) => `${each.family} ${each.id}`.match(only))) {
    const [ours, chess, theirs] = [new Meter(), new Meter(), new Meter()]
    randomRounds({ variant: id }).forEach((scores, round) => {
      replay('ours', fide[round] ?? [], chess)
      replay('ours', scores, ours, { variant: id })
      // Its first round is the warm-up.
      for (const score of scores) replayThere(id, score, round === 0 ? new Meter() : theirs)
    })
    const micros = (meter: Meter): string => `${meter.perPly().toFixed(0).padStart(5)} µs`
    const [byPly, byMove] = [ours.perPly() / theirs.perPly(), ours.perMove() / chess.perMove()]
    console.log(
      `${family.padEnd(10)}${id.padEnd(16)} ${micros(ours)}  ffish ${micros(theirs)}  ` +
        `${byPly.toFixed(2).padStart(6)} × ffish  ${byMove.toFixed(2)} × FIDE`,
    )
  }
}
