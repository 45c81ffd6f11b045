import { describe, expect, it } from 'vitest'
import { Game, makePgn, PGN_LIMITS, variationsIn } from '../src'
import { open, recordOf } from './reading'

const pgnOf = ({ record, game }) => makePgn(record, game.result())
const movetext = (pgn) => pgn.split('\n\n')[1].replaceAll('\n', ' ')
const rewritten = (text) => movetext(pgnOf(open(text)))
const asJson = ({ record }) => JSON.stringify({ version: 3, ...record })

describe('a variation', () => {
  it.each([
    '1. e4 (1. d4 d5 (1... Nf6 2. c4 (2. Nf3 $14 {Quiet}) 2... e6) 2. c4) (1. c4) 1... e5 *',
    '1. e4 e5 ({Sharper is} 1... c5 $1 {[%eval 0.3] [%cal Gg1f3]} {[%clk 0:01:00]} 2. Nf3) 2. Nf3 *',
    '1. e4 e5 2. Bc4 Nc6 3. Qh5 g6 (3... -- 4. Qxf7# (4. -- Nf6)) 4. Qf3 *',
    '1. e4 e5 (1... e5 2. Nf3) 1-0',
    '1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. e3 (4. Ng1 Ng8 5. e4) *',
  ])('comes back as it was written: %s', (text) => {
    const first = open(text)
    expect(first.notices).toEqual([])
    expect(movetext(pgnOf(first))).toBe(text)
    expect(open(asJson(first)).record.moves).toEqual(first.record.moves)
  })

  it.each([
    ['1. e4 (1.d4± d5!? +- 1-0) e5 *', '1. e4 (1. d4 $16 1... d5 $5 $18 {1-0}) 1... e5 *'],
    [
      '1. e4 (1. d4=/∞ d5+-- 2. c4!→ ⇆ e6 --+) *',
      '1. e4 (1. d4 {=/∞} 1... d5 $20 2. c4 $1 {→ ⇆} 2... e6 $21) *',
    ],
    ['1. e4 (the e4 pawn is loose) *', '1. e4 {(the e4 pawn is loose)} *'],
    ['1. e4 ($142 1. d4) e5 *', '1. e4 (1. d4 $142) 1... e5 *'],
    ['1. e4 (1. d4 (1. c4) d5) e5 *', '1. e4 (1. d4 d5) (1. c4) 1... e5 *'],
    ['1. e4 ((1. c4)) () e5 *', '1. e4 (1. c4) 1... e5 *'],
    ['1. e4 (best by test) e5 ({so}) *', '1. e4 {(best by test)} 1... e5 {so} *'],
    ['1. e4 e5 (1... Sf6 2. Lc4) *', '1. e4 e5 (1... Nf6 2. Bc4) *'],
    ['1. e4 (1. d4 ; a }\n) e5 *', '1. e4 (1. d4 ; a } ) 1... e5 *'],
  ])('is read as people write it: %s', (text, tidied) => {
    expect(rewritten(text)).toBe(tidied)
    expect(open(pgnOf(open(text))).record.moves).toEqual(open(text).record.moves)
  })

  it('with an illegal move is left out with a notice, and the rest stays', () => {
    const read = open('1. e4 (1. d4 d5 (1... Nf6 2. Ke3) 2. c4) (1. c4) e5 (1... Ke7) 2. Nf3 *')
    expect(movetext(pgnOf(read))).toBe('1. e4 (1. d4 d5 2. c4) (1. c4) 1... e5 2. Nf3 *')
    expect(read.notices).toEqual([
      expect.stringMatching(/^A variation at move 1 \(Black\) was left out\. "Ke3" is illegal/),
      expect.stringMatching(/^A variation at move 1 \(Black\) was left out\. "Ke7" is illegal/),
    ])
  })

  it.each([
    [
      'a promotion with no piece',
      '[FEN "8/P7/8/8/8/8/k7/7K w - - 0 1"]\n1. Kh2 (1. a8) (1. Kg1) *',
    ],
    ['a null move in check', '1. e4 f5 2. Qh5+ g6 (2... --) 3. Qf3 (3. Qe2) *'],
  ])('with %s leaves the board fit for the next', (_, text) => {
    const { record, notices } = open(text)
    expect([variationsIn(record.moves).length, notices.length]).toEqual([1, 1])
  })

  it('keeps a null move only where no hit point would come back by it', () => {
    const { record, notices } = open(
      '[ParatypePresets "hit-points"]\n1. e4 d5 (1... -- 2. d4) 2. exd5 a6 (2... -- 3. exd5) *',
    )
    expect(record.moves.map(({ variations }) => variations?.length ?? 0)).toEqual([0, 1, 0, 0])
    expect(notices).toEqual([expect.stringContaining('A null move is not possible here')])
  })

  it('that is damaged in JSON costs only itself', () => {
    const json = JSON.parse(asJson(open('1. e4 (1. d4) (1. c4) (1. b3) *')))
    json.moves[0].variations[0].moves = 5
    json.moves[0].variations[1].moves[0].uci = 'c2c5'
    const read = open(JSON.stringify(json))
    expect(movetext(pgnOf(read))).toBe('1. e4 (1. b3) *')
    expect(read.notices).toHaveLength(2)
  })

  it('among too many is left out, and the game stays', () => {
    const read = open(`1. e4 ${'(1. d4 d5) '.repeat(PGN_LIMITS.variationPlies / 2 + 1)} e5 *`)
    expect(movetext(pgnOf(read))).toBe('1. e4 e5 *')
    expect(read.notices).toEqual([expect.stringContaining('more than 50,000 half-moves')])
  })

  it('is kept as deep as the limit', () => {
    const game = new Game({ draws: 'claim' })
    const shuffle = ['Nf3', 'Nf6', 'Ng1', 'Ng8']
    const inside = (ply) =>
      ply > PGN_LIMITS.nesting
        ? ''
        : `(${shuffle[(ply - 1) % 4]} ${shuffle[ply % 4]} ${inside(ply + 1)})`
    const read = open(`[FEN "${game.fen()}"]\n1. e4 ${inside(1)} *`)
    expect(variationsIn(read.record.moves)).toHaveLength(PGN_LIMITS.nesting)
    expect(open(pgnOf(read)).record.moves).toEqual(read.record.moves)
    expect(open(asJson(read)).record.moves).toEqual(read.record.moves)
  })
})

