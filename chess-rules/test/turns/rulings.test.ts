// What random play and the presets' own examples do not pin down.
import { describe, expect, it } from 'vitest'
import { Game, IllegalMoveError, moveNumbering, perft, playTurn } from '../../src'
import { after, examplePack, ucis } from '../support'

const under = (presets, fen, moves = '', more = {}) =>
  after(moves, { presets: presets.split(' '), fen, ...more })
const placement = (game) => game.fen().split(' ')[0]

describe('a turn', () => {
  it('says what is wanted at each step', () => {
    const game = new Game({ presets: ['duck', 'double-move'] })
    const prompts = 'e4 *@a3 e5 *@a4 d5 *@a3'.split(' ').map((step) => {
      game.play(step)
      return `${game.turn()}: ${game.prompt()}`
    })
    expect(prompts).toEqual([
      'white: Place the duck',
      'black: Move 1 of 2',
      'black: Place the duck (move 1 of 2)',
      'black: Move 2 of 2',
      'black: Place the duck (move 2 of 2)',
      'white: Move 1 of 2',
    ])
  })

  it('has one number for all its steps', () => {
    const game = under('progressive', null, 'e4 e5 d5 Nf3 Nc3')
    const numberOf = moveNumbering(game.startFen, game.history())
    expect(
      [0, 1, 2, 3, 4, 5].map(numberOf).map(({ number, colour }) => number + colour[0]),
    ).toEqual(['1w', '1b', '1b', '2w', '2w', '2w'])
  })

  it('is played whole or not at all, if it is written with commas', () => {
    const game = new Game({ presets: ['duck'] })
    expect(() => playTurn(game, 'e4,e2e7')).toThrow(IllegalMoveError)
    expect(playTurn(game, 'e2e4,e4e5').map(({ san }) => san)).toEqual(['e4', '*@e5'])
    expect(game.history()).toHaveLength(2)
  })

  it('counts each step as a ply of perft', () => {
    expect(perft(new Game({ presets: ['duck'] }), 2)).toBe(20 * 32)
  })

  it('ends when its side has no further move, which is no stalemate', () => {
    const game = under('double-move', '7k/8/8/p7/8/P7/2q5/K7 w - - 0 2', 'a4')
    expect([game.turn(), game.result()]).toEqual(['black', null])
  })

  it('repeats only as a whole', () => {
    const game = under('double-move', '6nk/8/8/8/8/8/8/KN6 w - - 0 2')
    const results = 'Nc3 Nb1 Nf6 Ng8 Nc3 Nb1 Nf6 Ng8'.split(' ').map((move) => {
      game.play(move)
      return game.result()?.reason
    })
    expect(results).toEqual([...Array(7).fill(undefined), 'threefold-repetition'])
  })

  it('counts once towards the fifty-move rule, which waits for its end', () => {
    const fen = '7k/8/8/8/8/8/P7/KR6 w - - 99 2'
    expect([
      under('double-move', fen, 'Rb2').result(),
      under('double-move', fen, 'Rb2 a3').result(),
      under('double-move', fen, 'Rb2 Rb3').result()?.reason,
    ]).toEqual([null, null, 'fifty-moves'])
  })

  it.each([
    ['chess', [], '4k3/8/8/8/8/8/8/R3K3 w - - 0 2 made=1', 'here a turn is one move'],
    ['chess', ['double-move'], '4k3/8/8/8/8/8/8/R3K3 w - - 0 2 made=2', 'has no step left'],
  ])(
    'cannot be half done in a FEN that %s %j has no such turn for',
    (variant, presets, fen, cause) => {
      expect(() => new Game({ variant, presets, fen })).toThrow(cause)
    },
  )
})

