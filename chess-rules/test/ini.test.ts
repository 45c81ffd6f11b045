import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { ffish } from '../conformance/ffish'
import { playBesideReference } from '../conformance/reference'
import {
  checkPack,
  Game,
  INI_LIMITS,
  iniSections,
  RulesError,
  variants,
  variantsFromIni,
} from '../src'
import { paratype, scratchFolder } from './command-line'
import { ucis } from './support'

const CAMELS = /```ini\n([^`]*)```/.exec(
  readFileSync(new URL('../../docs/importing-variants.md', import.meta.url), 'utf8'),
)[1]

const draftOf = (text) => iniSections(text)[0].draft
const errorOf = (text) => variantsFromIni(text).at(-1).error

describe('a section', () => {
  const [{ id, pack }] = variantsFromIni(CAMELS)

  it('becomes an ordinary pack, with its comment and examples that hold', () => {
    expect([id, pack.id]).toEqual(['camel-race', 'camel-race'])
    expect(pack.description).toMatch(/^Chess with a camel/)
    expect(new Set(pack.examples.map(({ legal }) => legal))).toEqual(
      new Set([true, false, undefined]),
    )
    expect(checkPack(JSON.parse(JSON.stringify(pack)))).toEqual(pack)
    expect(ucis(new Game({ packs: [pack] }))).toContain('b1c4')
  })

  it('takes presets, and productions of its own', () => {
    const rule = {
      name: 'stay',
      when: [{ attr: 'candidate', value: { move: '?move', role: 'queen' } }],
      derive: { attr: 'veto', value: { move: '?move', reason: 'stays' } },
    }
    const game = new Game({
      packs: [{ ...pack, rules: [rule] }],
      presets: ['crazyhouse'],
      fen: '4k3/8/8/8/8/8/8/3QK3[N] w - - 0 1',
    })
    expect(new Set(game.legalMoves().map(({ role }) => role))).toEqual(new Set(['king', 'camel']))
  })

  it("keeps its parent's names and looks", () => {
    const { variant } = draftOf('[house:xiangqi]\npieceDrops = true\ncapturesToHand = true')
    expect(variant.pieces.chariot).toMatchObject({
      look: 'disc',
      glyph: { white: '俥', black: '車' },
    })
    expect(variant.appearance).toMatchObject({
      river: 5,
      palace: { white: 'd1-f3', black: 'd8-f10' },
    })
  })

  it('may inherit from any built-in variant', () => {
    const sections = iniSections(variants.map(({ id }) => `[my-${id}:${id}]`).join('\n'))
    expect(sections.filter(({ error }) => error)).toEqual([])
    expect(sections).toHaveLength(variants.length)
  })

  it('may inherit from a later one, and gets an ID that nothing else has', () => {
    const sections = iniSections('[My Game:walls]\n[walls:gardner]\n[my_game:walls]\n[4x4:walls]')
    expect(sections.map(({ draft }) => [draft.id, draft.variant.files])).toEqual([
      ['my-game', 5],
      ['walls-2', 5],
      ['my-game-2', 5],
      ['4x4', 5],
    ])
  })
})

it.each([
  ['a byte-order mark and CRLF', `\uFEFF${CAMELS.replaceAll('\n', '\r\n')}`],
  ['CR alone', CAMELS.replaceAll('\n', '\r')],
  [
    'stray spaces',
    CAMELS.replace(/^/gm, ' \t')
      .replace(/$/gm, '\u00A0 ')
      .replace(':chess', ' : chess ')
      .replace('n:C', 'n : C'),
  ],
  ['no spaces', CAMELS.replaceAll(' = ', '=')],
  ['comments after values', CAMELS.replace(/(?<=[\]Ck])$/gm, ' ; a remark = x')],
  [
    'older spellings',
    CAMELS.replace('flagRegionWhite', 'whiteFlag').replace('flagRegionBlack', 'blackFlag'),
  ],
  [
    'options for engines',
    `${CAMELS}pieceToCharTable = PNBRQ..Kpnbrq..k\npieceValueMg = n:700\nconnectN = 0\n`,
  ],
  ['a line that a later one overrides', CAMELS.replace('flagPiece', 'flagPiece = q\nflagPiece')],
])('reads a file with %s as the clean one', (_, text) => {
  expect(iniSections(text).map(({ draft }) => draft)).toEqual([draftOf(CAMELS)])
})

it.each([
  [
    '[a:chess]\n\nmustcapture = true',
    'Line 3: "mustcapture" is not an option that is known here. Is it mustCapture?',
  ],
  ['[a:chess]\nconstructor = x', 'Line 2: "constructor" is not an option'],
  ['[a:chess]\n__proto__ = x', 'Line 2: "__proto__ = x" is not an option'],
  ['[a:chess]\nmustCapture', 'Line 2: "mustCapture" is not an option with a value'],
  ['[a:chess]\nmustCapture =', 'Line 2: mustCapture has no value'],
  ['[a:chess]\nmustCapture = yes', 'Line 2: mustCapture must be true or false, and not "yes"'],
  ['[a:chess]\nmaxRank = 13', 'Line 2: maxRank must be a number from 1 to 12'],
  [
    '[a:chess]\nflagRegion = e4 z9',
    'Line 2: flagRegion must be squares such as e4, *8 or d*, or -, and not "z9"',
  ],
  ['[a:chess]\npromotionPieceTypes = qx', 'Line 2: promotionPieceTypes names "x"'],
  ['[a:chess]\nknight = n:NN', 'Line 2: knight must be one letter'],
  [
    '[a:chess]\ncustomPiece1 = n:mafsW',
    'Line 2: customPiece1 cannot be played: in "mafsW", "a" is not one of the modifiers',
  ],
  ['[a:chess]\ncustomPiece1 = n:DD', 'only W, F and N can be repeated'],
  ['[a:chess]\ncustomPiece1 = r:fRbpR', 'go along the same lines'],
  ['[a:chess]\ncustomPiece1 = r:RfR2', '"fR2" would cut "R" short'],
  [`[a:chess]\ncustomPiece1 = r:${'R'.repeat(5000)}`, 'at most 60 characters of Betza'],
  ['[a:chess]\nmaxFile = 9', 'Line 2: in startFen, rank 8 has 8 squares instead of 9'],
  [
    '[a:chess]\n#\nstartFen = 4k3/8/8/8/8/8/8/K3R3 w',
    'Line 3: These rules have an impossible start: black is in check',
  ],
  [
    '[a:chess]\nstartFen = 7k/5Q2/6K1/8/8/8/8/8 b',
    'Line 2: the game is over before its first move',
  ],
  ['[a:chess]\nblastOnCapture = true', 'Line 2: blastOnCapture needs a commoner'],
  ['[a:chess]\nconnectN = 4', 'Line 2: "connectN" is for games that are not chess'],
  ['[a:chess]\ntwoBoards = true', 'games on two boards'],
  ['[a:bughouse]', 'Line 1: its parent bughouse is played on two boards'],
  ['[a:nothing]', 'Line 1: its parent "nothing" is neither a built-in game nor a section'],
  [
    '[a:chess]\nx = 1\n[b:a]\n[c:b]',
    'Line 4: its parent "b" is refused. Line 2: "x" is not an option',
  ],
  ['[a:b]\n[b:a]', 'inherits from itself'],
  ['[a:chess]\n[a:shogi]', 'Line 2: there is already a section "a", on line 1'],
  ['[shogi:chess]', '"shogi" is a built-in game'],
  ['[a:chess\nmustCapture = true', 'Line 1: a section begins with a line such as'],
])('refuses %j, with the line and the cause', (text, error) => {
  expect(errorOf(text)).toContain(error)
})

it('imports the sections around one that it refuses', () => {
  const results = variantsFromIni('[a:gardner]\n[b:gardner\nx = 1\n[c:a]')
  expect(results.map(({ id, pack }) => [id, pack?.id])).toEqual([
    ['a', 'a'],
    ['b', undefined],
    ['c', 'c'],
  ])
})

it('refuses a file past its limits whole, and has nothing to say of one with no section', () => {
  expect(() => variantsFromIni('#'.repeat(INI_LIMITS.bytes + 1))).toThrow('limit of 1 MB')
  expect(() => variantsFromIni('[a]\n'.repeat(INI_LIMITS.sections + 1))).toThrow(
    'limit of 500 sections',
  )
  expect(variantsFromIni('mustCapture = true')).toEqual([])
  expect(() => iniSections('mustCapture = true')).toThrow(RulesError)
})

it.each([
  ['atomic', 'pieceDrops = true\ncapturesToHand = true\ndropChecks = false'],
  ['racingkings', 'mustCapture = true'],
  ['horde', 'tripleStepRegionWhite = *1 *2\ntripleStepRegionBlack = *7'],
  ['crazyhouse', 'whiteDropRegion = *1 *2 *3\npromotionRank = 7\ndoubleStepRank = 3'],
  ['gustav3', 'cannon = a'],
  ['minishogi', 'lance = l\npromotedPieceType = l:g g:d\nstartFen = rbsgk/4p/5/P4/KGSBR[Ll] w 0 1'],
  ['chess', 'maxFile = i\nstartFen = rnbkqbnrq/ppppppppp/9/9/9/9/PPPPPPPPP/RNBKQBNRQ w KQkq - 0 1'],
])('plays a child of %s as Fairy-Stockfish does', (parent, options) => {
  const text = `[child-of-${parent}:${parent}]\n${options}\n`
  const [{ id, pack, error }] = variantsFromIni(text)
  expect(error).toBeUndefined()
  ffish.loadVariantConfig(text)
  expect(
    playBesideReference({ packs: [pack], name: id, seed: 3, plies: 80 }).history().length,
  ).toBeGreaterThan(4)
})

it('sees no repetition while a pawn passes, as Fairy-Stockfish does', () => {
  const [{ pack }] = variantsFromIni('[stuck:giveaway]\npassOnStalemate = true')
  const game = new Game({ packs: [pack], fen: '8/8/p7/P7/3B4/8/8/8 b - - 0 1' })
  for (const move of 'pass Be3 pass Bd4 pass Be3 pass Bd4 pass Be3'.split(' ')) game.play(move)
  expect(game.result()).toBeNull()
})

describe('paratype rules import', () => {
  const { folder, file } = scratchFolder()
  const many = file('variants.ini', `${CAMELS}[four:chess]\nconnectN = 4\n[small:gardner]\n`)

  it('prints a single section as a pack that the other commands take', async () => {
    const { status, out } = await paratype(
      'rules',
      'import',
      file('one.ini', Buffer.from(`\uFEFF${CAMELS}`, 'utf16le')),
    )
    expect(status).toBe(0)
    expect((await paratype('rules', 'check', file('one.json', out))).out).toContain('examples hold')
  })

  it('lists many, and says why one is refused', async () => {
    const { status, out, error } = await paratype('rules', 'import', many)
    expect([status, error]).toEqual([0, expect.stringMatching(/^four: Line 9: "connectN"/)])
    expect(out).toContain('2 of 3 sections can be played')
  })

  it('fails for a section that is named and refused, or is not there', async () => {
    expect((await paratype('rules', 'import', many, 'small', 'four')).status).toBe(1)
    expect((await paratype('rules', 'import', many, 'five')).error).toContain(
      'has no section "five"',
    )
  })

  it('writes packs to a folder, and replaces none', async () => {
    file('small.json', 'mine')
    const { error } = await paratype('rules', 'import', many, '--out', folder)
    expect(error).toContain('small.json is in')
    expect(readFileSync(join(folder, 'small.json'), 'utf8')).toBe('mine')
    expect(JSON.parse(readFileSync(join(folder, 'camel-race.json'), 'utf8')).id).toBe('camel-race')
  })
})
