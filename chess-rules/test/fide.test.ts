import { Session } from '@paratype/rete'
import { Chess } from 'chess.js'
import { describe, expect, it } from 'vitest'
import { Game, IllegalMoveError, perft, rulesetJson } from '../src'
import { after, fixture, seeded, ucis } from './support'

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'

describe('perft', () => {
  it.each([
    [null, 3, 8902],
    [KIWIPETE, 2, 2039],
    ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 3, 2812],
    ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', 3, 9467],
  ])('counts %s to depth %i, and leaves no trace', (fen, depth, nodes) => {
    const game = new Game({ fen })
    const before = [game.hash(), game.events()]
    expect(perft(game, depth)).toBe(nodes)
    expect([game.hash(), game.events()]).toEqual(before)
  })

  it('looks past a draw by rule', () => {
    expect(perft(new Game({ fen: '7k/8/8/8/8/8/8/K7 w - - 0 1' }), 2)).toBe(9)
  })
})

it('agrees with chess.js on moves, SAN, FEN and endings in seeded random games', () => {
  for (let seed = 1; seed <= 6; seed++) {
    const random = seeded(seed)
    const fen = seed % 2 ? KIWIPETE : undefined
    const [ours, theirs] = [new Game({ fen }), new Chess(fen)]
    while (!theirs.isGameOver() && ours.history().length < 200) {
      const moves = theirs.moves({ verbose: true })
      expect(ucis(ours)).toEqual(moves.map(({ lan }) => lan).sort())
      const { lan, san } = random.pick(moves)
      theirs.move(san)
      expect(ours.play(random.below(2) ? lan : san).san).toBe(san)
      expect(ours.fen()).toBe(theirs.fen())
    }
    expect(ours.result() !== null).toBe(theirs.isGameOver())
  }
})

describe('the classic games', () => {
  const scores = fixture('classics.pgn')
    .split(/\n\n/)
    .filter((block) => block.startsWith('1.'))
    .map((block) =>
      block
        .replace(/\d+\.|1-0/g, '')
        .trim()
        .split(/\s+/),
    )

  it('are five', () => expect(scores).toHaveLength(5))

  it.each(scores.map((score) => [score]))(
    'replay, as do their event logs, and undo (%#)',
    (score) => {
      const game = new Game()
      const hashes = score.map((san) => {
        const hash = game.hash()
        expect(game.play(san).san).toBe(san)
        return hash
      })
      const replayed = new Session({ schema: rulesetJson([]).schema })
      replayed.replay(JSON.parse(JSON.stringify(game.events())))
      expect(replayed.hash()).toBe(game.hash())
      for (const hash of hashes.reverse()) {
        game.undo()
        expect(game.hash()).toBe(hash)
      }
    },
  )
})

describe('the rules are the productions', () => {
  const fen = 'r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1'

  it.each([
    ['castl', ['e1c1', 'e1g1']],
    ['en-passant', ['e5d6']],
  ])('deleting those named %s removes exactly their moves', (word, lost) => {
    const ruleset = rulesetJson([])
    ruleset.rules = ruleset.rules.filter(({ name }) => !name.includes(word))
    const all = ucis(new Game({ fen }))
    expect(all).toEqual(expect.arrayContaining(lost))
    expect(ucis(new Game({ fen, ruleset }))).toEqual(all.filter((uci) => !lost.includes(uci)))
    expect(perft(new Game({ ruleset }), 3)).toBe(8902)
  })

  it('refuses a ruleset that is not one', () => {
    expect(() => new Game({ ruleset: { version: 2 } })).toThrow(/A ruleset is/)
  })
})