describe('with other presets', () => {
  it('a piece rests for the whole of its next turn', () => {
    const game = under(
      'double-move cooldown',
      '7k/p7/8/8/8/8/P7/KN6 w - - 0 2',
      'Nc3 a3 a6 Kg8 Kb1',
    )
    expect(ucis(game).filter((uci) => uci.startsWith('c3'))).toEqual([])
  })

  it('each check ends a turn, and is counted', () => {
    const game = under('progressive three-check', '7k/8/8/8/8/8/8/KR6 w - - 0 3', 'Rb8')
    expect([game.turn(), game.fen()]).toEqual(['black', '1R5k/8/8/8/8/8/8/K7 b - - 2+3 1 3'])
  })

  it('a drop is a move of the kind that is dropped', () => {
    const game = under('dice crazyhouse', '7k/8/8/8/8/8/5q2/7K[N] w - - 0 1')
    expect([game.rolls()[0].roles, ucis(game).length]).toEqual([['knight', 'knight'], 61])
  })

  it('a piece that comes back goes to no pocket', () => {
    const fen = (rank) => `${rank}/8/8/3n4/8/8/3R4/K7[] w - - 0 1`
    expect(
      ['7k', '6k1'].map((rank) => placement(under('circe crazyhouse', fen(rank), 'Rxd5'))),
    ).toEqual(['6nk/8/8/3R4/8/8/8/K7[]', '6k1/8/8/3R4/8/8/8/K7[N]'])
  })

  it('a cannon jumps the duck, but not lava', () => {
    const fen = '3n3k/8/8/3*4/8/8/3R4/K7 w - - 0 1'
    const jumps = (id) => ucis(under(`cannon-rooks ${id}`, fen)).includes('d2d8')
    expect([jumps('duck'), jumps('lava')]).toEqual([true, false])
  })
})

describe('lava', () => {
  it('that takes the last move away gives stalemate', () => {
    const games = Array.from({ length: 150 }, (_, seed) =>
      under('lava', '6k1/8/8/8/8/8/3q4/K7 b - - 0 4', 'Kh8', { seed: String(seed) }),
    )
    const ended = games.filter((game) => game.result())
    expect(ended.length).toBeGreaterThan(0)
    for (const game of games)
      expect(game.result()?.reason).toBe(
        game.neutrals()[0].square === 'b1' ? 'stalemate' : undefined,
      )
  })

  it('does not fall once the game is over', () => {
    const game = under('lava', '6k1/8/8/8/8/8/3q4/K7 b - - 0 4', 'Qc2')
    expect([game.result()?.reason, game.neutrals()]).toEqual(['stalemate', []])
  })

  it('stops at an eighth of the board', () => {
    const fallen = (fen) => under('lava', fen, 'Ke4', { variant: 'gardner' }).neutrals().length
    expect(['4k/5/**3/P4/K4 b - - 0 4', '4k/5/***2/P4/K4 b - - 0 4'].map(fallen)).toEqual([3, 3])
  })
})

it('under Circe, a piece of another variant goes to the nearest start of its kind', () => {
  const fen = '9k/10/10/3n6/10/10/3R6/K9 w - - 0 1'
  expect(placement(under('circe', fen, 'Rxd5', { variant: 'capablanca' }))).toBe(
    '1n7k/10/10/3R6/10/10/10/K9',
  )
})

describe('a goal that the opponent may still answer', () => {
  it.each([
    ['jesonmor', null, 'c1d3 *@a5 a9b7 *@a4 d3e5'],
    ['shatranj', '4k3/8/8/8/*7/8/3p4/R2K4 w - - 0 20', 'Kxd2'],
  ])('costs no duck in %s', (variant, fen, moves) => {
    const game = under('duck', fen, moves, { variant })
    expect([game.turn(), game.prompt()]).toEqual(['white', 'Place the duck'])
  })

  it('is judged once the turn is over', () => {
    const fen = '4k3/8/8/8/8/8/3p4/R2K4 w - - 0 20'
    const game = under('double-move', fen, 'Kxd2', { variant: 'shatranj' })
    expect(game.prompt()).toBe('Move 2 of 2')
    game.play('Ra2')
    expect([game.turn(), game.result()]).toEqual(['black', null])
    playTurn(game, 'Kd8,Kc8')
    expect(game.result().winner).toBe('white')
  })
})

