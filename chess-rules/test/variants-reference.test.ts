import { expect, it } from 'vitest'
import { playBesideReference } from '../conformance/reference'
import { conflicts, variants } from '../src'

const RULES = variants
  .flatMap(({ id }) =>
    [[], ['crazyhouse'], ['three-check']].map((presets) => ({ variant: id, presets })),
  )
  .filter((rules) => conflicts(rules).length === 0)

// The conformance run plays many more, and longer.
it.each(RULES)('plays $variant $presets as Fairy-Stockfish does', (rules) => {
  const game = playBesideReference({ ...rules, seed: 2, plies: rules.presets.length ? 40 : 100 })
  expect(game.history().length).toBeGreaterThan(4)
})
