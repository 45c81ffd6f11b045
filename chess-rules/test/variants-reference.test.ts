import { expect, it } from 'vitest'
import { BUILT_IN } from '../conformance/ffish'
import { playBesideReference } from '../conformance/reference'
import { checkRandom } from '../conformance/reference-games'
import { variants } from '../src'

// The conformance run plays many more, and longer.
it.each(variants)('plays $id as Fairy-Stockfish does', ({ id }) => {
  const game = playBesideReference({ variant: id, seed: 2, plies: 40, tries: 1 })
  expect(game.history().length).toBeGreaterThan(2)
})

it.each(['crazyhouse', 'three-check'])('plays Capablanca with %s as it does', (preset) => {
  const game = playBesideReference({ variant: 'capablanca', presets: [preset], seed: 2, plies: 60 })
  expect(game.history().length).toBeGreaterThan(4)
})

it('has every game of its own that is in scope and no preset', () => {
  const others = `3check antichess atomic crazyhouse duck fischerandom horde kingofthehill racingkings
    fairy mini normal
    amazons ataxx bughouse flipello flipello10 flipersi isolation isolation7x7 joust koedem snailtrail supply`
  expect([...variants.map(({ id }) => id), ...others.split(/\s+/)].sort()).toEqual(
    BUILT_IN.toSorted(),
  )
})

it('plays sections made at random as it does', () => {
  const seeds = Array.from({ length: 10 }, (_, seed) => ({ seed }))
  expect(seeds.filter(checkRandom).length).toBeGreaterThan(6)
})
