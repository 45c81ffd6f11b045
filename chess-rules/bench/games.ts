import { existsSync, readFileSync } from 'node:fs'
import { Chess } from 'chess.js'
import { presets, type Game } from '../dist/index.js'
import { HEAVIEST } from './setups'

const masters = new URL('../../../shared/data/public/masters.pgn', import.meta.url)
const source = existsSync(masters)
  ? masters
  : new URL('../test/fixtures/classics.pgn', import.meta.url)

/** Real games, as lists of SAN. */
export const readScores = (): string[][] =>
  readFileSync(source, 'utf8')
    .split(/(?=\[Event )/)
    .map((pgn) => {
      const game = new Chess()
      game.loadPgn(pgn)
      return game.history()
    })

export const RULE_SETS: readonly (readonly [name: string, presets: readonly string[]])[] = [
  ['FIDE', []],
  ...presets.map(({ id, requires }) => [id, [...requires, id]] as const),
  ['eight heaviest', HEAVIEST],
]

/** Gives a function that plays a seeded random move and lists the replies, or is false at the end. */
export function randomPlayer(game: Game, seed: number): () => boolean {
  let state = seed * 7919 + 13
  let moves = game.legalMoves()
  return () => {
    state = (state * 48271) % 2147483647
    const move = moves[state % moves.length]
    if (move === undefined) return false
    game.play(move.uci)
    moves = game.legalMoves()
    return true
  }
}
