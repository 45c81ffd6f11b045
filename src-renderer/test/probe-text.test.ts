import { expect, it } from 'vitest'
import { headlineOf, storyOf } from '../rulings/probe-text'

const rule = (name, hits, opportunities = 0) => ({
  name,
  hits: Array.from({ length: hits }, (_, i) => i + 1),
  opportunities,
})

it.each([
  [[rule('Hit points', 15)], 'Hit points shaped the whole game', 'shaped the whole game.'],
  [[rule('Walls', 2), rule('Atomic', 0)], 'Walls came into play', 'came into play here:'],
  [
    [rule('A', 3), rule('B', 2), rule('C', 1)],
    'A and 2 more rules came into play',
    'came into play here:',
  ],
  [
    [rule('Crazyhouse', 0, 4)],
    'Crazyhouse never came into play',
    'offered moves that nobody played.',
  ],
  [[rule('A', 0), rule('B', 0)], 'The extra rules never came into play', 'never came into play.'],
])('sums up a game of 15 plies without figures (%#)', (rules, headline, story) => {
  expect([headlineOf(rules, 15), storyOf(rules[0], 15)]).toEqual([headline, story])
})
