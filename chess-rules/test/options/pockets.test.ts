import { describe, expect, it } from 'vitest'
import { builtIn, declared } from './rulings'

const [minishogi, kyoto, placement, seirawan] = [
  'minishogi',
  'kyotoshogi',
  'placement',
  'seirawan',
].map((id) => builtIn(id))

describe('drops', () => {
  const fen = 'k4/5/5/2P2/4K[PS] w - - 0 1'

  it('take what was captured, unpromoted', () => {
    minishogi.allows('k4/5/3+r1/3G1/4K[] w - - 0 1', 'd2d3 a5a4 R@c1', 'You may drop a rook on c1.')
    minishogi.refuses(fen, 'R@c1', 'You have no rook in your pocket.')
    minishogi.refuses(
      fen,
      '+S@c1',
      'A piece is dropped unpromoted: as a silver, and not as a promoted silver.',
    )
  })

  it('put no second pawn on a file', () => {
    minishogi.refuses(
      fen,
      'P@c4',
      'The pawn on c2 is on that file already, and you may not drop another pawn there.',
    )
    minishogi.allows(fen.replace('P2', '+P2'), 'P@c4', 'You may drop a pawn on c4.')
  })

  it('may show either face', () => {
    const held = 'k4/5/5/5/4K[P] w - - 0 1'
    kyoto.allows(held, '+P@c3', 'You may drop a rook on c3.')
    kyoto.refuses(held, '+P@e1', 'The king on e1 is in the way.')
    kyoto.refuses(held, '+S@c3', 'You have no silver in your pocket.')
  })

  it('lose if a pawn mates', () =>
    minishogi.ends(
      'k4/2G2/1S3/5/4K[P] w - - 0 1',
      'P@a4',
      'black',
      'forbidden-mate',
      'Sente has given checkmate by dropping a pawn, which is forbidden and loses.',
    ))

  it('keep to their zone', () => {
    placement.refuses(null, 'N@a3', 'A knight may be dropped only on your first rank.')
    builtIn('sittuyin').refuses(null, 'N@a4', 'A knight may be dropped only on your first 3 ranks.')
  })

  it('leave bishops on both shades', () => {
    placement.refuses(
      null,
      'B@a1 B@a8 B@c1',
      'Your bishops must stand on both shades, and you have enough on dark squares.',
    )
    placement.refuses(
      null,
      'N@a1 N@a8 N@c1 N@c8 R@e1 R@e8 R@g1',
      'That would leave no dark square for your bishop.',
    )
  })

  it('can be compulsory', () =>
    placement.refuses(
      null,
      'e2e4',
      'You must drop a piece from your pocket before you make any other move.',
    ))

  it('give the right to castle once king and rook are home', () => {
    const last = '4k3/8/8/8/8/8/8/4K3[R] w - - 0 1'
    placement.allows(last, 'R@h1 e8e7 e1g1', 'Your king on e1 may castle with the rook on h1.')
  })

  describe('with no checks and one kind first', () => {
    const rules = declared(
      { drops: true, noDropChecks: true, mustDrop: 'knight' },
      'pieceDrops = true',
      'dropChecks = false',
      'mustDrop = true',
      'mustDropType = n',
    )
    const held = (pocket) => `k7/8/8/8/8/8/8/1R5K[${pocket}] w - - 0 1`

    it('refuse only the drop that checks', () => {
      rules.refuses(
        held('R'),
        'R@a3',
        'No drop may give check, and your rook would attack the king on a8.',
      )
      rules.allows(held('R'), 'b1a1', 'The rook on b1 can move to a1.')
    })

    it('come in order', () =>
      rules.refuses(held('RN'), 'R@c3', 'You must drop your knight before any other piece.'))

    it('keep pawns off the edges', () => {
      rules.refuses(held('P'), 'P@c1', 'A pawn cannot be dropped on your first rank.')
      rules.refuses(held('P'), 'P@c8', 'A pawn cannot be dropped where it could promote.')
    })
  })
})

describe('gating', () => {
  it('brings a piece in behind a first move', () => {
    seirawan.allows(
      null,
      'g1f3h',
      'Your hawk may enter on g1, which your knight leaves for the first time.',
    )
    expect(seirawan.at(null, 'g1f3h').fen()).toContain('RNBQKBHR')
  })

  it.each([
    [
      'e2e4h',
      'A hawk enters only where a piece leaves your first rank with its first move, and the pawn on e2 has no such gate.',
    ],
    [
      'Nf3 a6 Ng1 a5 Nf3/E',
      'An elephant enters only where a piece leaves your first rank with its first move, and the knight on g1 has no such gate.',
    ],
    ['g1f3h a6 b1c3h', 'You have no hawk in your pocket.'],
    [
      'H@e4',
      'Your hawk is not dropped. It enters on the square that another piece leaves with its first move.',
    ],
  ])('refuses %s', (line, sentence) => seirawan.refuses(null, line, sentence))

  it('has no part in why a plain move fails', () =>
    builtIn('shouse').refuses(
      '4k3/8/8/8/8/8/8/R3K3[P] w A - 0 1',
      'a1b3',
      'A rook does not move from a1 to b3.',
    ))

  it('does not lift a pin', () =>
    seirawan.refuses(
      '4k3/8/8/8/8/8/8/r1N1K3[H] w C - 0 1',
      'c1d3h',
      'Your knight is pinned by the rook on a1: moving it would expose your king on e1.',
    ))
})
