import { existsSync, readFileSync } from 'node:fs'
import { Chess } from 'chess.js'
import { presets, variants, type GameOptions } from '../dist/index.js'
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

export const VARIANTS = variants.slice(1).map(({ id }): Rules => [id, { variant: id }])
