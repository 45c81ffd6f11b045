import { describe, it } from 'vitest'
import { builtIn, declared } from './rulings'

const [xiangqi, janggi, cambodian] = ['xiangqi', 'janggi', 'cambodian'].map((id) => builtIn(id))

describe('xiangqi', () => {
  const fen = '4k4/9/9/9/9/2B3P2/9/3K5/9/9 w - - 0 1'

  it.each([
    ['d3d4', 'The general on d3 may not leave its palace.'],
    ['c5e7', 'The elephant on c5 may not cross the river.'],
    ['g5h5', 'The soldier on g5 may move like that only once it has crossed the river.'],
    ['d3e3', 'Your general on e3 would face the general on e10, with no piece between them.'],
    ['e10e9', "It is Red's move, and the general on e10 is Black's."],
    ['pass', 'These rules do not let you pass.'],
    ['--', 'These rules do not let you pass.'],
    ['d3d3', 'The general on d3 must go to another square: these rules do not let you pass.'],
  ])('refuses %s', (move, sentence) => xiangqi.refuses(fen, move, sentence))

  it('lets a soldier step sideways beyond the river', () =>
    xiangqi.allows(fen, 'g5g6 e10e9 g6h6', 'The soldier on g6 can move to h6.'))

  it('blocks a horse at its leg', () =>
    xiangqi.refuses(
      null,
      'b1d2',
      'The horse on b1 cannot jump, and the elephant on c1 blocks its leg.',
    ))

  it('names the sides', () => {
    xiangqi.refuses(null, 'He5', "No horse of Red's can go to e5.")
    xiangqi.checks(
      '4k4/9/9/9/9/9/9/3K5/9/R8 w - - 0 1',
      'a1e1',
      "The chariot on e1 attacks Black's general on e10.",
    )
  })
})

describe('janggi', () => {
  const fen = '9/3k5/9/9/1c7/9/9/5R3/4K4/1C1C5 w - - 0 1'

  it('follows the lines of the palace', () => {
    janggi.allows(fen, 'e2d3', 'The general on e2 can move to d3.')
    janggi.refuses(
      fen,
      'f3g4',
      'A chariot moves like that only along the lines of a palace, and g4 is not on one.',
    )
    janggi.refuses(
      fen,
      'f3f2 d9d10 f2e1',
      'A chariot moves like that only along the lines of a palace, and f2 is not on one.',
    )
  })

  it('has cannons that must jump, and leave each other alone', () => {
    janggi.refuses(
      fen,
      'b1b3',
      'The cannon on b1 must jump a piece to go to b3, and there is none to jump.',
    )
    janggi.refuses(fen, 'b1e1', 'A cannon cannot jump another, and the cannon on d1 is in the way.')
    janggi.refuses(fen, 'f3b3 d9d10 b1b6', 'A cannon cannot capture another cannon.')
  })

  it.each(['pass', '--', 'e2e2'])('lets a side play %s', (move) =>
    janggi.allows(null, move, 'You may pass.'),
  )

  it('writes a pass on the general', () =>
    janggi.refuses(
      null,
      'a1a1',
      'The chariot on a1 must go to another square. A pass is written "pass", or e2e2.',
    ))

  it('has no pass in check', () =>
    janggi.refuses(
      '9/3k5/9/9/4r4/9/9/9/4K4/R8 w - - 0 1',
      'pass',
      'Your general on e2 is in check from the chariot on e6, and this move leaves it there.',
    ))

  it('counts points after two passes', () =>
    janggi.ends(
      null,
      'pass pass',
      'black',
      'passes',
      'Both sides have passed. So the points decide, and Han has 73.5 against 72.',
    ))

  it('has bikjang', () => {
    const facing = '9/3k5/9/9/9/9/9/R8/4K4/9 w - - 0 1'
    janggi.refuses(
      facing,
      'e2d2 d9d10',
      'The generals face each other. You must end that with this move, or pass.',
    )
    janggi.ends(
      facing,
      'e2d2 pass',
      'white',
      'bikjang',
      'The generals face each other, and Han has passed. So the points decide, and Cho has 13 against 1.5.',
    )
  })
})

