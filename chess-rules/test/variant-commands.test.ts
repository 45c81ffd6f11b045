import { join } from 'node:path'
import { expect, it } from 'vitest'
import { checkPack, equipmentOf, Game, trialPack, variants } from '../src'
import { paratype, scratchFolder } from './command-line'
import { examplePack } from './support'

const { folder, file } = scratchFolder()
const run = (line, ...more) => paratype(...line.split(' '), ...more)
const json = async (line, ...more) => JSON.parse((await run(line, ...more)).out)

const declaring = (id, variant) => ({ version: 2, id, name: id, description: 'A test.', variant })
const MINE = file('mine.json', JSON.stringify(declaring('gardner', { parent: 'gardner' })))

it('plays, counts and explains on a variant', async () => {
  expect((await run('perft 2 --variant gardner')).out).toBe('53')
  expect((await run('moves --variant grand a4')).out).toMatch(/^a10b10 Rab10$/m)
  expect(await json('explain a4 --variant gardner --json')).toMatchObject({ legal: false })
  expect((await run('perft 1 --variant zh --fen', 'k7/8/8/8/8/8/8/K7[N] w - - 0 1')).out).toBe('65')
})

it.each([
  [['--variant', 'gardener'], 'There is no variant "gardener".'],
  [['--rules', 'gardner'], 'Write --variant gardner.'],
  [['--fen', 'k4/5/5/5/K4 w - - 0 1'], 'It fits --variant gardner.'],
  [['--variant', 'shako', '--rules', MINE], 'are each a variant'],
])('refuses %j', async (flags, cause) => {
  expect(await run('moves', ...flags)).toMatchObject({
    status: 1,
    error: expect.stringContaining(cause),
  })
})

it('replays and probes games that name no variant under the one given', async () => {
  const games = file('small.pgn', '1. a3 bxa3 *\n\n[Variant "Chess"]\n1. e4 *')
  const { out } = await run('replay --json --variant gardner --rules crazyhouse', games)
  expect(out.split('\n').map((line) => JSON.parse(line).finalFen)).toEqual([
    'rnbqk/p1ppp/p4/1PPPP/RNBQK w - -',
    'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -',
  ])
  const { rulesets, packs } = await json('probe --json --by-ruleset --variant gardner', games)
  expect(rulesets.map(({ ruleset }) => ruleset)).toEqual(['gardner', 'standard'])
  expect(packs.map(({ id }) => id)).toEqual(['fide'])
})

it.each(variants.map(({ id }) => id))('exports %s as a pack of the same game', async (variant) => {
  const pack = checkPack(await json('rules export', variant))
  expect(pack).toMatchObject({ version: 2, id: `my-${variant}` })
  const [own, builtIn] = [{ packs: [pack] }, { variant }]
  const letters = (rules) =>
    equipmentOf(rules)
      .kinds.map(({ letter }) => letter)
      .sort()
  expect(letters(own)).toEqual(letters(builtIn))
  expect(new Game(own).legalMoves()).toEqual(new Game(builtIn).legalMoves())
})

it('exports presets on a variant as a ruleset, or expanded', async () => {
  expect(await json('rules export atomic --variant gardner')).toEqual({
    version: 2,
    variant: 'gardner',
    presets: ['atomic'],
    packs: [],
  })
  const ruleset = await json('rules export --expanded --variant gardner')
  expect(new Game({ ruleset }).startFen).toBe('rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1')
})

it('tries a variant against its parent, where they share a board', () => {
  const trial = (variant) =>
    trialPack(checkPack(declaring('mine', { parent: 'gardner', ...variant })))
  expect(trial({}).warnings).toEqual([expect.stringContaining('changes nothing')])
  expect(trial({ repetitions: 9 })).toMatchObject({ isNewGame: false, warnings: [] })
  const narrow = trial({ files: 4, start: 'rnbk/pppp/4/PPPP/RNBK' })
  expect(narrow).toMatchObject({ isNewGame: true, changedShare: 1, warnings: [] })
})

it('plays a pack on the variant that it is written for', async () => {
  const examples = [
    { name: 'A step.', move: 'a3', legal: true },
    { name: 'No leap.', move: 'a4', legal: false },
  ]
  const pack = { ...examplePack('five-captures'), version: 2, variants: ['gardner'], examples }
  const path = file('small.json', JSON.stringify(pack))
  expect((await run('perft 1 --rules', path)).out).toBe('7')
  expect(await run('rules check', path)).toMatchObject({
    status: 0,
    out: expect.stringMatching(/It changes \d\d?%/),
  })
})

it("labels a ruling with its variant, and never takes a pack's for a built-in one", async () => {
  const label = (...flags) => json('label a3 --expect legal --out -', ...flags)
  expect(await label()).toEqual({ version: 1, presets: [], example: expect.anything() })
  expect(await label('--variant', 'gardner')).toMatchObject({ version: 2, variant: 'gardner' })
  expect(await label('--rules', MINE)).toMatchObject({ version: 2, variant: 'own' })

  const examples = join(folder, 'examples')
  for (const flags of [
    ['--variant', 'gardner'],
    ['--rules', MINE],
  ])
    await run('label a3 --expect legal --out', examples, ...flags)
  const plain = file('plain.json', '{ "version": 1, "presets": [] }')
  expect(await json('compare --json --examples', examples, plain, MINE)).toMatchObject({
    verdict: 'improved',
    old: { passed: 1 },
    new: { passed: 2 },
    changes: [{ old: expect.stringContaining('under a variant from a pack') }],
  })
})
