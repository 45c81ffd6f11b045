import { describe, expect, it } from 'vitest'
import { exchangeGame } from '../conformance/exchange'
import { ffish } from '../conformance/ffish'
import { checkPack, Game, GameFileReader, presets, variants, variantsFromIni } from '../src'
import { presetIdOf, VARIANT_ALIASES, variantIdOf } from '../src/packs/aliases'
import { list, open, sansOf } from './reading'
import { SOME_VARIANTS } from './support'

const tagged = (variant, fen, moves) => `[Variant "${variant}"]\n[FEN "${fen}"]\n${moves}`
const rulesOf = ({ variant, presets, packs }) =>
  [variant ?? [], presets, packs.map(({ id }) => id)].flat().join(' ')

describe('Fairy-Stockfish and we read each other’s games', () => {
  it.each(SOME_VARIANTS.map((id, seed) => [id, seed]))('of %s', (variant, seed) => {
    expect(exchangeGame({ variant, seed, plies: 30 })).toBe('same')
  })

  it('of a section of variants.ini, which a tag names among the packs that are given', () => {
    const ini =
      '[campmate:chess]\ncentaur = h\nstartFen = rhbqkbhr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n'
    ffish.loadVariantConfig(ini)
    const [{ pack }] = variantsFromIni(ini)
    expect(exchangeGame({ packs: [pack], name: 'campmate', seed: 1, plies: 30 })).toBe('same')
    expect(() => open('[Variant "Campmate"]\n1. e4')).toThrow(
      'If a variants.ini defines it, import that',
    )
  })
})

describe('a move that Fairy-Stockfish spells like another', () => {
  const kyoto = (moves) => tagged('Kyotoshogi', '2k2/5/5/5/2K2[LN] w 0 1', moves)
  const ROOKS = '4k3/8/8/8/8/8/4K3/R1R5[H] w AC - 0 1'

  it.each([
    [kyoto('1. G@a2 Kd5 2. Ga3=N *'), '+N@a2 Kd5 Ga3=N'],
    [kyoto('1. G@a2 Kd5 2. N@e1 *'), '+L@a2 Kd5 N@e1'],
    [tagged('Seirawan', ROOKS, '1. Rb1/H Kf8 2. Rc7 *'), 'Rab1/H Kf8 Rc7'],
    [tagged('Seirawan', ROOKS, '1. Rb1/H Kf8 2. Ra7 *'), 'Rcb1/H Kf8 Ra7'],
  ])('is what the rest of the game allows in %j', (text, sans) => {
    expect(list(text).map(sansOf)).toEqual([sans])
    expect(open(text).notices).toEqual([])
  })

  it('opens with a notice if both readings lead to one position', () => {
    const { game, notices } = open(kyoto('1. G@c4+ Kxc4 2. G@c3+ Kxc3 *'))
    expect(game.fen()).toMatch(/^5\/5\/2k2\/5\/2K2\[(ln|nl)\] w/)
    expect(notices).toEqual([expect.stringContaining('Both lead to the same position')])
  })

  it('is refused if the game does not tell, and hides no later fault', () => {
    expect(() => open(kyoto('1. G@a2 Kd5 *'))).toThrow(
      'it could be +L@a2 or +N@a2. The rest of the game does not tell which',
    )
    expect(() => open(kyoto('1. G@a2 Kd5 2. Ke3 *'))).toThrow('move 2 (Sente): "Ke3" is illegal')
  })
})

