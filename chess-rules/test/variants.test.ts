import { describe, expect, it } from 'vitest'
import {
  conflicts,
  equipmentOf,
  FenError,
  Game,
  objectionTo,
  presetPack,
  presets,
  RulesError,
  rulesetJson,
  startCount,
  startNumberOf,
  variantDiagram,
  variants,
} from '../src'
import { kernelWith } from '../src/kernel'
import { checkVariant } from '../src/packs/variant-check'
import { findVariant } from '../src/variants/catalogue'
import { after, randomRules, seeded, ucis } from './support'

const IDS = variants.map(({ id }) => id)

describe('the catalogue', () => {
  it.each(IDS)("%s passes the checks on a player's variant, and is drawn as it starts", (id) => {
    const { id: _, name, description, ...variant } = findVariant(id)
    const pieces = {
      ...Object.fromEntries(equipmentOf().kinds.map((k) => [k.role, null])),
      ...variant.pieces,
    }
    expect(() =>
      checkVariant({ id: 'mine', name, description, variant: { ...variant, pieces } }),
    ).not.toThrow()
    const game = new Game({ variant: id })
    expect(variantDiagram(id).pieces).toEqual(game.pieces())
    expect(game.description()).toMatchObject({
      ...equipmentOf({ variant: id }),
      variant: { id, name },
    })
  })

  it('shares no ID with the presets', () => {
    expect(presets.filter(({ id }) => IDS.includes(id))).toEqual([])
  })

  it.each([
    ['3check', 'three-check'],
    ['fischerandom', 'chess960'],
    ['kingofthehill', 'king-of-the-hill'],
    ['horde', 'horde'],
  ])('takes the variant %s for chess with %s', (variant, preset) => {
    expect(rulesetJson([], variant)).toEqual(rulesetJson([preset]))
    expect(new Game({ variant }).hash()).toBe(new Game({ presets: [preset] }).hash())
  })

  it.each(['capablanka', 'walls', 7])('refuses the variant %s', (variant) => {
    expect(() => new Game({ variant })).toThrow(RulesError)
    expect(() => new Game({ variant })).toThrow('There is no variant')
  })
})

