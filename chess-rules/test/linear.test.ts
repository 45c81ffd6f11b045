// Each input is long enough that a parser which goes back over it would take minutes.
import { expect, it } from 'vitest'
import { FenError, Game, GameFileError, makePgn, parseRulesFile, RulesError } from '../src'
import { list, recordOf } from './reading'
import { seeded } from './support'

const LENGTH = 200_000
/** Ten times what the slowest takes, so that only a wrong order of growth can reach it. */
const CAP_MS = 5000

const STARTS = [
  '',
  '[Event',
  '[Event "',
  '[Event “',
  '1. e4 ',
  '1. e4 {',
  '1. e4 * ',
  '8/8/8/8/8/8/8/8 w',
  '{"a":',
]
const UNITS = [
  ...' \t\n"\\[]{}();/.-1xé\0\u200d',
  ...['[a ', '[a "', '[a "b"]', '" ', '{}', '{\n[Event "', '{}[a b ', '1. ', 'e4 * ', '1/', '%2F'],
  ...['[%clk ', '\n\nword', '8/', '+w+', '1-', ' ]('],
]

function expectQuick(name, read, refusal) {
  const started = performance.now()
  try {
    read()
  } catch (error) {
    expect(error, name).toBeInstanceOf(refusal)
  }
  expect(performance.now() - started, name).toBeLessThan(CAP_MS)
}

const repeated = (start, unit) => `${start}${unit.repeat(LENGTH / unit.length)}x`

function readGames(start, unit) {
  const name = JSON.stringify([start, unit])
  expectQuick(name, () => list(repeated(start, unit))[0].open(), GameFileError)
}

it('reads any one thing repeated, wherever it starts', () => {
  for (const start of STARTS) for (const unit of UNITS) readGames(start, unit)
})

it('reads seeded mixtures repeated', () => {
  const random = seeded(12)
  for (let round = 0; round < 60; round++) {
    const parts = Array.from({ length: 2 + random.below(3) }, () => random.pick(UNITS))
    readGames(random.pick(STARTS), parts.join(''))
  }
})

it('reads rules, a FEN and a move, and writes a comment', () => {
  const game = new Game()
  for (const unit of UNITS) {
    const text = repeated('', unit)
    expectQuick(unit, () => parseRulesFile(`{"name": "${text}`, 'pack'), RulesError)
    expectQuick(unit, () => new Game({ fen: text }), FenError)
    expectQuick(unit, () => game.explain(text), RulesError)
    const record = recordOf(game, { comment: `a${text.slice(0, -1)}[`, tags: { Event: text } })
    expectQuick(unit, () => makePgn(record, null), GameFileError)
  }
})
