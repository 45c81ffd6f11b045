import { expect, it } from 'vitest'
import { Game } from '../src'
import { after, seeded, ucis } from './support'

const LONE_BLACK_KING = '7k/8/8/8/8/8/8/KR6 w - - 0 1'

it.each([
  [[], null, 'black'],
  [[], LONE_BLACK_KING, null],
  [['atomic'], LONE_BLACK_KING, null],
  [['king-of-the-hill'], LONE_BLACK_KING, 'black'],
  [['first-blood'], LONE_BLACK_KING, 'black'],
])('when White runs out of time under %j from %s, the winner is %s', (presets, fen, winner) => {
  const game = new Game({ presets, fen })
  const hash = game.hash()
  expect([game.isOutOfTime('white', 1), game.isOutOfTime('white', -5), game.hash()]).toEqual([
    false,
    true,
    hash,
  ])
  game.end({ type: 'time', by: 'white' })
  expect(game.result()).toEqual({ winner, reason: 'time' })
})

it('lets a finished game stand, whatever the clock reads', () => {
  expect(after('f3 e5 g4 Qh4').isOutOfTime('black', 0)).toBe(false)
})

it('restores any earlier ply as a game of its own, past undos', () => {
  const random = seeded(3)
  const game = new Game({ presets: ['hit-points', 'crazyhouse'] })
  const hashes = [game.hash()]
  while (hashes.length <= 80) {
    if (hashes.length > 1 && random.below(5) === 0) game.undo()
    else game.play(random.pick(ucis(game)))
    hashes.splice(game.history().length, Infinity, game.hash())
  }
  for (const ply of [0, 1, 29, 30, 31, 79, 80]) expect(game.at(ply).hash()).toBe(hashes[ply])

  const fork = game.at(40)
  fork.undo()
  expect([fork.hash(), fork.history().length]).toEqual([hashes[39], 39])
  fork.play(ucis(fork)[0])
  expect([game.hash(), fork.at(3).hash()]).toEqual([hashes[80], hashes[3]])
  expect(() => game.at(81)).toThrow('plies 0 to 80')
})