describe('first moves', () => {
  const fen = (rook) => `4k3/${rook}/8/8/8/8/8/3KM3 b DE - 0 1`

  it('are made once', () => {
    cambodian.allows(null, 'd1b2', 'The king on d1 can move to b2.')
    cambodian.refuses(
      fen('r7'),
      'a7a6 d1b2 a6a7 b2d3',
      'The king on b2 may leap like that only as its first move, and has lost that right.',
    )
  })

  it('are lost to a rook on the file', () =>
    cambodian.refuses(
      fen('r7'),
      'a7d7 d1b2',
      'The king on d1 may leap like that only as its first move, and has lost that right.',
    ))

  it('do not escape check', () =>
    cambodian.refuses(
      '4k3/8/8/8/8/4n3/8/3KM3 w DE - 0 1',
      'd1b2',
      'The king on d1 may not leap out of check.',
    ))
})

it('keeps a king in check from fleeing', () =>
  builtIn('makpong').refuses(
    '3rk3/8/8/8/8/8/7R/3K4 w - - 0 1',
    'd1c1',
    'Your king may not flee from check. It can only capture its one attacker.',
  ))

it('lands a grasshopper just beyond its hurdle', () => {
  const [hoppers, fen] = [builtIn('grasshopper'), '7k/8/8/8/8/P7/8/G6K w - - 0 1']
  hoppers.allows(fen, 'a1a4', 'The grasshopper on a1 can jump the pawn on a3 to a4.')
  hoppers.refuses(
    fen,
    'a1a5',
    'The grasshopper on a1 lands just beyond a piece that it jumps, and there is none on a4.',
  )
})

it('can forbid every check', () => {
  const rules = declared({ noChecks: true }, 'checking = false')
  rules.refuses(
    'k7/8/8/8/8/8/8/1R5K w - - 0 1',
    'b1a1',
    'No move may give check, and your rook would attack the king on a8.',
  )
  rules.refuses(
    'k7/8/8/8/8/N7/8/R6K w - - 0 1',
    'a3c4',
    'No move may give check, and your rook on a1 would attack the king on a8.',
  )
})

it('can allow a pass only in stalemate', () => {
  const rules = declared({ pass: 'stalemate' }, 'passOnStalemate = true')
  rules.refuses(null, 'pass', 'You may pass only when you have no other move.')
  rules.allows('k7/2Q5/8/8/8/8/8/7K b - - 0 1', 'pass', 'You may pass.')
})

it('can allow one side alone to pass', () => {
  const rules = declared({ pass: { white: false, black: true } }, 'passBlack = true')
  rules.refuses(null, 'pass', 'These rules do not let you pass.')
  rules.allows(null, 'e4 pass', 'You may pass.')
})

it('takes a triple step en passant on either square', () => {
  const rules = declared(
    { pieces: { pawn: { moves: 'fmWfceFifmnDifmnH' } } },
    'tripleStepRegionWhite = *2',
    'tripleStepRegionBlack = *7',
  )
  const fen = '7k/8/8/8/1p6/8/P7/7K w - - 0 1'
  rules.allows(fen, 'a2a5 b4a3', 'The pawn on b4 may take the pawn on a5 en passant.')
  rules.allows(
    fen.replace('8/1p6', '1p6/8'),
    'a2a5 b5a4',
    'The pawn on b5 may take the pawn on a5 en passant.',
  )
})

describe('castling', () => {
  const fen = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1'

  it('can be on opposite wings only', () => {
    const rules = declared({ castling: { opposite: true } }, 'oppositeCastling = true')
    rules.refuses(
      fen.replace('8/R3K', '5P2/R3K'),
      'O-O O-O',
      "You have no right to castle on the king's side. Here that goes when your king or that rook moves, and also when the other side castles on that wing.",
    )
    rules.allows(fen, 'O-O O-O-O', 'Your king on e8 may castle with the rook on a8.')
  })

  it('can win', () => {
    const rules = declared({ castling: { wins: 'Qq' } }, 'castlingWins = Qq')
    rules.ends(fen, 'O-O-O', 'white', 'castling', 'White has castled, which wins this game.')
    rules.ends(
      fen,
      'O-O',
      'black',
      'castling',
      'White has lost the right to castle that would have won.',
    )
    rules.goesOn(fen, 'h1h2')
  })
})
