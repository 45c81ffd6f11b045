import { describe, it } from 'vitest'
import { builtIn, declared } from './rulings'

const [minishogi, kyoto, micro] = ['minishogi', 'kyotoshogi', 'micro'].map((id) => builtIn(id))
const FACES = 'k4/3SP/5/1+R3/1G2K[] w - - 0 1'

describe('turning', () => {
  it('is a choice in the zone', () => {
    minishogi.allows(FACES, 'd4d5+', 'The silver on d4 can become a promoted silver on d5.')
    minishogi.allows(FACES, 'd4d5', 'The silver on d4 can move to d5.')
  })

  it.each([
    [
      'd4c3+',
      'The silver on d4 turns over only on a move that starts or ends in the promotion zone, and d4 and c3 are both outside it.',
    ],
    ['b2c2+', 'The dragon on b2 is a promoted rook already.'],
    ['b2c2-', 'The dragon on b2 does not turn back into a rook.'],
    ['b1c1+', 'A gold does not promote.'],
    ['d4d5-', 'The silver on d4 is not promoted, so it cannot turn back.'],
    ['d4d5r', 'A silver can become only a promoted silver.'],
    ['b1b3', 'A gold does not move from b1 to b3.'],
  ])('refuses %s', (move, sentence) => minishogi.refuses(FACES, move, sentence))

  it('can be compulsory, both ways', () => {
    kyoto.refuses(null, 'e1e2', 'The pawn on e1 must become a rook with this move.')
    kyoto.refuses(null, 'a1a2', 'The tokin on a1 must become a lance with this move.')
    kyoto.allows(null, 'a1a2-', 'The tokin on a1 can become a lance on a2.')
  })

  it('can need a capture', () => {
    micro.refuses(null, 'd2d3+', 'A pawn becomes a knight only when it captures.')
  })
})

it('leaves no piece at a dead end', () => {
  minishogi.refuses(
    FACES,
    'e4e5',
    'The pawn on e4 must promote on e5, since a pawn could never move again from there.',
  )
  minishogi.refuses('k4/5/5/5/4K[P] w - - 0 1', 'P@c5', 'A pawn could never move again from c5.')
})

describe('a promotion zone with limits', () => {
  const rules = declared(
    {
      promotionZone: '*7-*8',
      optionalPromotion: true,
      noDeadEnds: true,
      promotionLimits: { queen: 1 },
    },
    'promotionRegionWhite = *7 *8',
    'promotionRegionBlack = *2 *1',
    'mandatoryPawnPromotion = false',
    'immobilityIllegal = true',
    'promotionLimit = q:1',
  )
  const fen = '7k/8/P7/8/8/8/8/1Q2K3 w - - 0 1'

  it('lets a pawn wait', () =>
    rules.allows(fen, 'a6a7', 'The pawn on a6 may go to a7 without promoting.'))

  it('only replaces what is lost', () =>
    rules.refuses(
      fen,
      'a6a7q',
      'A pawn can become a queen only to replace one that is lost, and you still have 1.',
    ))
})

describe('promotion in place', () => {
  const sittuyin = builtIn('sittuyin')
  const fen = 'k7/8/8/4P3/8/1P6/8/7K[] w - - 0 1'

  it('stays or steps', () => {
    sittuyin.allows(fen, 'e5e5f', 'The pawn on e5 can become a general on e5.')
    sittuyin.allows(fen, 'e5d6f', 'The pawn on e5 can become a general on d6.')
    sittuyin.refuses(
      fen,
      'e5e6f',
      'The pawn on e5 promotes where it stands, or with one move as a general to an empty square.',
    )
  })

  it.each(['b3b3f', 'b3b4f'])('needs a promotion square for %s', (move) =>
    sittuyin.refuses(
      fen,
      move,
      'The pawn on b3 may promote only from a promotion square, or as your last pawn.',
    ),
  )

  it('attacks nothing', () =>
    sittuyin.refuses(
      'k7/2r5/8/4P3/8/1P6/8/7K[] w - - 0 1',
      'e5d6f',
      'A new general may attack nothing, and on d6 it would attack the rook on c7.',
    ))
})
