import { describe, expect, it } from 'vitest'
import { builtIn, declared, times } from './rulings'

const STALEMATE = 'k7/8/1Q6/8/8/8/8/7K w - - 0 1'

describe('the value of an ending', () => {
  it('can make checkmate a win', () =>
    builtIn('misere').ends(
      null,
      'f3 e5 g4 Qh4',
      'white',
      'checkmate',
      'White is checkmated, which in this game wins.',
    ))

  it('can make stalemate a loss', () =>
    builtIn('chaturanga').ends(
      'k7/2K5/8/8/8/8/7R/8 w - - 0 1',
      'h2h3 a8a7 h3b3 a7a8 b3b7',
      'white',
      'stalemate',
      'Black has no legal move, and in this game that is a win for White.',
    ))

  it('can go by the number of pieces', () =>
    builtIn('suicide').ends(
      '8/8/8/p7/P7/8/7P/8 w - - 0 1',
      'h2h3',
      'black',
      'stalemate',
      'Black has no legal move, so the side with fewer pieces wins: Black, with 1 against 2.',
    ))

  it('can give every draw to one side', () =>
    builtIn('armageddon').ends(
      STALEMATE,
      'b6c7',
      'black',
      'stalemate',
      'Black has no legal move, and is not in check. In this game a draw counts as a win for Black.',
    ))
})

describe('extinction', () => {
  it('comes with the last of a kind', () =>
    builtIn('kinglet').ends(
      'k7/8/8/3p4/4P3/8/8/K7 w - - 0 1',
      'e4d5',
      'white',
      'extinction',
      'Black has no pawn left.',
    ))

  it('counts in good English', () =>
    declared({
      pieces: { knight: null, man: { letter: 'N', moves: 'K', look: 'man' } },
      extinction: { kinds: ['man'], left: 2 },
    }).ends(
      'k4nnn/8/8/8/8/8/8/KNNN3R w - - 0 1',
      'h1h8',
      'white',
      'extinction',
      'Black has only two men left.',
    ))

  it('lets a bared king answer', () => {
    const shatranj = builtIn('shatranj')
    shatranj.goesOn('kr6/8/8/8/8/8/8/1R5K w - - 0 1', 'b1b8')
    shatranj.ends(
      'k6r/8/8/8/8/8/8/K6R w - - 0 1',
      'h1h8 a8a7',
      'white',
      'bare-king',
      'Black has only one piece left, and cannot do the same to White at once.',
    )
  })
})

describe('a flag', () => {
  it('can need a move of survival', () => {
    const [jesonmor, fen] = [builtIn('jesonmor'), 'n8/9/9/9/9/9/3N5/9/N8 w - - 0 1']
    jesonmor.ends(
      fen,
      'd3e5 a9b7',
      'white',
      'flag',
      "White's knight has reached its goal, and Black has had a move to stop it.",
    )
  })

  it('can need a safe square', () => {
    const dobutsu = builtIn('dobutsu')
    dobutsu.ends(
      '3/L2/2l/3[] w - - 0 1',
      'a3a4',
      'white',
      'flag',
      "Sente's lion has reached its goal.",
    )
    dobutsu.goesOn('1g1/L2/2l/3[] w - - 0 1', 'a3a4')
  })

  it('can need several pieces', () => {
    const rules = declared(
      { flag: { squares: 'd4 e4', piece: 'knight', count: 2 } },
      'flagPiece = n',
      'flagRegionWhite = d4 e4',
      'flagRegionBlack = d5 e5',
      'flagPieceCount = 2',
    )
    rules.goesOn(null, 'Nf3 a6 Nd4 a5 Nc3 a4')
    rules.ends(
      null,
      'Nf3 a6 Nd4 a5 Nc3 a4 Ne4',
      'white',
      'flag',
      "White's army has reached its goal.",
    )
  })
})

it('counts checks', () => {
  builtIn('5check').ends(
    'k7/8/8/8/8/8/8/1R5K w - - 1+5 0 1',
    'b1a1',
    'white',
    'checks',
    'White has given check 5 times, which wins this game.',
  )
  builtIn('karouk').ends(
    'k7/8/8/8/8/8/8/1R5K w - - 1+1 0 1',
    'b1a1',
    'white',
    'checks',
    'White has given check, which wins this game.',
  )
})

it('counts the moves against a bare king', () => {
  const [makruk, fen] = [builtIn('makruk'), 'k7/8/8/8/8/8/8/1RR4K b - 16 14 60']
  expect(makruk.at(fen, 'a8a7').statuses()).toEqual([{ colour: 'black', text: 'Count: 8 of 8' }])
  expect(makruk.at(fen, 'a8a7 h1h2 a7a6').statuses()).toMatchObject([{ text: 'Count: 8 of 8' }])
  makruk.ends(fen, 'a8a7 h1h2 a7a6', null, 'counting', 'The count has passed 8 with no checkmate.')
})

describe('a mate in shatar', () => {
  const shatar = builtIn('shatar')

  it('loses by a knight alone', () =>
    shatar.ends(
      '6rk/6pp/8/6N1/8/8/8/K7 w - - 0 1',
      'g5f7',
      'black',
      'forbidden-mate',
      'White has given checkmate with a knight alone, which is forbidden and loses.',
    ))

  it('draws with no earnest check', () =>
    shatar.ends(
      '6bk/7p/8/8/8/8/8/K1B5 w - - 0 1',
      'c1b2',
      null,
      'checkmate',
      'Black is mated, but no check in the series came from a piece that can win by it, so this is a draw.',
    ))
})

describe('repetition', () => {
  const xiangqi = builtIn('xiangqi')

  it('warns, and can lose for one side', () => {
    const [minishogi, round] = [builtIn('minishogi'), 'e1e2 a5a4 e2e1 a4a5']
    expect(minishogi.at(null, round).statuses()).toEqual([
      { colour: 'white', text: 'Repetition: 2 of 4' },
    ])
    minishogi.ends(
      null,
      times(3, round),
      'black',
      'repetition',
      'The same position has come up four times, which here is a win for Gote.',
    )
  })

  it('loses by perpetual check', () =>
    xiangqi.ends(
      '4k4/R8/9/9/9/9/9/9/9/3K5 w - - 0 1',
      times(2, 'a9a10 e10e9 a10a9 e9e10'),
      'black',
      'perpetual-check',
      'Red has repeated the position by giving check with every move, which loses.',
    ))

  it('loses by perpetual chase', () =>
    xiangqi.ends(
      '4k4/9/1c7/9/9/9/9/9/9/R2K5 w - - 0 1',
      times(2, 'a1b1 b8a8 b1a1 a8b8'),
      'black',
      'perpetual-chase',
      'Red has repeated the position by chasing one piece with every move, which loses.',
    ))

  it('loses by going to and fro', () =>
    builtIn('janggimodern').ends(
      null,
      `${times(2, 'a1a2 e9e10 a2a1 e10e9')} a1a2`,
      'black',
      'to-and-fro',
      'Cho has moved the same chariot to and fro too often, which loses.',
    ))
})
