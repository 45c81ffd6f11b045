import { describe, expect, it } from 'vitest'
import { chess960Fen, FenError, Game, GameFileError, makePgn } from '../src'
import { list, open, recordOf, sansOf } from './reading'
import { after, examplePack, fixture, randomPresets, seeded, ucis } from './support'

describe('a game opens however it was typed', () => {
  const SCORE = 'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O'

  it.each([
    '1.e4 e5 2.Nf3 Nc6 3.Bb5 a6 4.Bxc6 dxc6 5.0-0',
    'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 o-o',
    '1 e4 e5 2 Nf3 Nc6 3 Bb5 a6 4 B×c6 d:c6 5 0—0 ½–½',
    '1) e4, e5\n2) Nf3, Nc6\n3) Bb5, a6\n4) Bxc6, dxc6\n5) O‑O 1 - 0',
    '1. e4 1… e5 2. ♘f3 ♞\ufe0ec6 3. ♗b5 a6 4. ♗xc6 ♟dxc6 5. О-О',
    '1. e4 e5 2. nf3 nc6 3. bb5 a6 4. bxc6 dxc6 5. o-o Black resigns.',
    '1. E2-E4 E7-E5 2. NF3 NC6 3. Bb5!? a6 4. Bxc6+- dxc6= 5. O-O!! N',
    '1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 4. Lxc6 dxc6 5. 0-0',
    'My best game (1-0)!\n1. e4 for beginners\n\n[Event “Club”] [White Smith]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O *\nSent from my phone',
    '```pgn\n\u200b1.\u202fe4\te5 2.\u2009Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O\n```\n\u001a',
    '[Event "A long\nname"]\n{A note\n[%clk 0:01:00]} 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 (3... Nf6 {1-0} 1-0) 4. Bxc6 dxc6 5. O-O',
  ])('%j', (text) => expect(list(text).map(sansOf)).toEqual([SCORE]))

  it.each(['b8=Q', 'b8Q', 'b8(Q)', 'b8/Q', 'b8=♕', 'b7-b8=D', 'b7b8q'])(
    'with the promotion %s',
    (move) => {
      expect(sansOf(list(`[FEN "8/1P5k/8/8/8/8/8/K7 w - - 0 1"]\n1. ${move}`)[0])).toBe('b8=Q')
    },
  )

  it.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['Latin-1 with CR', (text) => Buffer.from(text.replaceAll('\n', '\r'), 'latin1')],
    [
      'UTF-16 BE with CRLF',
      (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le').swap16(),
    ],
  ])('in %s, whole or a few bytes at a time', (_, encode) => {
    const bytes = encode(fixture('classics.pgn').replace(/Round "[^"]*"/g, 'Round "Entrée"'))
    for (const games of [list(bytes), list(bytes, 7)]) {
      expect(games.map(({ tags }) => tags.Round)).toEqual(Array(5).fill('Entrée'))
      expect(games.map((listed) => listed.open().record.moves.length)).toEqual([45, 33, 47, 87, 37])
    }
  })

  it('apart from the next, with no tags, result or line end between', () => {
    expect(list('1. e4 e5\n\n1. d4 d5 0-1 1. c4 * [Event "x"] 1. g3').map(sansOf)).toEqual([
      'e4 e5',
      'd4 d5',
      'c4',
      'g3',
    ])
  })

  it.each([
    ['3-check', ['three-check']],
    ['Fischer Random Chess', ['chess960']],
    ['Anti-Chess', ['antichess']],
    ['Atomic960', ['atomic', 'chess960']],
    ['From Position', []],
  ])('under the variant name %s', (name, presets) => {
    expect(open(`[variant "${name}"]\n1. e4`).record.presets).toEqual(presets)
  })

  it('as Chess960 if it starts like one, and from a lone FEN', () => {
    expect(open(`[FEN "${chess960Fen(0)}"]\n1. e4`).record.presets).toEqual(['chess960'])
    expect(open('\ufeffk7/8/8/8/8/8/8/K6R b - - 3 9\r\n').game.fen()).toBe(
      'k7/8/8/8/8/8/8/K6R b - - 3 9',
    )
    expect(open('k7/8/8/8/8/8/8/K7[Q] w - - 0 1').record.presets).toEqual(['crazyhouse'])
  })

  it('past a draw that nobody claimed, with the result that it records', () => {
    const { game, record } = open('1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 0-1')
    expect([record.draws, game.result()]).toEqual([
      'claim',
      { winner: 'black', reason: 'declared' },
    ])
  })
})

