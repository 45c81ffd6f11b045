import { expect, it } from 'vitest'
import { describeOutcome } from '../wording/outcome-text'

it.each([
  ['white', 'bare-king', "White wins: Black's king is bare"],
  ['black', 'perpetual-check', 'Black wins: White gave perpetual check'],
  ['black', 'stalemate', 'Black wins by stalemate'],
  ['white', 'extinction', 'White wins by extinction'],
  [null, 'move-limit', 'Draw by the move limit'],
] as const)('words a win for %s by %s', (winner, reason, text) =>
  expect(describeOutcome({ winner, reason }, [])).toBe(text),
)
