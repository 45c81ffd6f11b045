import { describe, expect, it } from 'vitest'
import { arrangementOf, Game, presets, reviewArrangement, startGame, variants } from '../src'
import { conflicts } from '../src/packs/catalogue'

const review = (rules, fen, changes = {}) =>
  reviewArrangement(rules, { ...arrangementOf(rules, { fen }), ...changes })

const held = ({ rights }) => rights.filter(({ isHeld }) => isHeld).map(({ square }) => square)
const fieldOf = ({ fen }, index) => fen.split(' ')[index]

describe('the start comes through an arrangement unchanged', () => {
  const choices = [
    ...variants.map(({ id }) => [id, { variant: id }]),
    ...presets.map(({ id, requires }) => [`+${id}`, { presets: [id, ...requires] }]),
  ].filter(([, rules]) => conflicts(rules).length === 0)

  it.each(choices)('%s', (_, rules) => {
    const game = startGame(rules)
    const start = JSON.parse(JSON.stringify(arrangementOf(rules)))
    const reviewed = reviewArrangement(rules, start)
    expect(reviewed).toMatchObject({ fen: game.startFen, flaws: [], outcome: null })
    expect(reviewArrangement(rules, { ...start, board: [] }).flaws.join()).not.toContain('cannot')
  })
})

it.each([
  [{ presets: ['crazyhouse', 'three-check'] }, '4k3/8/8/3q~4/8/8/8/R3K3[PPn] b Q - 2+1 3 9'],
  [{ presets: ['chess960'] }, '2k5/8/8/8/8/8/8/RR2K2R w KB - 0 1'],
  [{ presets: ['duck'] }, '4k3/8/8/3*4/8/8/8/R3K3 w - - 0 1 made=1 owed=duck'],
  [{ presets: ['duck', 'lava'] }, '4k3/8/^7/3*4/8/8/8/R3K3 w - - 0 9'],
  [{ variant: 'shogi' }, '4k4/9/4+P4/9/9/9/9/9/4K4[Gpp] w - - 0 1'],
  [{ variant: 'seirawan' }, 'r3k2r/8/8/8/8/8/8/RN2K2R[Eh] w KBq - 0 1'],
  [{}, '4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2'],
])('keeps all of a FEN under %j', (rules, fen) => {
  expect(review(rules, fen)).toMatchObject({ fen, flaws: [] })
})

it.each([
  [{}, '8/8/8/8/8/8/8/KK6 w', ['Black has no king.', 'White has 2 kings.']],
  [{}, 'k7/8/8/8/8/8/R7/K7 w', ["Black is in check, but it is White's move."]],
  [{}, 'k6P/8/8/8/8/8/8/K7 b', ['The pawn on h8 stands on its last rank.']],
  [{ variant: 'shogi' }, '9/9/9/9/9/9/9/9/4K4 w', ['Gote has no king.']],
  [{ variant: 'xiangqi' }, '4k4/9/9/9/9/9/9/9/9/9 w', ['Red has no general.']],
  [{ presets: ['duck'] }, 'k7/8/8/*6*/8/8/8/K7 w', ['There are 2 ducks instead of one.']],
])('says why under %j %s is impossible', (rules, fen, flaws) => {
  expect(review(rules, fen).flaws.toSorted()).toEqual(flaws)
  expect(() => new Game({ ...rules, fen })).toThrow('Impossible FEN')
})

it("names a variant's sides when it refuses a FEN", () => {
  expect(() => new Game({ variant: 'shogi', fen: '4k4/4R4/9/9/9/9/9/9/4K4 w' })).toThrow(
    "Gote is in check, but it is Sente's move",
  )
})

it('points at the squares of a flaw', () => {
  expect(review({}, 'k6P/8/8/8/8/8/8/K7 b').flawedSquares).toEqual(['h8'])
})

it.each([
  ['k7/1Q6/2K5/8/8/8/8/8 b', { winner: 'white', reason: 'checkmate' }],
  ['k7/8/1Q6/8/8/8/8/K7 b', { winner: null, reason: 'stalemate' }],
  ['k7/8/8/8/8/8/8/K7 b', { winner: null, reason: 'insufficient-material' }],
])('finds that %s is over', (fen, outcome) => {
  expect(review({}, fen)).toMatchObject({ flaws: [], outcome })
})

it('grants only the castling rights that the position allows', () => {
  const castling = ['a1', 'h1', 'a8', 'h8', 'b8']
  const reviewed = review({}, '1r2k2r/8/8/8/8/8/8/R2K3R w', { castling })
  expect(reviewed.rights).toMatchObject([{ square: 'h8', wing: 'king', isHeld: true }])
  expect(fieldOf(reviewed, 2)).toBe('k')
  expect(review({ variant: 'shogi' }, undefined).castlingSides).toEqual([])
})

it('lets one rook on each wing castle in Chess960', () => {
  const reviewed = review({ presets: ['chess960'] }, '1k6/8/8/8/8/8/8/RR2K2R w', {
    castling: ['a1', 'h1', 'b1'],
  })
  expect([reviewed.rights.length, held(reviewed)]).toEqual([3, ['b1', 'h1']])
})

it('gates without castling, and castles only with the gates of king and rook', () => {
  const [rules, fen] = [{ variant: 'seirawan' }, '4k3/8/8/8/8/8/8/RN2K3[E] w']
  expect(fieldOf(review(rules, fen, { unmoved: ['b1', 'e1'] }), 2)).toBe('BE')
  const { rights } = review(rules, fen, { castling: ['a1'] })
  expect(rights.filter(({ isImplied }) => isImplied).map(({ square }) => square)).toEqual([
    'a1',
    'e1',
  ])
})

it('offers en passant only where a pawn can capture', () => {
  const fen = '4k3/8/8/p2pPp2/8/8/8/4K3 w'
  expect(review({}, fen).enPassant).toEqual({ chosen: [], possible: [['d6'], ['f6']] })
  expect(fieldOf(review({}, fen, { enPassant: ['f6'] }), 3)).toBe('f6')
  expect(fieldOf(review({}, fen, { enPassant: ['f6'], turn: 'black' }), 3)).toBe('-')
  expect(review({ variant: 'xiangqi' }, undefined).enPassant).toBeNull()
})

it('leaves out of an arrangement what other rules have no place for, but not out of a FEN', () => {
  const fen = '4k3/8/8/3*4/8/8/Q~7/4K3[P] w - - 0 1 made=1 owed=duck'
  const arrangement = arrangementOf({ presets: ['crazyhouse', 'duck'] }, { fen })
  expect(reviewArrangement({}, arrangement).fen).toBe('4k3/8/8/8/8/8/Q7/4K3 w - - 0 1')
  expect(() => arrangementOf({}, { fen: '4k3/8/8/8/8/8/8/4K3[P] w' })).toThrow('it has pockets')
})

it('calls a position impossible that no FEN can hold', () => {
  const pockets = Array(700).fill({ role: 'pawn', colour: 'white' })
  expect(review({ presets: ['crazyhouse'] }, undefined, { pockets }).flaws).toEqual([
    'These rules cannot play this position. Its FEN is longer than 600 characters.',
  ])
})