describe('endings', () => {
  const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'

  it.each([
    ['checkmate', 'black', undefined, 'f3 e5 g4 Qh4'],
    ['checkmate', 'white', '7k/8/6K1/8/8/8/8/R7 w - - 99 80', 'Ra8'],
    ['stalemate', null, '7k/8/6K1/8/8/8/8/5Q2 w - - 0 1', 'Qf7'],
    ['fifty-moves', null, '7k/8/6K1/8/8/8/8/R7 w - - 99 80', 'Ra2'],
    ['threefold-repetition', null, undefined, SHUFFLE],
    ['insufficient-material', null, '7k/8/8/8/8/8/r7/K7 w - - 0 1', 'Kxa2'],
    ['insufficient-material', null, '7k/8/8/8/8/8/r7/K6N w - - 0 1', 'Kxa2'],
    ['insufficient-material', null, '2b4k/8/8/8/8/8/r7/K6B w - - 0 1', 'Kxa2'],
  ])('%s', (reason, winner, fen, moves) => {
    const game = after(moves, { fen })
    expect(game.result()).toEqual({ winner, reason })
    expect(game.legalMoves()).toEqual([])
    game.undo()
    expect(game.result()).toBeNull()
  })

  it.each([
    ['bishops on both colours', '1b5k/8/8/8/8/8/8/K6B w - - 0 1', ''],
    ['a knight each', '1n5k/8/8/8/8/8/8/K6N w - - 0 1', ''],
    [
      'a repetition that lost castling rights',
      undefined,
      'Nf3 Nf6 Rg1 Ng8 Rh1 Nf6 Rg1 Ng8 Rh1 Nf6',
    ],
    ['a repetition that lost en passant', undefined, 'e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'],
  ])('play goes on with %s', (_, fen, moves) => {
    expect(after(moves, { fen }).result()).toBeNull()
  })

  it('leaves draws by rule to the players in claim mode', () => {
    expect(after(`${SHUFFLE} e4`, { draws: 'claim' }).result()).toBeNull()
  })

  it('ends by resignation or agreement, which undo takes back first', () => {
    const game = after('e4')
    game.resign('white')
    expect(game.result()).toEqual({ winner: 'black', reason: 'resignation' })
    expect(() => game.agreeDraw()).toThrow(/already over/)
    game.undo()
    game.agreeDraw()
    expect(game.result()).toEqual({ winner: null, reason: 'agreement' })
    expect(game.history()).toHaveLength(1)
  })

  it.each(['white', null])('ends as claimed, for %s, when Black has left', (winner) => {
    const game = after('e4')
    expect(() => game.end({ type: 'abandonment', by: 'black', winner: 'black' })).toThrow(/Nobody/)
    game.end({ type: 'abandonment', by: 'black', winner })
    expect(game.result()).toEqual({ winner, reason: 'abandonment' })
    expect(game.explainResult()[0].text).toBe('Black left the game.')
  })
})

describe('a move that cannot be played', () => {
  it.each([
    ['', 'e4e5', 'There is no piece on e4.'],
    ['', 'e7e5', "It is white's move"],
    ['', 'c1e3', 'The pawn on d2 is in the way.'],
    ['', 'g1g3', 'A knight does not move from g1 to g3.'],
    ['', 'e2d3', 'only by capturing'],
    ['', 'Qh5', 'The pawn on e2 is in the way.'],
    ['', 'Nd4', 'No white knight can go to d4.'],
    ['', 'O-O', 'You cannot castle while the bishop on f1 and the knight on g1 are in the way.'],
    ['', 'e4=Q', 'does not promote'],
    ['', 'hello', 'is not a move'],
    ['d4 e6 Nc3 Bb4', 'Ne4', 'Your knight is pinned by the bishop on b4'],
    ['d4 e6 h3 Bb4', 'a3', 'in check from the bishop on b4'],
    ['d4 d5 Nf3 e6', 'Nd2', 'could be Nbd2 or Nfd2'],
    [
      'e4 b6 g3 Ba6 Bg2 e6 Nf3 d6',
      'e1g1',
      'You cannot castle across f1, which the bishop on a6 attacks.',
    ],
    ['f3 e5 g4 Qh4', 'a3', 'The game is over.'],
  ])('after "%s", %s names its cause and changes nothing', (moves, move, cause) => {
    const game = after(moves)
    const before = [game.hash(), game.events()]
    expect(() => game.play(move)).toThrow(IllegalMoveError)
    expect(() => game.play(move)).toThrow(cause)
    expect([game.hash(), game.events()]).toEqual(before)
  })
})

it('promotes to a queen when UCI names no piece, but never guesses in SAN', () => {
  const fen = '7k/P7/8/8/8/8/8/K7 w - - 0 1'
  expect(after('a7a8', { fen }).history()[0]).toMatchObject({ uci: 'a7a8q', san: 'a8=Q+' })
  expect(() => after('a8', { fen })).toThrow(/Name the piece/)
})