describe('nothing is guessed', () => {
  it.each([
    ['1. d4 d5 2. Nf3 Nf6 3. Nd2', 'move 3 (White): "Nd2" is ambiguous: it could be Nbd2 or Nfd2.'],
    ['1. e4 e5 2. ♗c5', 'move 2 (White): "♗c5" is illegal.'],
    ['1. e4 e5 2. Cf3', '"Cf3" is not a move. Piece letters must be'],
    ['1. e4 --', 'move 1 (Black): "--" is a null move'],
    ['1. d3 e6 2. bd2 bb4 3. nf3 bc3 4. bxc3', "could be a bishop's move or a pawn's"],
    ['[FEN "8/1P5k/8/8/8/8/8/K7 w - - 0 1"]\n1. b7b8', 'is a promotion. Name the piece'],
    ['[FEN "8/8/8/8/8/8/8/K7 w - - 0 1"]', 'black has no king'],
    ['[Variant "Bughouse"]', 'The variant "Bughouse" is not one'],
    ['[ParatypePacks "{"]', 'not a list of rule packs'],
    ['1. e4 {never closed e5', 'is never closed'],
    ['1. e4 (1. d4 e5', 'is never closed'],
    ['1. e4 e5) 2. d4', 'closes no variation'],
    [`1. e4 ${'('.repeat(100_000)}`, 'nest more than 200 deep'],
    ['[White "Open\n1. e4', 'is not closed'],
  ])('and the next game still opens (%#)', (text, cause) => {
    const [, bad, good] = list(`1. a3 *\n[Event "bad"]\n${text}\n\n[Event "good"]\n1. h3 *`)
    expect(() => bad.open()).toThrow(/^club\.pgn, game 2[:,]/)
    expect(() => bad.open()).toThrow(cause)
    expect(sansOf(good)).toBe('h3')
  })

  it.each([
    ['', 'No game was found'],
    ['Dear club members,\nsee you on Friday.', 'No game was found'],
    ['x'.repeat(6 * 1024 * 1024), 'A line is longer than the limit of 5 MB'],
  ])('in a file that is not one of games (%#)', (text, cause) =>
    expect(() => list(text)).toThrow(cause),
  )
})

describe('export', () => {
  it('keeps tags, comments, clocks, marks and variations', () => {
    const first = open(
      '[White "A \\"B\\" \\\\"]\n[ECO "C20"]\n{Before} 1. e4! {one [%clk 1:02:03.5]} {two} (1. d4) e5 ; with a }\n(1... c5 (1... c6)) 1-0',
    )
    expect(first.record.moves[0]).toEqual({
      uci: 'e2e4',
      san: 'e4',
      comment: 'one two',
      clockMs: 3_723_500,
      nags: [1],
      variations: [{ moves: [{ uci: 'd2d4', san: 'd4' }] }],
    })
    const { record } = open(makePgn(first.record, first.game.result()))
    expect(record).toMatchObject(first.record)
    expect(record.tags).toMatchObject({ White: 'A "B" \\', ECO: 'C20', Result: '1-0' })
  })

  it("keeps a player's text from becoming tags or moves", () => {
    const game = after('e4')
    const tags = { White: 'x"] [FEN "8"]\n1. d4', 'Bad "Name': 'y' }
    for (const comment of [
      '} 1-0\n[Event "x"] 1. d4',
      `${'word '.repeat(14)}[Event "x"] % 1. d4`,
    ]) {
      const games = list(
        makePgn(recordOf(game, { tags, moves: [{ uci: 'e2e4', san: 'e4', comment }] }), null),
      )
      expect(games.map(sansOf)).toEqual(['e4'])
      expect(games[0].tags.White).toBe('x"] [FEN "8"] 1. d4')
      expect(games[0].open().record.moves[0].comment).toBe(comment.replace('\n', ' '))
    }
  })

  it('names a standard variant as others do, and a mix by a tag of our own', () => {
    const pgn = (presets) => makePgn(recordOf(new Game({ presets }), { presets }), null)
    expect(pgn(['king-of-the-hill'])).toContain('[Variant "King of the Hill"]')
    expect(pgn(['walls', 'atomic'])).toContain(
      '[Variant "Paratype"]\n[ParatypePresets "walls atomic"]',
    )
    expect(pgn([])).not.toMatch(/Variant|FEN/)
  })

  it.each(Array.from({ length: 12 }, (_, i) => i + 1))(
    'and import give the same hash under random rules (%i)',
    (seed) => {
      const random = seeded(seed + 100)
      const rules = {
        presets: randomPresets(random),
        packs: seed % 4 ? [] : [examplePack('five-captures')],
        draws: seed % 3 ? 'automatic' : 'claim',
      }
      const game = new Game({
        ...rules,
        fen: rules.presets.includes('chess960') ? chess960Fen(random.below(960)) : null,
      })
      while (!game.result() && game.history().length < 60) game.play(random.pick(ucis(game)))
      const ending = game.result()
        ? null
        : random.pick([
            null,
            { type: 'agreement' },
            { type: 'resignation', by: 'white' },
            { type: 'time', by: 'black' },
            { type: 'abandonment', by: 'black', winner: 'white' },
            { type: 'abandonment', by: 'white', winner: null },
          ])
      if (ending) game.end(ending)
      const record = recordOf(game, { ...rules, ending })
      expect(open(makePgn(record, game.result())).game.hash()).toBe(game.hash())
      expect(
        open(
          Buffer.from(`\ufeff${JSON.stringify({ version: 1, ...record })}`, 'utf16le'),
        ).game.hash(),
      ).toBe(game.hash())
    },
  )
})

