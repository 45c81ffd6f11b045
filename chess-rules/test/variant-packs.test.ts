import { describe, expect, it } from 'vitest'
import { checkPack, conflicts, diagramOf, Game, presetPack, RulesError } from '../src'
import { after, examplePack, fixture, ucis } from './support'

const packOf = (fields) => ({ version: 2, id: 'mine', name: 'Mine', description: 'x', ...fields })
const declaring = (variant) => ({ packs: [packOf({ variant })] })
const examples = [
  { name: 'a', move: 'e4', legal: true },
  { name: 'b', move: 'e2e5', legal: false },
]
const changing = (fields) => ({ packs: [packOf({ examples, ...fields })] })

describe('a pack that declares a variant', () => {
  const packs = [examplePack('archbishops')]

  it('gives a new piece its moves, its letter and a place among the promotions', () => {
    const game = after('Ag3 e5 Axe5', { packs })
    expect(game.fen()).toBe('rnbqkabnr/pppp1pppp/9/4A4/9/9/PPPPPPPPP/RNBQK1BNR b KQkq - 0 2')
    const promoting = new Game({ packs, fen: '8k/P8/9/9/9/9/9/K8 w - - 0 1' })
    expect(promoting.play('a8=A').uci).toBe('a7a8a')
    expect(diagramOf(checkPack(packs[0])).equipment.files).toBe(9)
  })

  it('castles from where its start has the king and rooks', () => {
    const game = after('O-O O-O-O', { packs, fen: 'r3k3r/9/9/9/9/9/9/R3K3R w KQkq - 0 1' })
    expect(game.fen()).toBe('2kr4r/9/9/9/9/9/9/R5RK1 w - - 2 2')
  })

  it('loses by stalemate with one option', () => {
    const game = after('Qb6', { packs, fen: 'k8/9/9/1Q7/9/9/9/K8 w - - 0 1' })
    expect(game.result()).toEqual({ winner: 'white', reason: 'stalemate' })
  })

  it('takes presets, but no second variant and no pack that is written for chess', () => {
    const rules = { packs: packs.map((pack) => checkPack(pack)) }
    expect(conflicts({ ...rules, presets: ['portals', 'crazyhouse'] })).toEqual([])
    expect(conflicts({ ...rules, variant: 'grand' })).toEqual([
      'Grand and Archbishops are each a variant, and a game has one.',
    ])
    expect(() => new Game({ packs: [...packs, examplePack('wazir-knights')] })).toThrow(
      'is written for Chess, and not for Archbishops.',
    )
  })

  it('has holes, which a leap passes and a slide does not', () => {
    const game = new Game(
      declaring({ files: 4, ranks: 5, start: '3k/4/4/**2/RN1K', castling: false }),
    )
    expect(game.fen()).toBe('3k/4/4/**2/RN1K w - - 0 1')
    expect(
      game
        .legalMoves()
        .filter(({ role }) => role !== 'king')
        .map(({ uci }) => uci),
    ).toEqual(['b1a3', 'b1c3', 'b1d2'])
    expect(game.explain('Ra3').reasons[0].text).toBe('The board has a hole at a2.')
  })

  it('lets the sides differ', () => {
    const pieces = {
      knight: { moves: { white: 'N', black: 'C' } },
      pawn: { promotes: { white: ['rook'], black: true } },
      king: { royal: { white: true, black: false } },
    }
    const rules = { ...declaring({ pieces }), fen: '1n2k3/P7/8/8/8/8/7p/K3R3 b - - 0 1' }
    const from = (game, square) => ucis(game).filter((uci) => uci.startsWith(square))
    expect(from(after('', rules), 'b8')).toEqual(['b8a5', 'b8c5', 'b8e7'])
    expect(from(after('', rules), 'h2').join(' ')).toBe('h2h1b h2h1k h2h1n h2h1q h2h1r')
    expect(from(after('Na5', rules), 'a7')).toEqual(['a7a8r'])
  })

  it('keeps every royal piece safe, where a side has several', () => {
    const rules = declaring({ pieces: { queen: { royal: true } } })
    const game = after('e4 e5 Qg4 d6', rules)
    expect(game.checkedSquares()).toEqual(['g4'])
    expect(game.explain('a3').legal).toBe(false)
    expect(game.explain('Qh3').legal).toBe(false)
    expect(game.explain('Qg3').legal).toBe(true)
  })

  it('plays on the largest board', () => {
    const start = 'rnbckqqcbnnr/pppppppppppp/12/12/12/12/12/12/12/12/PPPPPPPPPPPP/RNBCKQQCBNNR'
    const pieces = { camel: { letter: 'C', moves: 'C', look: 'M10 35h20L20 5z' } }
    const game = after('l4 l9 Rl3 Ce9', declaring({ files: 12, ranks: 12, start, pieces }))
    expect(game.history().map(({ uci }) => uci)).toEqual(['l2l4', 'l11l9', 'l1l3', 'd12e9'])
  })

  it('castles onto the rook if the king has a move of its own to where it would land', () => {
    const rules = {
      ...declaring({ pieces: { king: { moves: 'KD' } } }),
      fen: '4k3/8/8/8/8/8/8/4K2R w K',
    }
    expect(['e1g1', 'e1h1'].map((uci) => after('', rules).play(uci).san)).toEqual(['Kg1', 'O-O'])
  })

  it.each([
    [{ pieces: { knight: { promotes: ['queen'] } } }, 'k7/8/8/8/8/8/8/3NK3 w'],
    [{ pieces: { bishop: { promotes: ['queen'] } } }, 'k7/8/8/8/8/8/8/2B1K3 w'],
    [{ pieces: { king: { promotes: ['queen'] } } }, 'k7/8/8/8/8/8/8/4K3 w'],
    [{ facingKings: true }, 'k7/8/8/8/8/8/8/3NK3 w'],
    [{ start: 'knbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/KNBQKBNR' }, 'k7/8/8/8/8/8/8/K1B1K3 w'],
  ])('with %j plays on from %s, where a win is possible', (variant, fen) => {
    expect(new Game({ ...declaring(variant), fen }).result()).toBeNull()
  })

  const camel = { letter: 'C', moves: 'C', look: 'camel' }

  it.each([
    [{ files: 13 }, 'At variant.files: this is more than the limit of 12'],
    [{ ranks: 0 }, 'At variant.ranks: this is less than 1'],
    [{ files: 10 }, 'At variant.start: rank 8 has 8 squares instead of 10'],
    [{ parent: 'capablanka' }, 'At variant.parent: there is no variant'],
    [{ stalemate: 'lose' }, 'At variant.stalemate: this must be "loss" or "draw" or "win"'],
    [{ stalemates: 'loss' }, 'unknown key "stalemates"'],
    [{ pieces: { queen: null } }, '"q" in rank 8 is not the letter of a piece'],
    [{ pieces: { quen: null } }, '"quen" is not one of pawn, knight'],
    [{ pieces: { camel: { ...camel, letter: 'N' } } }, 'the knight has the letter "N" too'],
    [{ pieces: { camel: { ...camel, letter: 'CA' } } }, 'a letter is one capital'],
    [{ pieces: { camel: { ...camel, moves: 'CY' } } }, 'At variant.pieces.camel.moves: in "Y"'],
    [{ pieces: { camel: { ...camel, look: '<svg onload="x"/>' } } }, 'a look is SVG path data'],
    [{ pieces: { camel: { ...camel, look: 'M0 0"/><script>' } } }, 'a look is SVG path data'],
    [{ pieces: { camel: { letter: 'C', moves: 'C' } } }, 'but has no "look"'],
    [{ pieces: { '<b>': camel } }, 'a piece has a name of up to 30 letters'],
    [{ pieces: { pawn: { promotes: ['camel'] } } }, '"camel" is not one of'],
    [{ promotionZone: '*9' }, '"*9" is not on this board of 8 by 8'],
    [{ extinction: { kinds: ['bishops'] } }, '"bishops" is not one of'],
    [{ castling: { kingSide: 'b', queenSide: 'g' } }, 'a file to the right of'],
    [{ files: 8, ranks: 1, start: 'KNR2rnk' }, 'so set this to false'],
    [{ castling: { kingSide: 'j' } }, 'do not both fit on the board'],
    [{ start: '8/8/8/8/8/8/8/K7 w - - 0 1' }, 'black has no king'],
  ])('is refused for %j, with the place and the cause', (variant, message) => {
    expect(() => new Game(declaring(variant))).toThrow(RulesError)
    expect(() => new Game(declaring(variant))).toThrow(message)
  })
})

