import { expect, it } from 'vitest'
import { playBesideReference, referenceRules } from '../conformance/reference'

// The conformance run plays many more, and longer.
it.each(referenceRules())('plays $variant $presets as Fairy-Stockfish does', (rules) => {
  const game = playBesideReference({ ...rules, seed: 2, plies: rules.presets.length ? 40 : 100 })
  expect(game.history().length).toBeGreaterThan(4)
})
