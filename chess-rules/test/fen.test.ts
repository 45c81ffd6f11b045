import { expect, it } from 'vitest'
import { FenError, Game, moveNumbering, piecesOfFen } from '../src'

it.each([
  ['', 'empty'],
  ['8/8/8/8/8/8/8 w - -', '7 ranks'],
  ['k8/8/8/8/8/8/8/K7 w - -', 'rank 8 has 9 squares'],
  ['k6x/8/8/8/8/8/8/K7 w - -', '"x" in rank 8 is not a piece'],
  ['k7/8/8/8/8/8/8/K7', 'whose move'],
  ['k7/8/8/8/8/8/8/K7 x - -', 'side to move'],
  ['k7/8/8/8/8/8/8/K7 w Z -', 'castling rights'],
  ['k7/8/8/8/8/8/8/K7 w - z9', 'en passant'],
  ['k7/8/8/8/8/8/8/K7 w - - x 1', 'halfmove clock'],
  ['k7/8/8/8/8/8/8/K7 w - - 0 1 2', 'follows the last field'],
  ['8/8/8/8/8/8/8/K7 w - -', 'black has no king'],
  ['k7/8/8/8/8/8/8/K6K w - -', 'white has 2 kings'],
  ['k6P/8/8/8/8/8/8/K7 w - -', 'pawn on h8'],
  ['k7/8/8/8/8/8/8/K6P w - -', 'pawn on h1'],
  ['k7/8/8/8/8/8/R7/K7 w - -', "black is in check, but it is white's move"],
  ['k7/8/8/8/8/8/8/K7 w - e6', 'no pawn can just have passed'],
  ['k7/8/8/8/4p3/8/8/K7 w - e5', 'no pawn can just have passed'],
  ['k7/8/8/8/8/8/8/1K4R1 w G -', 'needs Chess960'],
  ['k7/8/8/8/8/8/8/K7[Q] w - -', 'it has pockets'],
])('refuses "%s", naming the cause', (fen, cause) => {
  expect(() => new Game({ fen })).toThrow(FenError)
  expect(() => new Game({ fen })).toThrow(cause)
})

it.each([
  ['4k3/8/8/8/8/8/4P3/4K2R w KQkq -', '4k3/8/8/8/8/8/4P3/4K2R w K - 0 1'],
  ['r3k3/8/8/8/4P3/8/8/4K2R  b Ha e3 0 9 ', 'r3k3/8/8/8/4P3/8/8/4K2R b Kq - 0 9'],
  ['4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9', '4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9'],
])('reads "%s" and writes it in normal form', (fen, normal) => {
  expect(new Game({ fen }).fen()).toBe(normal)
})

it.each([
  ['k7/8/8/8/8/8/8/K7 w - - 0 1', ['1 white', '1 black', '2 white']],
  ['k7/8/8/8/8/8/8/K7[Q] b - - 3+3 4 17', ['17 black', '18 white', '18 black']],
  ['k7/8/8/8/8/8/8/K7 b - - 0 9 +1+0', ['9 black', '10 white', '10 black']],
  ['damaged', ['1 white', '1 black', '2 white']],
])('numbers the moves that follow "%s"', (fen, labels) => {
  const numbers = [0, 1, 2].map(moveNumbering(fen))
  expect(numbers.map(({ number, colour }) => `${number} ${colour}`)).toEqual(labels)
})

it('gives the pieces of a FEN under any rules, and none for other text', () => {
  const fen = 'k7/8/8/2Q~5/8/8/8/K7[p] w - - 0 1'
  expect(piecesOfFen(fen)).toEqual(new Game({ presets: ['crazyhouse'], fen }).pieces())
  expect(piecesOfFen('damaged')).toEqual([])
})