describe('a pack of version 2', () => {
  const pawnCapture = { gait: 'pawn-capture', role: 'pawn' }

  it.each(['disarmed', 'removedGait'])(
    'loses en passant with a pawn capture that is %s',
    (attr) => {
      const game = after('e4 a6 e5 d5', changing({ facts: [{ attr, value: pawnCapture }] }))
      expect(ucis(game)).not.toContain('e5d6')
      expect(game.fen().split(' ')[3]).toBe('-')
    },
  )

  it('lets any gait take en passant', () => {
    const facts = [{ attr: 'takesEnPassant', value: { gait: 'bishop-slide' } }]
    const game = after('e4 b5 Bd3 a6 Be2 h5', changing({ facts }))
    expect(game.play('Bxh5').removed).toHaveLength(1)
    expect(after('d4 h5 Bh6', changing({ facts })).history()[2].removed).toMatchObject([
      { square: 'h5' },
    ])
  })

  it('reads the en passant square', () => {
    const when = [{ attr: 'enPassant', id: 'game', value: { square: '?square' } }]
    const value = { square: '?square', shape: 'ring', tone: 'red', text: '', label: 'Passed' }
    const game = after(
      'e4',
      changing({ rules: [{ name: 'r', when, derive: { attr: 'marker', value } }] }),
    )
    expect(game.markers().map(({ square }) => square)).toEqual(['e3'])
  })

  it('removes a gait, and leaves the portals open', () => {
    const facts = [{ attr: 'removedGait', value: { gait: 'knight-leap', role: 'knight' } }]
    const fen = '7k/7p/8/8/1N6/8/P7/K7 w - - 0 1'
    const game = new Game({ ...changing({ facts }), presets: ['portals'], fen })
    expect(ucis(game).filter((uci) => uci.startsWith('b4'))).toEqual(['b4g5'])
  })

  describe('sets down a piece of the other colour', () => {
    const when = [
      { attr: 'capture', value: { move: '?move', colour: '?colour', victim: '?victim' } },
      { attr: 'piece', id: '?victim', value: { role: '?role', colour: '?owner' } },
      { attr: 'candidate', value: { move: '?move', from: '?from' } },
    ]
    const value = {
      move: '?move',
      colour: '?colour',
      piece: '?victim',
      role: '?role',
      square: '?from',
      owner: '?owner',
    }
    const swapping = changing({ rules: [{ name: 'swap', when, derive: { attr: 'put', value } }] })

    it('which keeps its colour', () => {
      expect(after('e4 d5 exd5', swapping).fen()).toMatch(/^rnbqkbnr\/ppp1pppp\/8\/3P4\/4p3\//)
    })

    it('and so does not go to a pocket as well', () => {
      expect(after('e4 d5 exd5', { ...swapping, presets: ['crazyhouse'] }).pockets()).toEqual([])
    })

    it('but not in version 1', () => {
      expect(() => checkPack({ ...swapping.packs[0], version: 1 })).toThrow('needs "version": 2')
    })

    it('but not where it would attack the king', () => {
      const game = new Game({ ...swapping, fen: '7k/8/1r6/8/N7/8/8/K7 w - - 0 1' })
      expect(game.explain('Nxb6').reasons[0].text).toBe(
        'The black rook set down on a4 would attack your king on a1.',
      )
    })
  })

  it('suits the variants that it names, and plays its examples on the first', () => {
    const facts = [{ attr: 'removedGait', value: { gait: 'archbishop-leap', role: 'archbishop' } }]
    const own = [examples[0], { name: 'b', move: 'Ad3', legal: false }]
    const rules = changing({ variants: ['capablanca', 'grand'], facts, examples: own })
    expect(new Game({ ...rules, variant: 'grand' }).explain('Ah4').legal).toBe(false)
    expect(() => new Game(rules)).toThrow(
      'Mine is written for Capablanca or Grand, and not for Chess.',
    )
  })

  it('plays its examples on the first variant that has what it needs', () => {
    const own = [examples[0], { name: 'b', move: 'Ad4', legal: false }]
    const pack = packOf({ variants: 'any', needs: ['archbishop'], examples: own })
    expect(diagramOf(checkPack(pack)).equipment.files).toBe(10)
  })

  it('can be a copy of a preset, on any variant that the preset suits', () => {
    const packs = [{ ...presetPack('atomic'), id: 'mine' }]
    expect(after('e4 d5 exd5', { variant: 'capablanca', packs }).pieces()).toHaveLength(38)
  })

  const veto = { attr: 'veto', value: { move: '?move', reason: 'x' } }
  const candidate = { attr: 'candidate', value: { move: '?move', to: 'a3' } }

  it.each([
    [
      { rules: [{ name: 'r', description: 'Not {mvoe}.', when: [candidate], derive: veto }] },
      'at description: {mvoe} is not a variable of this rule, which has {move}.',
    ],
    [
      { rules: [{ name: 'r', when: [{ ...candidate, otherwise: 'No { move }.' }], derive: veto }] },
      'at when[0].otherwise: { move } is not a variable',
    ],
    [
      { facts: [{ attr: 'removedGait', value: { gait: 'knight-jump', role: 'knight' } }] },
      '"knight-jump" is not one of pawn-step',
    ],
    [{ variants: ['capablanka'] }, 'At variants[0]'],
    [{ needs: ['one-king'] }, 'Mine needs the one-king, and Chess has none.'],
    [{ version: 1, variant: {} }, 'At variant: this needs "version": 2.'],
    [
      { version: 1, facts: [{ attr: 'removedGait', value: pawnCapture }] },
      'That needs "version": 2.',
    ],
  ])('is refused for %j', (fields, message) => {
    expect(() => new Game(changing(fields))).toThrow(message)
  })
})

it.each(['shatranj', 'knightmate', 'extinction'])(
  'keeps the released pack %s apart from the variant',
  (id) => {
    const packs = [JSON.parse(fixture(`released-packs/${id}.json`))]
    expect(new Game({ packs }).description().variant.id).toBe('chess')
    expect(new Game({ variant: id }).description().variant.id).toBe(id)
    expect(() => new Game({ variant: id, packs })).toThrow('is written for Chess')
  },
)
