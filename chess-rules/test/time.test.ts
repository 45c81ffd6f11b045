import { parseFen } from 'chessops/fen'
import { setupPosition } from 'chessops/variant'
import { expect, it } from 'vitest'
import { FenError, Game, parseRulesFile } from '../src'
import { open } from './reading'
import { after, examplePack, fixture, seeded, ucis } from './support'

const LONE_BLACK_KING = '7k/8/8/8/8/8/8/KR6 w - - 0 1'

it.each([
  [[], null, 'black'],
  [[], LONE_BLACK_KING, null],
  [['atomic'], LONE_BLACK_KING, null],
  [['king-of-the-hill'], LONE_BLACK_KING, 'black'],
  [['first-blood'], LONE_BLACK_KING, 'black'],
])('when White runs out of time under %j from %s, the winner is %s', (presets, fen, winner) => {
  const game = new Game({ presets, fen })
  const hash = game.hash()
  expect([game.isOutOfTime('white', 1), game.isOutOfTime('white', -5), game.hash()]).toEqual([
    false,
    true,
    hash,
  ])
  game.end({ type: 'time', by: 'white' })
  expect(game.result()).toEqual({ winner, reason: 'time' })
})

function winnerOnTime(options, by) {
  const game = new Game(options)
  game.end({ type: 'time', by })
  return game.result().winner
}

it.each([
  ['a knight against a queen', [], '8/8/3k4/2q5/8/8/4N3/4K3 b', null],
  ['a knight against a rook', [], '8/8/3k4/2r5/8/8/4N3/4K3 b', 'white'],
  ['a bishop against a rook', [], '8/8/3k4/2r5/8/8/4B3/4K3 b', null],
  ['a bishop against a rook', ['chess960'], '8/8/3k4/2r5/8/8/4B3/4K3 b', null],
  ['a bishop that changes shade', ['bishop-sidestep'], '8/8/3k4/2r5/8/8/4B3/4K3 b', 'white'],
  ['a lone knight', ['atomic'], '8/8/3k4/8/8/8/4N3/4K3 b', null],
  ['a lone knight', ['atomic', 'chess960'], '8/8/3k4/8/8/8/4N3/4K3 b', null],
  ['a lone knight', ['atomic', 'three-check'], '8/8/3k4/8/8/8/4N3/4K3 b', 'white'],
  ['a lone queen', ['horde'], '8/8/3k4/8/8/8/4Q3/8 b', null],
  ['a lone amazon', ['horde', 'amazon-queens'], '8/8/3k4/8/8/8/4Q3/8 b', 'white'],
  ['opposite bishops', ['antichess'], '8/8/3b4/8/8/8/4B3/8 b', null],
  ['a bare king', ['walls', 'three-check'], '8/8/3k3r/8/8/8/8/4K3 b', null],
])('judges the flag of Black against %s under %j', (_material, presets, fen, winner) => {
  expect(winnerOnTime({ presets, fen }, 'black')).toBe(winner)
})

it("lets a bare king win on time where a player's pack has a way of its own to win", () => {
  const fen = '8/8/3k4/ppppp3/8/8/8/4K3 b'
  expect(winnerOnTime({ packs: [examplePack('five-captures')], fen }, 'black')).toBe('white')
  expect(winnerOnTime({ packs: [examplePack('patient-queens')], fen }, 'black')).toBeNull()
})

/** Few pieces, of a few kinds, since that is where the judgement is close. */
function randomEnding(random, variant) {
  const board = Array(64).fill('1')
  const place = (letter) =>
    (board[
      random.pick(
        board.flatMap((on, i) =>
          on === '1' && (!/p/i.test(letter) || (i > 7 && i < 56)) ? i : [],
        ),
      )
    ] = letter)
  const kinds = random.pick(['b', 'n', 'nb', 'nbb', 'nbrq', 'pnbbrq', 'pnnbbrq'])
  const most = { horde: [3, 4], antichess: [2, 2] }[variant] ?? [3, 2]
  const least = { horde: [1, 0], antichess: [1, 1] }[variant] ?? [0, 0]
  for (const side of [0, 1]) {
    const count = least[side] + random.below(most[side] - least[side] + 1)
    for (let i = 0; i < count; i++) place(random.pick(side ? kinds : kinds.toUpperCase()))
  }
  for (const king of { horde: 'k', antichess: '' }[variant] ?? 'Kk') place(king)
  const ranks = board.join('').match(/.{8}/g).join('/')
  const pocket =
    variant === 'crazyhouse' ? `[${random.pick(['', '', '', 'N', 'b', 'P', 'r'])}]` : ''
  return `${ranks.replace(/1+/g, (gap) => gap.length)}${pocket} ${random.pick('wb')} - - 0 1`
}

