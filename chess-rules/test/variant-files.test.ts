import { describe, expect, it } from 'vitest'
import { ffish } from '../conformance/reference'
import {
  conflicts,
  Game,
  makePgn,
  makeRulesFile,
  parseRulesFile,
  presets,
  rulesOfFen,
  startCount,
  variants,
} from '../src'
import { list, open, recordOf, sansOf } from './reading'
import { after, seeded, ucis } from './support'

const NEW_VARIANTS = variants.map(({ id }) => id).filter((id) => id !== 'chess')

const declaring = (id, variant) => ({ version: 2, id, name: id, description: 'A test.', variant })
/** Its pieces have the letters of files, and of German's queen, rook, bishop and knight. */
const HUGE = declaring('huge', {
  ...{ files: 12, ranks: 12, castling: false },
  start: '*dtlskqxbnr*/pppppppppppp/12/12/12/5**5/5**5/12/12/12/PPPPPPPPPPPP/*DTLSKQXBNR*',
  pieces: Object.fromEntries(
    Object.entries({ D: 'DN', T: 'BN', L: 'C', S: 'RN', X: 'K' }).map(([letter, moves]) => [
      `piece ${letter}`,
      { letter, moves, look: 'camel' },
    ]),
  ),
})

const pgnOf = (game, rules) => makePgn(recordOf(game, rules), game.result())

function playOn(game, random, plies) {
  while (!game.result() && game.history().length < plies) game.play(random.pick(ucis(game)))
  return game
}

describe('export and import give the same game', () => {
  it.each(NEW_VARIANTS.map((id, i) => [id, i]))('of %s under random presets', (variant, seed) => {
    const random = seeded(seed + 500)
    const rules = { variant, presets: [], draws: seed % 3 ? 'automatic' : 'claim' }
    for (let tries = 1 + random.below(6); tries > 0; tries--) {
      const { id, requires } = random.pick(presets)
      const mix = [...new Set([...rules.presets, ...requires, id])]
      if (conflicts({ variant, presets: mix }).length === 0) rules.presets = mix
    }
    const startNumber = startCount(rules) > 0 ? random.below(startCount(rules)) : undefined
    const game = playOn(new Game({ ...rules, startNumber }), random, 40)
    const json = JSON.stringify({ version: 2, ...recordOf(game, rules) })
    for (const imported of [open(pgnOf(game, rules)), open(json)]) {
      expect(imported.game.hash()).toBe(game.hash())
      expect(imported.record).toMatchObject(recordOf(game, { ...rules, tags: expect.anything() }))
      expect(imported.notices).toEqual([])
    }
  })

  it("of a pack's variant, from the start and from a position with holes", () => {
    const rules = { packs: [HUGE] }
    const game = playOn(new Game(rules), seeded(1), 60)
    const later = playOn(new Game({ ...rules, fen: game.fen() }), seeded(2), 10)
    for (const each of [game, later]) expect(open(pgnOf(each, rules)).game.hash()).toBe(each.hash())
    const german = after('Db3 Tb10 Sf3', rules)
    expect(sansOf(list(pgnOf(german, rules))[0])).toBe('Db3 Tb10 Sf3')
  })
})

it.each(NEW_VARIANTS)('Fairy-Stockfish and we read each other’s games of %s', (variant) => {
  const board = new ffish.Board(variant)
  const game = playOn(new Game({ variant }), seeded(7), 70)
  const moves = game
    .history()
    .map(({ uci }) => uci)
    .join(' ')
  const theirs = board.variationSan(moves)
  board.delete()
  expect(open(`[Variant "${variant}"]\n\n${theirs} *`).game.hash()).toBe(game.hash())
  const read = ffish.readGamePGN(pgnOf(game, { variant }))
  expect(read.mainlineMoves()).toBe(moves)
  read.delete()
})

