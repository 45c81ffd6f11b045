import { describe, expect, it } from 'vitest'
import { builtIn, declared } from './rulings'

it('can make captures compulsory', () =>
  builtIn('losers').refuses(null, 'e4 d5 e4e5', 'A capture is compulsory: exd5.'))

describe('a blast', () => {
  const fen = '3qk3/8/8/8/8/8/8/3RK3 w - - 0 1'

  it('takes the pieces beside it', () =>
    builtIn('nocheckatomic').ends(fen, 'd1d8', 'white', 'extinction', 'Black has no king left.'))

  it('spares what is proof against it', () => {
    const atomar = builtIn('atomar')
    atomar.goesOn(fen.replace('8/3R', 'P7/3R'), 'd1d8')
    atomar.refuses('8/8/8/8/8/p7/3k4/4K3 w - - 0 1', 'e1d2', 'A king cannot capture another king.')
  })

  const rules = declared({ blast: 'petrifying' })

  it('may not reach your own royal piece', () => {
    rules.refuses(
      '6k1/8/8/8/8/8/1n5R/K7 w - - 0 1',
      'h2b2',
      'That capture would blow up your own king on a1.',
    )
    rules.refuses(
      '7k/8/8/8/8/8/p7/K7 w - - 0 1',
      'a1a2',
      'That capture would blow up your own king on a1. Your king never captures, since it would explode.',
    )
  })

  it('can leave walls of what stood beside it', () => {
    const before = '7k/8/8/2bn4/8/8/8/K1RR4 w - - 0 1'
    expect(rules.at(before, 'd1d5').fen()).toBe('7k/8/8/2*5/8/8/8/K1R5 b - - 0 1')
    rules.refuses(before, 'd1d5 h8h7 c1c6', 'The wall on c5 is in the way.')
  })
})

describe('petrifying', () => {
  const petrified = builtIn('petrified')
  const fen = '3r3k/8/8/3n4/8/8/p7/K2R4 w - - 0 1'

  it('leaves a wall that nothing takes', () =>
    petrified.refuses(fen, 'd1d5 d8d5', 'The wall on d5 is in the way.'))

  it('keeps a king from capturing', () =>
    petrified.refuses(fen, 'a1a2', 'Your king never captures, since it would turn to stone.'))
})

describe('pseudo-royal pieces', () => {
  const [coregal, spartan] = [builtIn('coregal'), builtIn('spartan')]

  it('may not be left attacked', () =>
    coregal.refuses(
      '2r4k/8/8/8/8/8/8/3QK3 w - - 0 1',
      'd1c1',
      'Your queen would be attacked on c1 by the rook on c8. In this game that queen is royal, since you have none to spare.',
    ))

  it('are mated by a fork', () =>
    coregal.ends(
      '6k1/8/8/8/1n6/8/8/Q3K3 b - - 0 1',
      'b4c2',
      'black',
      'checkmate',
      "White's queen on a1 and king on e1 are both in check, and no move saves both.",
    ))

  it('may be left while another is safe', () =>
    spartan.allows('k6k/4h3/8/8/8/8/8/R3K3 b - - 0 1', 'e7d6', 'The hoplite on e7 can move to d6.'))

  it('may not all be attacked', () => {
    const fen = 'k6k/4h3/8/8/8/8/8/R3K2R b - - 0 1'
    spartan.checks(
      fen,
      '',
      "The rook on a1 attacks Sparta's king on a8. The rook on h1 attacks Sparta's king on h8.",
    )
    spartan.refuses(
      fen,
      'e7d6',
      'One of your kings must be safe, and this move leaves them all attacked. Your king on a8 is in check from the rook on a1, and this move leaves it there. Your king on h8 is in check from the rook on h1, and this move leaves it there.',
    )
  })
})