describe('the productions', () => {
  it('of the kernel name no kind of piece', () => {
    const roles = IDS.flatMap((variant) => equipmentOf({ variant }).kinds.map(({ role }) => role))
    const constants = JSON.stringify(kernelWith([])).match(/(?<=[:,[]")[^"]*(?="[,\]}])/g)
    expect(constants.length).toBeGreaterThan(500)
    expect(constants.filter((word) => roles.includes(word))).toEqual([])
  })

  it('of an option are there only where it is used', () => {
    const has = (variant, word) =>
      rulesetJson([], variant).rules.some(({ name }) => name.includes(word))
    expect(IDS.filter((id) => has(id, 'perpetual-chase'))).toEqual(['xiangqi'])
    expect([has('chess', 'perpetual'), has('minixiangqi', 'perpetual')]).toEqual([false, true])
    expect(IDS.filter((id) => has(id, 'option:hop'))).toEqual(['grasshopper'])
    expect([has('gardner', 'option:castling'), has('shako', 'option:castling')]).toEqual([
      false,
      true,
    ])
  })
})

describe('endings', () => {
  it.each([
    ['shatranj', '7k/8/8/8/8/8/n7/RN2K3 w - - 0 1', 'Rxa2', 'white', 'bare-king'],
    ['shatranj', '8/8/8/8/8/1k6/n7/R3K3 w - - 0 1', 'Rxa2 Kc3', 'white', 'bare-king'],
    ['shatranj', '8/8/8/8/8/1k6/n7/R3K3 w - - 0 1', 'Rxa2 Kxa2', null, 'insufficient-material'],
    ['shatranj', 'k7/p7/P1K5/8/8/8/8/8 w - - 0 1', 'Kc7', 'white', 'stalemate'],
    ['shatranj', 'kr6/8/8/8/8/8/8/6RK w - - 139 90', 'Rg2', null, 'move-limit'],
    [
      'extinction',
      'rnbqkbnr/P1pppppp/8/8/8/8/8/RNBQKBNR w - - 0 1',
      'axb8=K',
      'black',
      'extinction',
    ],
    [
      'extinction',
      'rq1nkb2/P1pppppp/8/8/8/8/8/RNBQKBNR w - - 0 1',
      'axb8=K',
      'black',
      'extinction',
    ],
    ['capablanca', 'k9/10/10/10/10/10/1r8/KN8 w - - 0 1', 'Kxb2', null, 'insufficient-material'],
    [
      'minixiangqi',
      '3k3/R6/7/7/7/7/2K4 w - - 0 1',
      'Ra7 Kd6 Ra6 Kd7 Ra7 Kd6 Ra6 Kd7',
      'black',
      'perpetual-check',
    ],
    [
      'minixiangqi',
      '3k3/7/7/R6/7/7/2K4 w - - 0 1',
      'Ra3 Kd6 Ra4 Kd7 Ra3 Kd6 Ra4 Kd7',
      null,
      'threefold-repetition',
    ],
  ])('%s from %s: %s', (variant, fen, moves, winner, reason) => {
    const game = after(moves, { variant, fen })
    expect(game.result()).toEqual({ winner, reason })
    expect(game.explainResult()).not.toEqual([])
  })

  it.each([
    ['capablanca', 'k9/10/10/10/10/10/10/KA8 b - - 0 1'],
    ['knightmate', 'k7/8/8/8/8/8/8/KB6 b - - 0 1'],
    ['minixiangqi', '3k3/7/7/7/7/7/2K4 w - - 0 1'],
  ])('%s plays on from %s, where a draw is not certain', (variant, fen) => {
    expect(new Game({ variant, fen }).result()).toBeNull()
  })

  it('leaves a perpetual check to be claimed, if repetitions are', () => {
    const rules = { variant: 'minixiangqi', fen: '3k3/R6/7/7/7/7/2K4 w - - 0 1', draws: 'claim' }
    expect(after('Ra7 Kd6 Ra6 Kd7 Ra7 Kd6 Ra6 Kd7', rules).result()).toBeNull()
  })

  it.each([
    ['capablanca', 'k9/10/10/10/10/10/10/KA8 w - - 0 1', null],
    ['minixiangqi', '3k3/7/7/7/7/7/R1K4 w - - 0 1', 'black'],
  ])('judges a lone king in %s when the other flag falls', (variant, fen, winner) => {
    const game = new Game({ variant, fen })
    game.end({ type: 'time', by: 'white' })
    expect(game.result()).toEqual({ winner, reason: 'time' })
  })
})

describe('notation', () => {
  const grand = { variant: 'grand', fen: '9k/1P8/2P7/R9/10/10/10/10/10/R3K5 w - - 0 1' }

  it('does not take a10 for a1', () => {
    const fen = 'R9/10/9k/10/10/10/10/10/10/R3K5 w - - 0 1'
    const sans = ['a1a5', 'a10a5'].map((uci) => new Game({ variant: 'grand', fen }).play(uci).san)
    expect(sans).toEqual(['R1a5', 'R10a5'])
    expect(sans.map((san) => new Game({ variant: 'grand', fen }).play(san).from)).toEqual([
      'a1',
      'a10',
    ])
  })

  it('takes a move with no letter for no promotion where there may be none, and else for a queen', () => {
    expect(['c8c9', 'c9', 'b9b10'].map((move) => after('', grand).play(move).uci)).toEqual([
      'c8c9',
      'c8c9',
      'b9b10q',
    ])
    const courier = { variant: 'courier', fen: '10rk/1P10/12/12/12/12/12/KR10 w - - 0 1' }
    expect(after('', courier).play('b7b8').san).toBe('b8=F')
  })

  it('takes Q for the rook on its home square in Shako, whatever stands beyond it', () => {
    const game = new Game({ variant: 'shako', fen: '10/5k4/10/10/10/10/10/10/RR3K4/10 w Q - 0 1' })
    expect([game.fen().split(' ')[2], game.play('O-O-O').uci]).toEqual(['Q', 'f2d2'])
  })

  it('says why a promotion is past its limit', () => {
    expect(() => after('b10=R', grand)).toThrow('only to replace one that is lost')
  })

  it('names the pawn that can be taken en passant in Berolina, and asks for it if two could be', () => {
    const game = after('a2c4 h7f5 c4d5 e7c5', { variant: 'berolina' })
    expect(game.fen().split(' ')[3]).toBe('c5d6')
    expect(ucis(new Game({ variant: 'berolina', fen: game.fen() }))).toContain('d5d6')
    const fen = '4k3/8/8/2pPp3/8/8/8/4K3 w - d6 0 1'
    expect(() => new Game({ variant: 'berolina', fen })).toThrow('two pawns can have passed')
  })

  it.each([
    ['capablanca', 'k7/8/8/8/8/8/8/K7 w - - 0 1', 'rank 8 has 8 squares instead of 10'],
    ['losalamos', 'kb4/6/6/6/6/K5 w - - 0 1', '"b" in rank 6 is not a piece'],
    ['minixiangqi', 'k6/7/7/7/7/7/2K4 w - - 0 1', 'the general on a7 is outside'],
    ['minixiangqi', '3k3/7/7/7/7/7/7 w - - 0 1', 'Red has no general'],
  ])('refuses for %s the FEN %s', (variant, fen, cause) => {
    expect(() => new Game({ variant, fen })).toThrow(FenError)
    expect(() => new Game({ variant, fen })).toThrow(cause)
  })
})

it('lets only the first king castle in Extinction, through any attack', () => {
  const fen = 'rnbqk1n1/ppppp1pP/8/8/8/5r2/PPPPP3/RNBQK2R w K - 0 1'
  const game = after('h8=K a6 Kh7 a5', { variant: 'extinction', fen })
  expect(
    game
      .legalMoves()
      .filter(({ to }) => to === 'g1')
      .map(({ uci }) => uci),
  ).toEqual(['e1g1', 'h1g1'])
})

describe('presets on other variants', () => {
  const marked = (variant, preset) =>
    new Game({ variant, presets: [preset] })
      .markers()
      .filter(({ label }) => !label.includes('must keep to'))
      .map(({ square, shape, text }) => (shape === 'ring' ? square + text : square))
      .sort()
      .join(' ')

  it.each([
    ['gardner', 'king-of-the-hill', 'c3'],
    ['capablanca', 'king-of-the-hill', 'e4 e5 f4 f5'],
    ['chess', 'walls', 'c4 c5 f4 f5'],
    ['grand', 'walls', 'd5 d6 g5 g6'],
    ['minixiangqi', 'walls', 'c4 e4'],
    ['chess', 'portals', 'b4g5 b5g4 g4b5 g5b4'],
    ['courier', 'portals', 'c4j5 c5j4 j4c5 j5c4'],
    ['gardner', 'portals', 'a3e3 e3a3'],
  ])('%s has %s on %s', (variant, preset, squares) => {
    expect(marked(variant, preset)).toBe(squares)
  })

  it('joins the first and last files on the cylinder', () => {
    const fen = '4k5/10/10/9n/P9/10/10/4K5 w - - 0 1'
    expect(ucis(new Game({ variant: 'capablanca', presets: ['wrap-horizontal'], fen }))).toContain(
      'a4j5',
    )
  })

  it.each([
    ['knightmate', 'nightriders', 'Nightriders needs the knight, and Knightmate has none.'],
    [
      'extinction',
      'three-check',
      'Three-check needs one royal piece on the board for each side, unlike Extinction.',
    ],
    ['grand', 'chess960', 'Chess960 needs the board and the start of chess, unlike Grand.'],
  ])('%s does not offer %s', (variant, preset, reason) => {
    expect(objectionTo(preset, { variant })).toBe(reason)
    expect(conflicts({ variant, presets: [preset] })).toEqual([reason])
    expect(() => new Game({ variant, presets: [preset] })).toThrow(reason)
  })

  it('refuses presets that together leave no possible start', () => {
    const rules = { variant: 'gardner', presets: ['nightriders', 'wrap-horizontal'] }
    expect(() => new Game(rules)).toThrow(RulesError)
    expect(() => new Game(rules)).toThrow('the knight on b1 would attack the king on e5')
    // A player's own productions are judged only once they are compiled.
    const packs = [{ ...presetPack('nightriders'), id: 'my-riders' }]
    expect(() => new Game({ ...rules, presets: ['wrap-horizontal'], packs })).toThrow(
      'impossible start: black is in check',
    )
  })

  it('offers every preset on chess', () => {
    expect(presets.flatMap(({ id }) => objectionTo(id, {}) ?? [])).toEqual([])
  })

  it('numbers the starts of Chess960 on a variant that takes it', () => {
    const rules = { variant: 'berolina', presets: ['chess960'] }
    const { startFen } = new Game({ ...rules, startNumber: 7 })
    expect([startCount(rules), startNumberOf(rules, startFen), startCount({})]).toEqual([960, 7, 0])
  })

  const seeds = Array.from({ length: Number(process.env.PROPERTY_SEEDS ?? 8) }, (_, i) => i + 1)

  it.each(seeds)('undo, SAN and FEN leave play the same under random rules (%i)', (seed) => {
    const random = seeded(seed)
    const rules = randomRules(random)
    const [game, twin] = [new Game(rules), new Game(rules)]
    const stateless = !rules.presets.some((id) =>
      ['hit-points', 'cooldown', 'capture-shield', 'first-blood'].includes(id),
    )
    const before = []
    while (game.result() === null && before.length < 60) {
      before.push([game.hash(), ucis(game)])
      const { san } = game.play(random.pick(ucis(game)))
      twin.play(san)
      expect(twin.hash(), `${JSON.stringify(rules)} ${san}`).toBe(game.hash())
      if (!stateless || before.length % 10 !== 0 || game.result()) continue
      const loaded = new Game({ ...rules, fen: game.fen() })
      expect([loaded.fen(), ucis(loaded)]).toEqual([game.fen(), ucis(game)])
    }
    expect(before).not.toEqual([])
    for (const state of before.reverse()) {
      game.undo()
      expect([game.hash(), ucis(game)]).toEqual(state)
    }
  })
})