it.each([
  [{}],
  [{ presets: ['duck'] }],
  [{ presets: ['progressive'] }],
  [{ presets: ['double-move', 'duck'] }],
  [{ presets: ['dice'], seed: 'seed' }],
  [{ variant: 'janggi', presets: [] }],
  [{ variant: 'minishogi', presets: [] }],
])('a random tree of variations survives PGN under %j', (rules) => {
  const game = new Game({ ...rules, draws: 'claim' })
  let state = 7
  const below = (count) => (state = (state * 48271) % 2147483647) % count
  function line(length, depth, isVariation) {
    const moves = []
    while (moves.length < length && !game.result()) {
      const forks = depth > 0 && (moves.length > 0 || !isVariation) ? below(3) : 0
      const variations = Array.from({ length: forks }, () => ({
        ...(below(3) === 0 && { comment: 'Or' }),
        moves: line(1 + below(4), depth - 1, true),
      }))
      const legal = game.legalMoves()
      const { uci, san, continues } = game.play(legal[below(legal.length)].uci)
      moves.push({
        ...{ uci, san, ...(continues && { continues }) },
        ...(below(4) === 0 && { comment: 'Note', nags: [14] }),
        ...(forks > 0 && { variations }),
      })
    }
    moves.forEach(() => game.undo())
    return moves
  }
  const moves = line(14, 2, false)
  const read = open(makePgn(recordOf(game, { ...rules, draws: 'claim', moves }), null))
  expect(variationsIn(moves).length).toBeGreaterThan(10)
  expect(read.notices).toEqual([])
  expect(read.record.moves).toEqual(moves)
})