it.each([
  ['chess', [], 250],
  ['atomic', ['atomic'], 250],
  ['antichess', ['antichess'], 150],
  ['horde', ['horde'], 900],
  ['crazyhouse', ['crazyhouse'], 120],
  ['3check', ['three-check'], 60],
  ['kingofthehill', ['king-of-the-hill'], 40],
  ['racingkings', ['racing-kings'], 40],
])('judges a flag in random endings of %s as chessops does', (variant, presets, rounds) => {
  const random = seeded(rounds)
  let compared = 0
  for (let round = 0; round < rounds; round++) {
    const fen = randomEnding(random, variant)
    const theirs = setupPosition(variant, parseFen(fen).unwrap())
    let game
    try {
      game = new Game({ presets, fen, draws: 'claim' })
    } catch (error) {
      if (!(error instanceof FenError)) throw error
    }
    if (!game || game.result() || theirs.isErr) continue
    for (const [by, other] of [
      ['white', 'black'],
      ['black', 'white'],
    ]) {
      game.end({ type: 'time', by })
      const winner = theirs.value.hasInsufficientMaterial(other) ? null : other
      expect(game.result(), `${fen}, ${by} flags`).toEqual({ winner, reason: 'time' })
      game.undo()
    }
    compared++
  }
  expect(compared).toBeGreaterThan(rounds / 3)
})

it.each([
  '[FEN "8/8/3k4/2q5/8/8/4N3/4K3 b - - 0 1"]\n[ParatypeEnding "time black"]\n\n1-0',
  JSON.stringify({
    ...{ version: 1, presets: [], packs: [], draws: 'automatic', moves: [] },
    startFen: '8/8/3k4/2q5/8/8/4N3/4K3 b - - 0 1',
    ending: { type: 'time', by: 'black' },
    outcome: { winner: 'white', reason: 'time' },
  }),
])('keeps a win on time that an export of 0.1.0 records (%#)', (text) => {
  const { game } = open(text)
  expect(game.result()).toEqual({ winner: 'white', reason: 'time' })
})

it('takes a preset that 0.1.0 exported, before it could judge a flag, for that preset', () => {
  const text = fixture('atomic-0.1.0.json')
  expect(parseRulesFile(text, 'atomic.json')).toEqual({ presets: ['atomic'], packs: [] })
  expect(() => parseRulesFile(text.replace('"rank": 10', '"rank": 11'), 'a')).toThrow('built-in')
})

it('lets a finished game stand, whatever the clock reads', () => {
  expect(after('f3 e5 g4 Qh4').isOutOfTime('black', 0)).toBe(false)
})

it('restores any earlier ply as a game of its own, past undos', () => {
  const random = seeded(3)
  const game = new Game({ presets: ['hit-points', 'crazyhouse'] })
  const hashes = [game.hash()]
  while (hashes.length <= 80) {
    if (hashes.length > 1 && random.below(5) === 0) game.undo()
    else game.play(random.pick(ucis(game)))
    hashes.splice(game.history().length, Infinity, game.hash())
  }
  for (const ply of [0, 1, 29, 30, 31, 79, 80]) expect(game.at(ply).hash()).toBe(hashes[ply])

  const fork = game.at(40)
  fork.undo()
  expect([fork.hash(), fork.history().length]).toEqual([hashes[39], 39])
  fork.play(ucis(fork)[0])
  expect([game.hash(), fork.at(3).hash()]).toEqual([hashes[80], hashes[3]])
  expect(() => game.at(81)).toThrow('plies 0 to 80')
})