describe('under Chess960, Circe', () => {
  const drawn = (moves) => under('chess960 circe', null, moves, { startNumber: 0 })
  const roleOn = (game, square) => game.pieces().find((piece) => piece.square === square)?.role

  it('brings a piece back on the start that was drawn', () => {
    const game = drawn('e3 d6 a3 Nc6 a4 Qg4 a5 Qf3 gxf3')
    expect([roleOn(game, 'c8'), roleOn(game, 'd8')]).toEqual(['queen', undefined])
  })

  it('takes the nearer of two starts, if neither has the right shade', () => {
    const game = drawn('a3 h5 a4 Rh6 a5 Rf6 a6 Rf3 b3 Rh3 gxh3')
    expect(roleOn(game, 'h8')).toBe('rook')
  })
})

it('takes only the later of two pawns that passed one square', () => {
  const fen = '4k3/8/8/8/3p4/8/2P1P3/K7 w - - 0 2'
  const game = under('double-move', fen, 'c2e4 e2c4 d4d3', { variant: 'berolina' })
  expect(placement(game)).toBe('4k3/8/8/8/4P3/3p4/8/K7')
})

it('says that a neutral piece is not to be moved', () => {
  const { reasons } = under('duck', null, 'e4 *@e6').explain('e6e5')
  expect(reasons.map(({ text }) => text)).toEqual([
    'The duck belongs to neither side, so no move can start from e6.',
  ])
})

describe('a FEN from the middle of a turn', () => {
  const FEN = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1 made=1'
  const again = (game, id) => new Game({ packs: [examplePack(id)], fen: game.fen() })

  it('has its dice rolled anew', () => {
    const game = under('dice double-move', FEN)
    const [{ roles }] = game.rolls()
    expect(new Set(game.legalMoves().map(({ role }) => role))).toEqual(new Set(roles))
  })

  it('may owe a pick after a check', () => {
    const game = new Game({ packs: [examplePack('freeze')], fen: '4k3/p3n3/8/8/8/8/8/4RK2 w - -' })
    game.play('Rxe7')
    expect(again(game, 'freeze').prompt()).toBe('Pick a piece to freeze')
  })

  it('keeps a move that a pack has promised', () => {
    const game = after('e4 d5 exd5 Qxd5', { packs: [examplePack('underdog')] })
    expect([game.prompt(), again(game, 'underdog').prompt()]).toEqual(Array(2).fill('Move 2 of 2'))
  })

  it('owes no pick that the rules lack', () => {
    expect(() => under('double-move', `${FEN} owed=goose`)).toThrow('no "goose" can be owed here')
  })
})

describe('a rule that looks back at the last move', () => {
  it('ends janggi only on passes that have no move between them', () => {
    const janggi = (moves) => under('double-move', null, moves, { variant: 'janggi' }).result()
    expect(janggi('a4a5 a7a6 pass a5a6 pass')).toBeNull()
    expect(janggi('a4a5 a7a6 pass pass')).not.toBeNull()
  })

  it("starts makruk's count for a king that was bared earlier in the turn", () => {
    const countAfter = (moves) =>
      under('double-move', '7k/8/8/8/8/8/m7/R3K1R1 w - 128 10 30', moves, { variant: 'makruk' })
        .fen()
        .split(' ')
        .slice(3)
    expect(countAfter('Rxa2 Kd1')).toEqual(countAfter('Kd1 Rxa2'))
    expect(countAfter('Rxa2 Kd1')[0]).toBe('16')
  })
})

it('keeps en passant in a FEN, whatever the dice allow', () => {
  const games = [...'abcdefgh'].map((seed) =>
    under('dice', '4k3/8/8/3pP3/8/8/8/RNBQK3 w - d6 0 2', '', { seed }),
  )
  expect(new Set(games.map((game) => ucis(game).includes('e5d6'))).size).toBe(2)
  expect(new Set(games.map((game) => game.fen().split(' ')[3]))).toEqual(new Set(['d6']))
})
