// Every word of a file is used, or is plain prose outside a game, or is reported.
import { readFileSync } from 'node:fs'
import { deflateSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { decodeText, GameFileReader, makePgn } from '../src'
import { list, open, sansOf } from './reading'
import { fixture, seeded } from './support'

const ODDS = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1'
const ENDING = '8/5pk1/6p1/8/3R4/6P1/r4PK1/8 b - - 4 41'
const ITALIAN = '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5'
const tagged = (result, moves) => `[Event "Club"]\n[Result "${result}"]\n\n${moves}`

describe('what could be misread is refused', () => {
  it.each([
    ['1. e4 e5 2. Pf3 Pc6 *', '"Pf3" could be a knight'],
    ['1. Pf3 d5 2. g3 *', '"Pf3" could be a knight'],
    ['1. e4 e5 2. Pg1-f3 *', '"Pg1-f3" could be a knight'],
    ['1. 5254 5755 2. 7163 1-0', '"5254" is not a move. Numeric'],
    [tagged('*', '5254 5755 7163 *'), '"5254" is neither a move'],
    [tagged('*', '1. e4 5755 2. Nf3 *'), '"5755" is not a move'],
    [tagged('*', '1. e4 e5 7163 Nf3 *'), '"7163" is neither a move nor the number'],
    ['1. P-K4 P-K4 2. N-KB3 1-0', '"P-K4" is not a move'],
    ['1. e9 e5 2. Nf3 1-0', '"e9" is not a move'],
    ['1. i4 e5 2. Nf3 1-0', '"i4" is not a move'],
    ['1.4e e5 2. Nf3 1-0', 'is not a move'],
    ['1. Кf3 d5 1-0', '"Кf3" is not a move'],
    ['e9 e5 Nf3 Nc6 1-0', '"e9" is not a move'],
    ['1. e4 e5 2. Pf3 d6 3. Bc4 *', '"Pf3" could be a knight'],
    ['1. e4 e5 2. N f3 N c6 *', '"N" is not a move'],
    ['1. 52-54 57-55 1-0', '"52-54" is not a move'],
    ['5254 5755 7163 1-0', '"5254" is neither a move'],
    ['1. ε4 ε5 1-0', '"ε4" is not a move'],
    [`Puzzle: ${ENDING.replace('R', 'X')}\n*`, '"X" in rank 4 is not a piece'],
    [`2. ${ENDING.slice(2)}\n*`, 'has 7 ranks'],
    ['1. e9\n1-0', '"e9" is not a move'],
    ['2. Nf3 Nc6 1-0', 'Its moves start at "2. Nf3"'],
    ['1... e5 2. Nf3 1-0', 'Its moves start at "1... e5"'],
    [`${ODDS.replace('KQkq', 'KQxq')}\n1. e4 *`, '"KQxq" is not a set of castling rights'],
    [`${ODDS.replace('R1B', 'R1X')}\n1. e4 *`, '"X" in rank 1 is not a piece'],
    [`${ODDS.replace('8/', '')}\n1. e4 *`, 'has 7 ranks'],
    [`[FEN "${ENDING}"]\n${ODDS}\n1. e4 *`, 'two different FEN tags'],
    [tagged('*', '1. e4\n\nA fine move\n\ne5 *'), '"A" is not a move'],
  ])('%j, and its neighbours still open', (text, cause) => {
    const [before, bad, after] = list(`1. a3 *\n\n${text}\n\n1. d4 d5 0-1`)
    expect(() => bad.open()).toThrow(cause)
    expect([sansOf(before), sansOf(after)]).toEqual(['a3', 'd4 d5'])
  })

  it('and a P is a pawn where it cannot be a knight', () => {
    expect(sansOf(list('1. Pe4 Pe5 2. Pf3 Nc6')[0])).toBe('e4 e5 f3 Nc6')
    expect(sansOf(list('1. Pe4 Pe5')[0])).toBe('e4 e5')
  })
})

describe('a star', () => {
  it.each([
    ['* 1. e4 e5\n* 2. Nf3 Nc6', ['e4 e5 Nf3 Nc6']],
    ['My game:\n\n  * e4 e5\n  * Nf3 Nc6\n*', ['e4 e5 Nf3 Nc6']],
    ['* 1. e4 e5\n* 1. d4 d5', ['e4 e5', 'd4 d5']],
    ['1. e4 e5 {Even} * 1. d4 d5 *', ['e4 e5', 'd4 d5']],
  ])('is a bullet only where it starts a line of moves: %j', (text, games) => {
    expect(list(text).map(sansOf)).toEqual(games)
  })

  it('stays in a comment', () => {
    expect(open('1. e4 {Replies:\n* c5} e5 *').record.moves[0].comment).toMatch(/\* c5$/)
  })
})

describe('a forfeit', () => {
  it.each([
    ['0-0', `${ITALIAN} 0-0`, 6],
    ['0-0', `${ITALIAN} 4. 0-0 0-0`, 7],
    ['0-0', '1. e4 0–0 {Neither came.}', 1],
    ['0-0', '0-0', 0],
    ['0-0', `${ITALIAN} 0 - 0 double forfeit`, 6],
    ['0-0', `${ITALIAN} 0-0\nRound 2\n`, 6],
    ['0F-0F', '0F-0F', 0],
    ['--', '--', 0],
    ['1/2-0', `${ITALIAN} 1/2-0`, 6],
    ['0-1/2', `${ITALIAN} 0-½`, 6],
    ['-/-', `${ITALIAN} *`, 6],
  ])('of %s is no move, and no win or draw (%#)', (result, moves, plies) => {
    const { game, record, notices } = open(tagged(result, moves))
    expect([record.moves.length, game.result()]).toEqual([plies, null])
    expect(notices.at(-1)).toMatch(/neither a win nor a draw/)
    expect(makePgn(record, null)).toContain(`[Score "${result}"]`)
  })

  it('needs no tag where White would have numbered the move', () => {
    expect(open(`${ITALIAN} 0-0`).record.moves).toHaveLength(6)
    expect(open(`${ITALIAN} 4. 0-0`).record.moves).toHaveLength(7)
    expect(open('e4 e5 Nf3 Nc6 Bc4 Bc5 0-0').record.moves).toHaveLength(7)
  })

  it('that one side won is a win', () => {
    expect(open(tagged('+:-', '+:-'))).toMatchObject({
      record: { ending: { winner: 'white' } },
      notices: [],
    })
    expect(open(tagged('-/+', '*')).game.result()).toEqual({ winner: 'black', reason: 'declared' })
  })
})

describe('a position', () => {
  it.each([
    `${ODDS}\n\n1. e4 e5 *`,
    `Knight odds\nFEN: ${ODDS}\n1. e4 e5`,
    `[Event "Odds"]\n${ODDS}\n1. e4 e5 *`,
    `${ODDS} 1. e4 e5`,
    `${ODDS.slice(0, -4)} 1.e4 e5`,
    `position fen ${ODDS} moves e2e4 e7e5`,
    `${ODDS}\nWhite to move\n\nMoves: 1. e4 e5`,
    `[fen]${ODDS}[/fen] {Odds} 1. e4 e5`,
    `Look: https://lichess.org/analysis/${ODDS.replaceAll(' ', '_')} 1. e4 e5`,
    `[Event "Odds"] ; a remark\n[FEN: "${ODDS}"],\n{more}\n[White "A"]\n1. e4 e5 *`,
    `> [Event "Odds"]\n> [FEN "${ODDS}"]\n>\n> 1. e4 e5 *`,
    `[pgn][FEN "${ODDS}"]\n1. e4 e5 *`,
    `[FEN "${ODDS};"]\n1. e4 e5 *`,
  ])('is where its moves start (%#)', (text) => {
    const games = list(text)
    expect([games.map(sansOf), games[0].open().game.startFen]).toEqual([['e4 e5'], ODDS])
  })

  it.each([
    `https://lichess.org/analysis/standard/${ENDING.replaceAll(' ', '_')}`,
    `https://lichess.org/editor/${ENDING.replaceAll(' ', '_')}?color=black`,
    `lichess.org/analysis/${encodeURI(ENDING)}#0`,
    `https://www.chess.com/analysis?fen=${encodeURIComponent(ENDING)}&tab=analysis`,
    `https://example.org/board?fen=${ENDING.replaceAll(' ', '+')}`,
    `${ENDING.slice(0, -5)} bm Ra1; id "club.1"; hmvc 4; fmvn 41;`,
    `3. "${ENDING}"`,
    `\`${ENDING}\`\nBlack to move`,
    `Pos 1; **${ENDING}**`,
    `See <https://www.chess.com/analysis?fen=${encodeURIComponent(ENDING)}>`,
    `https://lichess.org/analysis/${ENDING}`,
    `Diagram 3: ${ENDING} ; Black to draw`,
  ])('opens alone: %s', (text) => {
    expect(list(text).map((listed) => listed.open().game.fen())).toEqual([ENDING])
  })

  it('keeps the words beside it', () => {
    expect(open(`${ENDING.slice(0, -5)} bm Ra1; id "club.1";`).record).toMatchObject({
      tags: { Event: 'club.1' },
      comment: 'bm Ra1; id "club.1";',
    })
  })

  it('is one of a list, with or without moves', () => {
    const games = list(
      `Puzzle 1\n${ODDS}\n\n2. Endgame (hard)\n${ENDING} Ra1!\n# next\n${ODDS}; ${ODDS}\n`,
    )
    expect(games.map(sansOf)).toEqual(['', 'Ra1', '', ''])
  })

  it.each([
    ['r3k3/8/8/8/8/8/8/4K3/p w - - 0 4', ['crazyhouse']],
    ['r3k3/8/8/8/8/8/8/4K3/ w - - 0 4', ['crazyhouse']],
    ['r3k3/8/8/8/8/8/8/4K3 w - - 0 4 +1+0', ['three-check']],
    ['rk4r1/8/8/8/8/8/8/RK4R1 w GAga - 4 12', ['chess960']],
    ['rk5r/8/8/8/8/8/8/RK5R w HAha - 4 12', ['chess960']],
    ['r3k2r/8/8/8/8/8/8/R3K2R w HAha - 4 12', []],
    ['nrkbbqrn/pppppppp/8/8/8/8/PPPPPPPP/BNRQNKRB w KQkq - 0 1', ['chess960']],
    [`https://lichess.org/analysis/atomic/${ENDING.replaceAll(' ', '_')}`, ['atomic']],
  ])('%s is played under %j', (text, presets) => {
    expect(open(text)).toMatchObject({ record: { presets }, notices: [] })
  })
})

describe('a game opens with a notice', () => {
  it.each([
    [tagged('1-0', '1. e4 e5 2. Nf3\n'), 3, /breaks off.* 1-0, is from its tag/],
    [tagged('1-0', '1. e4 e5 2. Nf\n'), 2, /breaks off/],
    [tagged('1-0', '1. e4 e5 {oops 2. Nf3 Nc6 {fine} 1-0'), 2, /may hold moves/],
    ['1. e4 e5; 2. Nf3 Nc6', 2, /may hold moves/],
    [`{${ODDS}}\n1. e4 *`, 1, /no FEN tag/],
    [`% ${ODDS}\n1. e4 *`, 1, /Line 1 is no part/],
    ['[Event "x"]\n[Site "y"]\n', 0, /breaks off/],
    [tagged('1-0', '1. e4 e5 {A long rema'), 2, /breaks off/],
    [tagged('1-0', '1. e4 e5 (1... c5 2. N'), 2, /breaks off/],
    [tagged('1-0', '1. e4 e5 0-1'), 2, /tag says "1-0", but the moves end with 0-1/],
    [tagged('1-0', '1. e4 e5 *'), 2, /tag says "1-0", but the moves end with \*/],
    [tagged('1-0', '1. f3 e5 2. g4 Qh4# 1-0'), 4, /the moves end the game 0-1/],
    ['4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1', 0, /rights KQkq, but .* only K\./],
    [
      tagged('*', '1. e4 {good e5 Nf3 {best} Nc6 3. Bc4 *'),
      3,
      /"3. Bc4" was played as White's move 2/,
    ],
    ['[Date "1"]\n[Date "2"]\n1. e4 *', 1, /Of two Date tags/],
    ['1. e4 e5 *\n\nBetter was Nf3 Nc6, said the coach.', 2, /Line 3 is no part of a game/],
    ['The 1. e4 e5 lesson\n[Event "x"]\n1. d4 *', 1, /Line 1 is no part of a game/],
  ])('%j', (text, plies, notice) => {
    const { record, notices } = open(text)
    expect([record.moves.length, notices]).toEqual([plies, [expect.stringMatching(notice)]])
  })

  it('wherever its file is cut', () => {
    const whole = tagged('1/2-1/2', `${ITALIAN} {Italian} (3... Nf6 $1) 4. O-O d6 5. Bxf7+ 1/2-1/2`)
    for (let end = whole.indexOf('1. e4'); end < whole.length - 4; end++)
      expect(open(whole.slice(0, end)).notices[0], whole.slice(0, end)).toMatch(/breaks off/)
  })

  it('and a sound one has none', () => {
    for (const listed of list(fixture('classics.pgn'))) expect(listed.open().notices).toEqual([])
  })
})

describe('a game opens as it was meant', () => {
  it.each([
    `${ITALIAN} 4. e1h1`,
    `${ITALIAN} 4. Ke1-h1`,
    `${ITALIAN} 4. Kg1`,
    `${ITALIAN} 4. 00`,
    `Moves: ${ITALIAN} 4. O-O`,
    `${ITALIAN} 4. O-O\n\nSent from my phone`,
    '1. e4 e5 2. Nf3 {Compare:\n[Event "Other"]\n1. e4 c5 0-1\n} Nc6 3. Bc4 Bc5 4. O-O *',
  ])('%j', (text) => {
    expect(list(text).map(sansOf)).toEqual(['e4 e5 Nf3 Nc6 Bc4 Bc5 O-O'])
  })

  it.each([
    'Game 1\n1. e4\nGame 2\n1. d4',
    'Game 1: 1. e4 e5\n\nGame 2: 1. d4 d5',
    '[Event "a"]\n1. e4\n\n## Game 2 (blitz)\n\n[Event "b"]\n1. d4',
  ])('under a title, after one with no result: %j', (text) =>
    expect(list(text).map((listed) => sansOf(listed).slice(0, 2))).toEqual(['e4', 'd4']),
  )

  it.each([
    'Next week we look at 1. d4 d5 and others.',
    'Caro-Kann (1. e4 c6)',
    '3. Bb5 is also good',
    '(2... Nc6 3. Bb5)',
    '[Round 1] Smith vs Jones',
    '{Club} newsletter, May',
    'A1 - B2',
    'home/user/chess/games/2024/club/a.pgn',
  ])('and the words %j are no game of their own', (words) =>
    expect(list(`1. e4 *\n\n${words}\n[Event "x"]\n1. d4 *`).map(sansOf)).toEqual(['e4', 'd4']),
  )

  it.each(['\n\nResult: 1-0', '\nWhite won 1-0', ' (1-0)'])('with the result %j', (result) => {
    expect(open(ITALIAN + result).game.result()).toEqual({ winner: 'white', reason: 'declared' })
  })

  it('with the signs and words beside its moves', () => {
    const { moves } = open('1. e4!± e5 =+ 2. Nf3+- ⊕ Black resigns. 1-0 on time\n').record
    expect(moves.map(({ nags, comment }) => [nags, comment])).toEqual([
      [[1, 16], undefined],
      [[15], undefined],
      [[18], '⊕ Black resigns. on time'],
    ])
  })

  it('with the joiners of its names and comments', () => {
    const [White, comment] = ['علی\u200cرضا 👩\u200d🦰', 'ශ්\u200dරී 🏴\u{e0067}\u{e0062}\u{e007f}']
    const { record } = open(`\u200d[White "${White}"]\n1. N\u200df3\u200e {${comment}} *`)
    expect([record.tags.White, record.moves[0].comment]).toEqual([White, comment])
    expect(open(makePgn(record, null)).record).toMatchObject(record)
  })
})

describe('bytes', () => {
  const PROSE =
    '{This is the opening that the world champion was known for in the best of his years}'

  it.each(['utf8', 'latin1'])(
    'in %s are read right however late the first accent comes',
    (encoding) => {
      const text = `${fixture('classics.pgn').repeat(500)}\n[White "Réti"]\n1. e4 ${PROSE} *`
      expect(list(Buffer.from(text, encoding), 65536).at(-1).tags.White).toBe('Réti')
    },
  )

  it('in UTF-8 are not taken for Latin-1 because the words around one accent are English', () => {
    expect(decodeText(Buffer.from(`${PROSE} é ${PROSE}`))).toBe(`${PROSE} é ${PROSE}`)
  })

  it('in Windows-1252 and Shift-JIS keep their signs', () => {
    expect(decodeText(Buffer.from('\x93Caf\xe9\x94 0\x960', 'latin1'))).toBe('“Café” 0–0')
    const { record } = open(readFileSync(new URL('fixtures/shift-jis.pgn', import.meta.url)))
    expect([record.tags.White, record.moves.length]).toEqual(['山田 太郎', 6])
  })

  it('of two encodings in one file are reported', () => {
    const game = '[White "Réti"]\n1. e4 *\n'
    const [first] = list(Buffer.concat([Buffer.from(game), Buffer.from(game, 'latin1')]))
    expect(first.open().notices).toEqual([expect.stringContaining('mixes encodings')])
  })

  const random = seeded(5)
  it.each([
    ['a picture', readFileSync(new URL('../../docs/screenshot.png', import.meta.url))],
    ['an archive', deflateSync(fixture('classics.pgn'))],
    ['noise', Buffer.from(Array.from({ length: 300 }, () => random.below(256)))],
    ['a drawing', '<svg>\n<path d="\nh4 c5\n"/></svg>'],
    ['UTF-16 with no mark', Buffer.from('1. e4 e5 2. Nf3 *', 'utf16le')],
  ])('of %s are refused', (_kind, bytes) => {
    expect(() => list(bytes)).toThrow('club.pgn: It is not plain text')
  })

  it('past a limit are refused before they are read', () => {
    expect(() => new GameFileReader('a').expect(2 ** 28 + 1)).toThrow('limit of 256 MB')
    const reader = new GameFileReader('a')
    reader.expect(2 ** 24 + 1)
    expect(() => reader.push(Buffer.from('{"version": 1,'.padEnd(2000)))).toThrow('limit of 16 MB')
  })
})

describe('an export', () => {
  const exported = (text, change = {}) => {
    const { record, game } = open(text)
    return makePgn({ ...record, ...change }, game.result())
  }

  it('ends with an empty line, so that exports can be joined', () => {
    expect(exported('1. e4 *')).toMatch(/\n\n1\. e4 \*\n\n$/)
  })

  it('drops the tags that its moves or its result belie', () => {
    const text = '[PlyCount "2"]\n[Termination "Normal"]\n[ECO "C20"]\n[Result "1-0"]\n1. e4 e5 1-0'
    expect(exported(text)).toMatch(/PlyCount.*Termination.*ECO/s)
    const { record } = open(text)
    for (const pgn of [
      exported(text, { moves: record.moves.slice(0, 1) }),
      makePgn(record, null),
    ]) {
      expect(pgn).not.toMatch(/PlyCount|Termination/)
      expect(pgn).toContain('[ECO "C20"]')
    }
  })

  it('brings back its clocks, and so does a game from elsewhere', () => {
    const timeControl = { initialMs: 180_000, incrementMs: 500 }
    const clocks = { timeControl, timeLeft: { white: 170_250, black: 0 } }
    expect(open(exported('1. e4 *', clocks)).record).toMatchObject(clocks)
    expect(open('[TimeControl "180+0.5"]\n1. e4 {[%clk 0:02:59]} *').record).toMatchObject({
      timeControl,
      timeLeft: { white: 179_000, black: 180_000 },
    })
    expect(open('[TimeControl "180"]\n1. e4 *').record.timeControl).toBeUndefined()
  })
})