describe('the tags of pychess', () => {
  const shuffled = (rank, rest) => {
    const [pawns, gap] = ['p'.repeat(rank.length), rank.length]
    const white = `${pawns}/${rank}`.toUpperCase()
    return `${rank}/${pawns}/${gap}/${gap}/${gap}/${gap}/${white}${rest} - 0 1`
  }
  const HORDE = 'bqnbrkrn/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP b eg - 0 1'

  it.each([
    ['Atomic', shuffled('bqnbrkrn', ' w EGeg'), 'atomic chess960', 'f1g1'],
    ['Crazyhouse', shuffled('bqnbrkrn', ' w EGeg'), 'crazyhouse chess960', 'f1g1'],
    ['Losers960', shuffled('bqnbrkrn', ' w EGeg'), 'losers chess960', 'f1g1'],
    ['Horde', HORDE, 'horde chess-shuffled', 'f8g8'],
    ['Caparandom', shuffled('nrbabqcnkr', ' w BJbj').replace('NKR', 'K1R'), 'caparandom', 'h1j1'],
    ['Capahouse960', shuffled('nrbabqckrn', '[] w BIbi'), 'capahouse-shuffled', 'h1i1'],
    ['Seirawan960', shuffled('bqnbrkrn', '[HEhe] w KQADBCHkqadbch'), 'seirawan-shuffled', 'f1g1'],
  ])('castle from a shuffled start in %s', (name, fen, rules, uci) => {
    const { record, notices } = open(tagged(name, fen, 'O-O *'))
    expect([rulesOf(record), record.moves[0].uci, notices]).toEqual([rules, uci, []])
  })

  it('castle with the rooks of a Capablanca start that has them off the corners', () => {
    const moves = '1. Ng3 e5 2. f3 e4 3. Bf2 d5 4. O-O *'
    const { record } = open(tagged('Capablanca', shuffled('arnbqkbnrc', ' w KQkq'), moves))
    expect([rulesOf(record), record.moves.at(-1).uci]).toEqual(['caparandom', 'f1i1'])
  })

  it('castle as Embassy does from the e-file of Capablanca', () => {
    const game = tagged('Capablanca', 'r3k4r/10/10/10/10/10/10/R3K4R w KQkq - 0 1', '1. O-O *')
    const { record } = open(`[Site "https://www.pychess.org/abcd1234"]\n${game}`)
    expect([rulesOf(record), record.moves[0].uci]).toEqual(['embassy', 'e1h1'])
  })

  it.each([
    ['Capablanca960', 'caparandom'],
    ['Grandhouse', 'grand crazyhouse'],
    ['S-Chess', 'seirawan'],
    ['Chinese Chess', 'xiangqi'],
    ['Ouk Chaktrang', 'cambodian'],
    ['five-check', '5check'],
    ['wild/17', 'losers'],
    ['Minichess', 'gardner'],
    ['mini', 'minishogi'],
    ['Losing chess', 'antichess'],
    ['Nightriders', 'nightriders'],
    ['Nightrider', 'nightrider'],
  ])('and other names: %s is %s', (name, rules) => {
    expect(rulesOf(open(`[Variant "${name}"]\n*`).record)).toBe(rules)
  })

  it.each([
    ['Orda', 'If a variants.ini defines it'],
    ['Microchess', 'If a variants.ini defines it'],
    ['Bughouse960', 'It takes two boards.'],
    ['Ataxx', 'It is no game of chess.'],
  ])('may name %s, which is not built in', (name, cause) => {
    expect(() => open(`[Variant "${name}"]\n1. e4 *`)).toThrow(cause)
  })

  it('name a built-in variant before a pack of that ID', () => {
    const declaring = (id) =>
      checkPack({ version: 2, id, name: id, description: 'A.', variant: {} })
    const reader = new GameFileReader('a.pgn', {}, ['grand', 'dragon-chess'].map(declaring))
    reader.push(Buffer.from('[Variant "Grand"]\n*\n\n[Variant "Dragon-chess"]\n*\n'))
    expect(reader.end().map((game) => rulesOf(game.open().record))).toEqual([
      'grand',
      'dragon-chess',
    ])
  })
})

describe('names', () => {
  it('each stand for one variant, and no preset', () => {
    for (const { id, name } of variants)
      for (const each of [id, name, ...(VARIANT_ALIASES[id] ?? [])]) {
        const preset =
          ['giveaway', 'suicide'].includes(id) && each !== 'wild26' ? 'antichess' : undefined
        expect([each, variantIdOf(each), presetIdOf(each)]).toEqual([each, id, preset])
      }
    for (const { id } of presets) expect(presetIdOf(id)).toBe(id)
  })

  it('of Suicide and Giveaway are games of their own, but still Antichess among presets', () => {
    const stalemate = tagged('Suicide', '8/8/8/p7/P7/P7/8/8 w - - 0 1', '0-1')
    expect(open(stalemate)).toMatchObject({ notices: [], record: { variant: 'suicide' } })
    expect(open(stalemate).game.result()).toEqual({ winner: 'black', reason: 'stalemate' })
    const castling = tagged('Giveaway', '4k3/p7/8/8/8/8/8/4K2R w K - 0 1', '1. O-O *')
    expect(list(castling).map(sansOf)).toEqual(['O-O'])
    expect(rulesOf(open('[ParatypePresets "suicide"]\n1. e3 *').record)).toBe('antichess')
    expect(new Game({ presets: ['giveaway'] }).hash()).toBe(
      new Game({ presets: ['antichess'] }).hash(),
    )
  })
})
