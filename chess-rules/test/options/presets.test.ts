import { describe, expect, it } from 'vitest'
import { mixedGames, playMix } from '../../conformance/mixes'
import { conflicts, Game, objectionTo, presetPack } from '../../src'
import { engineOf } from '../../src/game/engine'
import { ucis } from '../support'
import { builtIn } from './rulings'

describe('a preset does what it says', () => {
  it("rides a shogi knight's own leap", () => {
    const game = builtIn('judkins', 'nightriders').at('k5/6/6/6/6/2N2K[] w - - 0 1')
    expect(ucis(game).filter((uci) => uci.startsWith('c1'))).toEqual([
      'c1a5+',
      'c1b3',
      'c1d3',
      'c1e5+',
    ])
  })

  it('keeps any royal piece from capturing in Atomic', () =>
    builtIn('minixiangqi', 'atomic').refuses(
      '4k2/7/7/7/7/2r4/2K4 w - - 0 1',
      'c1c2',
      'A general never captures in Atomic, since it would explode. The chariot on c2 is in the way, and the general on c1 cannot capture like that.',
    ))

  it('joins no two palaces round the cylinder', () =>
    expect(
      ucis(builtIn('janggi', 'wrap-horizontal').at('9/3k5/9/9/9/9/9/5R3/4K4/9 w - - 0 1')),
    ).not.toContain('f3d10'))

  it('rests no king, royal or not', () =>
    builtIn('kinglet', 'cooldown').allows(
      null,
      'e4 e5 Ke2 d6 e2e3',
      'The king on e2 can move to e3.',
    ))

  it('neither turns nor gates on a strike', () => {
    builtIn('minishogi', 'hit-points').refuses(
      'k2g1/3S1/5/5/4K[] w - - 0 1',
      'd4d5+',
      'The silver on d4 only strikes, and a piece that stays where it is does not promote.',
    )
    builtIn('seirawan', 'hit-points').refuses(
      'r3k3/8/8/8/8/8/8/R3K3[H] w A - 0 1',
      'a1a8h',
      'The rook on a1 only strikes, and stays where it is, so no hawk can enter there.',
    )
  })
})

describe('what is on offer', () => {
  it.each([
    ['knightmate', 'centaur-kings', 'needs a king that does not leap like a knight already'],
    ['torpedo', 'double-advance-any-turn', 'needs pawns that do not double-step from everywhere'],
    ['pawnback', 'pawns-move-backward', 'needs pawns that do not step back already'],
    ['newzealand', 'cannon-rooks', 'needs a rook that moves and captures as in chess'],
    ['fox-and-hounds', 'cooldown', 'needs more than one piece for each side'],
    ['fox-and-hounds', 'first-blood', 'needs pieces that capture'],
    [
      'breakthrough',
      'crazyhouse',
      'needs a game that is not won by putting a common piece on a goal',
    ],
    ['atomar', 'capture-shield', 'needs captures that do not explode'],
    ['misere', 'horde', 'needs a game that is won by giving checkmate'],
    ['5check', 'hit-points', 'needs a game that does not count checks already'],
    [
      'xiangqi',
      'first-blood',
      'the cannon on b3 would win with the first move, by taking the horse on b10.',
    ],
    ['nightrider', 'atomic', 'the nightrider on b1 would win with the first move'],
    [
      'minishogi',
      'cannon-rooks',
      'the rook on e1 would attack the king on e5 before the first move.',
    ],
  ])('leaves out %s with %s', (variant, preset, reason) => {
    expect(objectionTo(preset, { variant })).toContain(reason)
    expect(conflicts({ variant, presets: [preset] })).toEqual([objectionTo(preset, { variant })])
  })

  it.each([
    ['xiangqi', 'hit-points'],
    ['shogi', 'portals'],
    ['shogi', 'pawns-move-backward'],
    ['janggi', 'first-blood'],
    ['janggi', 'cooldown'],
  ])('has %s with %s', (variant, preset) => expect(objectionTo(preset, { variant })).toBeNull())

  it('names only the presets that spoil a start, unless another saves it', () => {
    const rules = { variant: 'gardner', presets: ['nightriders', 'cooldown', 'wrap-horizontal'] }
    expect(conflicts(rules)).toEqual([
      'In Gardner with Nightriders and Cylinder board, the knight on b1 would attack the king on e5 before the first move.',
    ])
    expect(new Game({ ...rules, presets: [...rules.presets, 'hit-points'] }).result()).toBeNull()
  })
})

it("weighs no more drops for a player's copy of Crazyhouse than for the preset", () => {
  const copy = { ...presetPack('crazyhouse'), id: 'my-house' }
  const { rules } = engineOf(new Game({ packs: [copy] })).rulebook
  expect([rules.has('kernel:weigh-attempt'), rules.has('kernel:weigh-every-move')]).toEqual([
    true,
    false,
  ])
})

const SAMPLE = ['kyotoshogi', 'minixiangqi', 'shouse', 'sittuyin', 'petrified', 'spartan']

it.each(mixedGames(1, 40).filter(({ variant }) => SAMPLE.includes(variant)))(
  '$variant plays and explains under random presets',
  (game) => expect(playMix(game).history().length).toBeGreaterThan(3),
)
