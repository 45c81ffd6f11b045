import { Game } from '@paratype/chess'
import { expect, it } from 'vitest'
import { readTypedMove } from '../core/rulings/typed-move'

const position = () =>
  new Game({ presets: ['crazyhouse'], fen: 'k7/p3P3/8/8/2n5/1P6/8/R3KB1R[NB] w KQ - 0 1' })

it.each([
  ['rg1', 'Rg1'],
  ['H1 G1', 'Rg1'],
  ['o-o-o', 'O-O-O'],
  ['b4', 'b4'],
  ['b3b4', 'b4'],
  ['bxc4', 'bxc4'],
  ['Bxc4', 'Bxc4'],
  ['bd3', 'Bd3'],
  ['e8n', 'e8=N'],
  ['e7e8', 'e8=Q+'],
  ['n@f3', 'N@f3'],
  ['b@a2', 'B@a2'],
])('reads %s as %s', (typed, san) => {
  const game = position()
  const { legal, move } = readTypedMove(game, typed)
  expect(legal).toBe(true)
  expect(game.play(move).san).toBe(san)
})

it.each([
  ['hello', '"hello" is not a move'],
  ['e8', 'Name the piece'],
  ['ba6', 'knight on c4 is in the way'],
  ['bxa4', 'pawn'],
  ['q@d4', 'queen'],
])('refuses %s', (typed, words) => {
  const { legal, reasons } = readTypedMove(position(), typed)
  expect(legal).toBe(false)
  expect(reasons[0]?.text).toContain(words)
})

it.each([
  ['capablanca', 'ab3', 'Ab3'],
  ['capablanca', 'ci3', 'Ci3'],
  ['capablanca', 'j2j4', 'j4'],
  ['grand', 'rab1', 'Rab1'],
  ['courier', 'k3', 'k3'],
  ['courier', 'kg2', 'Kg2'],
])('in %s, reads %s as %s', (variant, typed, san) => {
  const game = new Game({ variant })
  expect(game.play(readTypedMove(game, typed).move).san).toBe(san)
})
