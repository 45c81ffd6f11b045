import { attackedSquares, castlingPairs, Game } from '@paratype/chess'
import { expect, test } from 'vitest'
import { packMoves } from '../core/rulings/pack-moves'
import { readTypedMove } from '../core/rulings/typed-move'

function after(moves: string, options: ConstructorParameters<typeof Game>[0]): Game {
  const game = new Game(options)
  for (const move of moves.split(' ').filter(Boolean)) game.play(move)
  return game
}

test.each(['chess', 'capablanca', 'seirawan', 'embassy'])(
  'in %s, a king that is sent onto its rook too soon is told what stops the castling',
  (variant) => {
    const game = new Game({ variant })
    const pairs = castlingPairs(game).filter(({ king }) => king.endsWith('1'))
    const told = pairs.map(({ king, rook }) => readTypedMove(game, king + rook).reasons[0].text)
    expect(told).toEqual(Array(2).fill(expect.stringContaining('You cannot castle while')))
  },
)

test.each([
  [{ fen: 'r3k3/8/8/8/8/8/8/R3K2R w Kq - 0 1' }, 'e1a1:null e1h1:g1 e8a8:c8'],
  [{ fen: '4k3/8/8/8/8/8/8/1RK5 w Q - 0 1', presets: ['chess960'] }, 'c1b1:b1'],
  [{ variant: 'capablanca' }, 'f1a1:c1 f1j1:i1 f8a8:c8 f8j8:i8'],
  [{ presets: ['antichess'] }, ''],
])('the castling pairs of %o are %s', (options, pairs) => {
  const found = castlingPairs(new Game(options)).map(({ king, rook, to }) => `${king}${rook}:${to}`)
  expect(found.sort().join(' ')).toBe(pairs)
})

test('a king onto its rook can be typed, and is still no UCI', () => {
  const game = new Game({ fen: '4k3/8/8/8/8/8/8/4K2R w K - 0 1' })
  expect(readTypedMove(game, 'e1h1')).toMatchObject({ legal: true, move: 'e1g1' })
  expect(() => game.play('e1h1')).toThrow('To castle, move the king to g1.')
})

test('a lost right is explained as one in a shuffled start', () => {
  const game = new Game({ fen: '4k3/8/8/8/8/8/8/1RK5 w - - 0 1', presets: ['chess960'] })
  expect(game.explain('c1b1').reasons[0].text).toContain('no right to castle')
})

test.each([
  ['hit-points', 'e4 f5 Qh5', 'e8', 'a7'],
  ['duck', 'e4 *@a3 f5 *@a4 Qh5 *@a3', 'e8', 'a7'],
])(
  'under %s an attacked king is known, and ignoring it is no special move',
  (id, line, king, from) => {
    const game = after(line, { presets: [id] })
    expect([attackedSquares(game), game.checkedSquares()]).toEqual([[king], []])
    expect(game.legalMoves().some((move) => move.from === from)).toBe(true)
    expect(packMoves(game, from)).toEqual({})
  },
)

test.each([
  ['hit-points', '1r5k/P7/8/8/8/8/8/K7 w - - 0 1', 'a7'],
  ['rifle', '1r5k/P7/8/8/8/8/8/K7 w - - 0 1', 'a7'],
  ['chess960', '4k3/8/8/8/8/8/8/4K2R w K - 0 1', 'e1'],
])('under %s, %s has no special move from %s', (id, fen, from) =>
  expect(packMoves(new Game({ presets: [id], fen }), from)).toEqual({}),
)

test('two blows are strikes and the third is a capture, all in the same SAN', () => {
  const game = after('e4 d5 exd5 a6 exd5 a5 exd5', { presets: ['hit-points'] })
  const blows = game.history().filter(({ san }) => san === 'exd5')
  expect(blows.map(({ isStrike }) => isStrike)).toEqual([true, true, undefined])
})

test('a mate that a rebirth makes says so', () => {
  // Taken on a dark square, the rook comes back on h8.
  const game = after('Re1', { presets: ['circe'], fen: '1b2r1k1/8/8/8/8/8/2N3P1/7K b - - 0 1' })
  expect(game.result()).toEqual({ winner: 'black', reason: 'checkmate' })
  expect(game.explainResult().at(-1)?.text).toBe(
    'Nxe1 is ruled out. The black rook set down on h8 would attack your king on h1.',
  )
})
