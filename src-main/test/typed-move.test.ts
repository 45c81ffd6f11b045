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

it("takes bc4 for the pawn's move in chess, if the bishop can go there too", () => {
  expect(readTypedMove(position(), 'bc4')).toMatchObject({ legal: true, move: 'bc4' })
})

// The pawn on c3 and the chancellor on f4 can both take on d4.
const grand = () =>
  new Game({ variant: 'grand', fen: '10/k9/10/10/10/10/3p1C4/2P7/A9/4K4R w - - 0 1' })

it.each([
  ['c4', 'c4'],
  ['cf7', 'Cf7'],
  ['CF10', 'Cf10'],
  ['cxd4', 'cxd4'],
  ['c3d4', 'cxd4'],
  ['Cd4', 'Cxd4'],
  ['ab4', 'Ab4'],
  ['a2b4', 'Ab4'],
  ['rj10', 'Rj10'],
  ['J1 J10', 'Rj10'],
])('reads %s as %s where piece letters are files too', (typed, san) => {
  const game = grand()
  const { legal, move } = readTypedMove(game, typed)
  expect(legal).toBe(true)
  expect(game.play(move).san).toBe(san)
})

it.each([
  ['cd4', 'could be Cxd4 or cxd4'],
  ['cc4', 'd4 is in the way'],
  ['aj5', 'archbishop'],
  ['rk1', 'is not a move'],
])('refuses %s where piece letters are files too', (typed, words) => {
  const { legal, reasons } = readTypedMove(grand(), typed)
  expect(legal).toBe(false)
  expect(reasons[0]?.text).toContain(words)
})