describe('PGN', () => {
  it('names a variant with presets in no tag that a reader of chess alone would accept', () => {
    const rules = { variant: 'losalamos', presets: ['atomic'] }
    const pgn = pgnOf(new Game(rules), rules)
    expect(pgn).toContain('[Variant "Paratype"]\n[ParatypeRules "losalamos atomic"]')
    expect(pgn).not.toContain('ParatypePresets')
  })

  it.each(['Los Alamos', 'LOSALAMOS', 'los-alamos chess'])('takes the name %s', (name) => {
    expect(open(`[Variant "${name}"]\n1. a3`).record.variant).toBe('losalamos')
  })

  const GRAND = 'r8r/4k5/1P8/10/10/10/10/10/4K5/R9 w - - 0 1'
  const SHAKO = '5k4/10/10/10/10/10/10/10/1R3K2R1/10 w KQ - 0 1'
  it.each([
    ['capablanca', '1. I2-I4 J7-J5 2. AD3 CG6', 'i4 j5 Ad3 Cg6'],
    ['capablanca', 'a4 j5 ad3 ci6 nc3', 'a4 j5 Ad3 Ci6 Nc3'],
    ['capablanca', '1. Sc3 Ad6 2. e4 Ci6 3. De3', 'Nc3 Ad6 e4 Ci6 Qe3'],
    ['capablanca', '1. e4 e5\nCi3 resigns', 'e4 e5 Ci3'],
    ['courier', '1. k3 k6 2. k3k4 Kg7', 'k3 k6 k4 Kg7'],
    ['berolina', '1. Pac4 hf5 2. pbd4 g7-h6', 'Pac4 Phf5 Pbd4 Ph6'],
    ['minixiangqi', '1. Pc3 e5 2. Hb3 ♞f5 3. Na5', 'Pc3 Pe5 Hb3 Hf5 Ha5'],
    ['grand', '1.Rab1 Ra10-b10 2.Ra1 Rjc10 1-0', 'Rab1 Rab10 Ra1 Rjc10'],
    ['grand', `[FEN "${GRAND}"]\n1. b9(A) Ra10a9 2. Ra1xa9`, 'b9=A Ra9 Rxa9'],
    ['grand', `[FEN "${GRAND}"]\n1. b9 Rj9 2. b10/C`, 'b9 Rj9 b10=C'],
    ['shako', `[FEN "${SHAKO}"]\n1. Kh2`, 'O-O'],
    ['shako', `[FEN "${SHAKO}"]\n1. f2b2`, 'O-O-O'],
    ['capablanca', '[FEN "5k4/10/10/10/10/10/10/5K4[C] w - - 0 1"]\n1. C@j8+', 'C@j8+'],
    ['chess', '1. e4(N) e5(D) 2. Nf3(N)!', 'e4 e5 Nf3'],
  ])('reads %s as typed in %j', (variant, text, sans) => {
    expect(list(`[Variant "${variant}"]\n${text}`).map(sansOf)).toEqual([sans])
  })

  it('takes a square of another board for a word in chess', () => {
    expect(sansOf(list('[Event "x"]\nAnalysed on an i7\n1. e4 *')[0])).toBe('e4')
  })

  it.each([
    [
      '1. e4 j5',
      'The board of Chess has 8 files and 8 ranks. Another variant needs a Variant tag.',
    ],
    ['[Variant "Capablanca"]\n1. Md3', 'Piece letters must be English (K C A Q R B N) or German'],
    [
      '[Variant "Capablanca"]\nj3 b5 a3 b4 ad3 j6 axb4',
      "could be an archbishop's move or a pawn's",
    ],
    ['[Variant "Capablanca960"]\n1. e4', 'Chess960 needs the board and the start of chess'],
  ])('refuses %j', (text, cause) => expect(() => open(text)).toThrow(cause))

  it.each([
    ['shatranj', '8/8/k7/8/8/K7/8/R6r w - - 139 90', '90. Rb1 Rh2 *', 'move-limit'],
    [
      'minixiangqi',
      '3k3/R6/7/7/7/7/2K4 w - - 0 1',
      'Ra7 Kd6 Ra6 Kd7 Ra7 Kd6 Ra6 Kd7 Ra5 *',
      'perpetual-check',
    ],
  ])('plays on in %s past an ending that nobody claimed', (variant, fen, moves, reason) => {
    const tags = `[Variant "${variant}"]\n[FEN "${fen}"]\n`
    expect(open(tags + moves).record.draws).toBe('claim')
    const stopped = open(tags + moves.replace(/ \S+ \*$/, ''))
    expect([stopped.record.draws, stopped.game.result()?.reason]).toEqual(['automatic', reason])
  })
})

