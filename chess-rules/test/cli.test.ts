import { truncateSync } from 'node:fs'
import { expect, it } from 'vitest'
import { Game } from '../src'
import { paratype, scratchFolder } from './command-line'
import { examplePack } from './support'

const { file, folder } = scratchFolder()

it('lists the presets, and then the variants', async () => {
  const [presets, variants] = (await paratype('rules', 'list')).out.split('\n\n')
  expect(presets.split('\n')).toHaveLength(32)
  expect(variants).toMatch(/^capablanca +Two more files/m)
  expect(JSON.parse((await paratype('rules', 'list', '--json')).out)[9].id).toBe('atomic')
})

it('exports a preset that passes the check under a new ID', async () => {
  const pack = JSON.parse((await paratype('rules', 'export', 'cooldown')).out)
  const checked = await paratype(
    'rules',
    'check',
    file('mine.json', JSON.stringify({ ...pack, id: 'mine' })),
  )
  expect(checked.status).toBe(0)
  expect(checked.out).toMatch(/^mine: all 3 examples hold\.\nIt changes \d\d% of \d+ positions/)
  expect(checked.out).toContain('Never matched: mine/rest-after-striking')
})

it('exports several presets as a ruleset, or expanded', async () => {
  const { out } = await paratype('rules', 'export', 'walls,portals')
  expect(JSON.parse(out)).toEqual({ version: 1, presets: ['walls', 'portals'], packs: [] })
  expect((await paratype('rules', 'check', file('mix.json', out))).out).toContain(
    'portals: all 3 examples hold',
  )
  const ruleset = JSON.parse((await paratype('rules', 'export', 'walls', '--expanded')).out)
  expect(new Game({ ruleset }).legalMoves()).toHaveLength(18)
})

it('prints no control character from a file', async () => {
  const pack = examplePack('wazir-knights')
  pack.examples[1] = { name: '\u001b[2J', move: 'e4', legal: false }
  const { status, error } = await paratype(
    'rules',
    'check',
    file('escape.json', JSON.stringify(pack)),
  )
  expect([status, error.includes('\u001b'), error.includes('\\u001b[2J')]).toEqual([1, false, true])
})

it.each([
  [['--help'], 0, ''],
  [['rules', 'export', 'atomic', 'horde'], 1, 'cannot be combined'],
  [['rules', 'check', 'no-such-file.json'], 2, 'there is no such file'],
  [['rules', 'check', folder], 2, 'it is a folder'],
  [['rules', 'lst'], 2, 'Did you mean list?'],
])('exits from %j with %i', async (args, status, message) => {
  expect(await paratype(...args)).toMatchObject({ status, error: expect.stringContaining(message) })
})

it('replays every game of a file, past one that fails', async () => {
  const path = file(
    'club.pgn',
    '[Variant "Crazyhouse"]\n1. e4 d5 2. exd5 *\n1. e5 *\n1. d4 (1. e4) 1-0',
  )
  const { status, out } = await paratype('replay', path, '--json')
  expect(status).toBe(1)
  expect(out.split('\n').map((line) => JSON.parse(line))).toEqual([
    {
      index: 0,
      tags: { Variant: 'Crazyhouse' },
      plies: 3,
      finalFen: 'rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq -',
    },
    { index: 1, error: expect.stringContaining('game 2, move 1 (White): "e5" is illegal') },
    expect.objectContaining({ index: 2, plies: 1 }),
  ])
  expect((await paratype('replay', path)).out).toContain(
    '3. ? - ?, 1 plies, white wins (declared); 1 variation',
  )
  expect(await paratype('replay', file('empty.pgn', ''))).toMatchObject({
    status: 1,
    error: expect.stringContaining('No game'),
  })
})

it('keeps a name on its line, and says what a game lacks', async () => {
  const game = new Game()
  const players = { white: 'A\n2. Forged - Line, 0 plies\u2028', black: 'B' }
  const save = { version: 1, presets: [], packs: [], draws: 'automatic', moves: [], players }
  const forged = file('forged.json', JSON.stringify({ ...save, startFen: game.fen() }))
  expect((await paratype('replay', forged)).out.split(/[\n\u2028]/)).toHaveLength(2)

  const cut = await paratype('replay', file('cut.pgn', '[Result "1-0"]\n\n1. e4 e5 2. N'), '--json')
  expect([cut.status, JSON.parse(cut.out).notices]).toEqual([
    0,
    [expect.stringMatching(/breaks off/)],
  ])
  expect(cut.error).toMatch(/^Note on game 1: The game breaks off/)
  const dropped = await paratype('perft', '1', '--fen', '4k3/8/8/8/8/8/8/4K2R w KQ - 0 1')
  expect([dropped.out, dropped.error]).toEqual(['15', expect.stringContaining('only K')])
})

it('refuses a file past the limit without reading it', async () => {
  const path = file('huge.pgn', '')
  truncateSync(path, 2 ** 40)
  expect((await paratype('replay', path)).error).toContain('larger than the limit of 256 MB')
})

it('takes rules and a position from flags', async () => {
  const pack = file('wazir.json', JSON.stringify(examplePack('wazir-knights')))
  expect((await paratype('perft', '2')).out).toBe('400')
  expect((await paratype('perft', '1', 'Nf3', 'a6', '--rules', `walls,${pack}`)).out).toBe('23')
  expect((await paratype('moves', '--fen', '7k/8/8/8/8/8/r7/K7 w - - 0 1')).out).toBe(
    'a1a2  Kxa2\na1b1  Kb1',
  )
  expect(
    (await paratype('replay', file('bare.pgn', '1. b4 a6 2. bg5'), '--rules', 'portals')).status,
  ).toBe(0)
  expect((await paratype('moves', '--fen', 'nonsense')).status).toBe(1)
  expect((await paratype('perft', 'deep')).status).toBe(2)
})

it('explains a move as the game does', async () => {
  const { out } = await paratype('explain', 'c1e3', '--json')
  expect(JSON.parse(out)).toEqual(new Game().explain('c1e3'))
  expect((await paratype('explain', 'e4', 'a6', 'e4e6')).out).toMatch(
    /^Illegal\.\n.* \[option:late-double-step\]$/,
  )
})

it('rolls with the seed that it is given', async () => {
  const moves = async (seed) => (await paratype('moves', '--rules', 'dice', '--seed', seed)).out
  expect(await moves('fjord')).not.toContain('Nf3')
  expect(await moves('b')).toContain('Nf3')
  const replay = (seed) =>
    paratype('replay', file('dice.pgn', '1. Nf3 *'), '--rules', 'dice', '--seed', seed)
  expect((await replay('fjord')).error).toContain('The dice allow only pawns')
  expect((await replay('b')).status).toBe(0)
})
