import { existsSync, readFileSync } from 'node:fs'
import { Chess } from 'chess.js'
import { families, presets, variants, type GameOptions } from '../dist/index.js'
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

export type Rules = readonly [name: string, options: GameOptions]

export const RULE_SETS: readonly Rules[] = [
  ['FIDE', {}],
  ...presets.map(({ id, requires }): Rules => [id, { presets: [...requires, id] }]),
  ['eight heaviest', { presets: HEAVIEST }],
]

const MEASURED = [
  ...['petrified', 'berolina', 'gardner', 'grand', 'makruk', 'courier', 'seirawan', 'giveaway'],
  ...['shogi', 'minishogi', 'xiangqi', 'janggi', 'breakthrough'],
]

/** One or two members of each family. */
export const VARIANTS = families.flatMap(({ id: family }) => {
  const members = variants.filter((variant) => variant.family === family)
  const measured = members.filter(({ id }) => MEASURED.includes(id))
  return (measured.length > 0 ? measured : members.slice(0, 1)).map(({ id }) => ({ id, family }))
})