describe('an exported game in JSON', () => {
  const game = after('e4 e5')
  const file = (fields) =>
    JSON.stringify({ version: 1, ...recordOf(game), finalFen: game.fen(), ...fields })

  it('is replayed, whatever its facts and its result claim', () => {
    const forged = open(
      file({
        facts: [{ id: 'game', attr: 'turn', value: 'black' }],
        outcome: { winner: 'white', reason: 'checkmate' },
      }),
    )
    expect([forged.game.hash(), forged.game.result()]).toEqual([game.hash(), null])
  })

  it('opens in a Markdown fence, and is never searched for positions', () => {
    expect(open(`\`\`\`json\n${file({})}\n\`\`\`\n`).game.hash()).toBe(game.hash())
    expect(() => open(`// Friday\n${file({})}`)).toThrow('is not JSON')
    expect(() => open(`[${file({})}]`)).toThrow('must be of the type object')
  })

  it.each([
    [{ version: 4 }, 'from a newer Paratype Chess (format 4)'],
    [{ moves: [{ uci: 'e2e4' }, { uci: 'e2e4' }] }, 'move 1 (Black): "e2e4" is illegal'],
    [{ moves: [] }, 'do not lead to the final position'],
    [{ draws: 'never' }, 'At draws: this must be'],
    [{ moves: undefined }, 'It holds rules, and not a game'],
  ])('is refused with %j', (fields, cause) => expect(() => open(file(fields))).toThrow(cause))
})

it('gives a game or a clear error for seeded mutations of PGN, JSON and FEN', () => {
  const game = after('e4 d5 exd5 Qxd5', { presets: ['crazyhouse'] })
  const record = recordOf(game, { presets: ['crazyhouse'], comment: 'A note' })
  const samples = [
    `${makePgn(record, null)}\n1. e4 (1. d4 $1) {x} e5 1-0`,
    JSON.stringify({ version: 1, ...record }),
    game.fen(),
  ]
  const random = seeded(9)
  const outcomes = { opened: 0, refused: 0 }
  const attempt = (work, errorClass) => {
    try {
      work()
      outcomes.opened++
    } catch (error) {
      expect(error).toBeInstanceOf(errorClass)
      for (let cause = error; cause; cause = cause.cause)
        expect(cause).not.toBeInstanceOf(TypeError)
      outcomes.refused++
    }
  }
  for (let round = 0; round < 900; round++) {
    const bytes = [...Buffer.from(samples[round % 3])]
    for (let edits = 1 + random.below(3); edits > 0; edits--) {
      const inserted = random.pick([
        [],
        [random.below(256)],
        [...Buffer.from(random.pick('{}()[]"\\;~@/+-.0189 \nKkP'))],
      ])
      bytes.splice(random.below(bytes.length), random.below(3), ...inserted)
    }
    attempt(() => list(bytes).forEach((listed) => listed.open()), GameFileError)
    if (round % 3 === 2)
      attempt(
        () => new Game({ presets: ['crazyhouse'], fen: String(Buffer.from(bytes)) }),
        FenError,
      )
  }
  expect(Math.min(outcomes.opened, outcomes.refused)).toBeGreaterThan(100)
})