describe('a bare FEN', () => {
  const LIKE_CHESS = ['shatranj', 'berolina', 'extinction']
  it.each(NEW_VARIANTS.filter((id) => !LIKE_CHESS.includes(id)))(
    'of %s opens as that',
    (variant) => {
      const { startFen } = new Game({ variant })
      const address = `https://example.org/analysis/${variant}?fen=${startFen.replaceAll(' ', '_')}`
      for (const text of [startFen, `FEN: "${startFen}"`, `**${startFen}**`, address]) {
        const { game, record, notices } = open(text)
        expect([record.variant, game.fen(), notices]).toEqual([variant, startFen, []])
      }
    },
  )

  it('brings its presets and its moves, and says what was assumed', () => {
    const fen = '5k4/10/10/10/10/10/10/5K4[a] w - - 0 1'
    expect(rulesOfFen(fen)).toEqual({ variant: 'capablanca', presets: ['crazyhouse'] })
    const { record, notices } = open(`${fen} Kg2 A@j8`)
    expect(record.moves).toHaveLength(2)
    expect(notices).toEqual([expect.stringContaining('opened as Capablanca')])
    const alsoChess = open(new Game({ variant: 'shatranj' }).startFen)
    expect(alsoChess.record.variant).toBeUndefined()
    expect(alsoChess.notices).toEqual([expect.stringContaining('also the start of Shatranj')])
  })

  it.each([
    ['k9/10/10/10/10/10/10/10/10/KC8 w - - 0 1', 'could be a position of Grand or Shako'],
    ['k8/9/9/9/9/9/9/9/K8 w - - 0 1', '9 files and 9 ranks, and no built-in variant'],
    ['k9/10/10/10/9/10/10/KA8 w - - 0 1', 'rank 4 has 9 squares instead of 10'],
    ['k7/8/8/8/8/8/8/KZ6 w - - 0 1', '"Z" in rank 1 is not a piece'],
  ])('%s is refused with its cause', (fen, cause) => expect(() => open(fen)).toThrow(cause))
})

describe('a ruleset file', () => {
  const read = (json) => parseRulesFile(JSON.stringify(json), 'mix.json')

  it('is version 2 only with a variant', () => {
    const rules = { variant: 'gardner', presets: ['atomic'], packs: [] }
    expect(JSON.parse(makeRulesFile(rules))).toEqual({ version: 2, ...rules })
    expect(parseRulesFile(makeRulesFile(rules), 'mix.json')).toEqual(rules)
    expect(JSON.parse(makeRulesFile({ variant: 'chess' }))).toEqual({
      version: 1,
      presets: [],
      packs: [],
    })
    expect(read({ version: 2, variant: '3check' })).toEqual({ presets: ['three-check'], packs: [] })
  })

  it.each([
    [{ version: 1, variant: 'gardner' }, 'At variant: this needs "version": 2.'],
    [{ version: 2, variant: '' }, 'At variant: this is empty.'],
    [{ version: 2, variant: 'gardener' }, 'At variant: there is no variant "gardener".'],
    [{ version: 2, variant: 'gardner', presets: ['chess960'] }, 'unlike Gardner'],
  ])('is refused as %j', (json, cause) => expect(() => read(json)).toThrow(cause))
})
