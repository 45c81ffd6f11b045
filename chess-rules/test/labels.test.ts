import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { checkPack, Game, labelRuling, presetPack } from '../src'
import { paratype, scratchFolder } from './command-line'
import { after, examplePack, randomPresets, seeded } from './support'

const { file, folder } = scratchFolder()

const wazir = examplePack('wazir-knights')
const withGait = (changes) => ({
  ...wazir,
  facts: [{ attr: 'gait', value: { ...wazir.facts[0].value, ...changes } }],
})
const good = file('good.json', JSON.stringify(wazir))
const timid = file('timid.json', JSON.stringify(withGait({ captures: false })))
const CAPTURE = ['Nf3', 'e5', 'a3', 'e4', 'a4', 'f5', 'a5', 'f4', 'f3f4']

async function labels(name, ...lines) {
  for (const line of lines) {
    const { status } = await paratype('label', ...line, '--out', join(folder, name))
    expect(status).toBe(0)
  }
  return join(folder, name)
}

describe('labelRuling', () => {
  it('keeps only the moves that a FEN would forget', () => {
    const verdict = { move: 'f3e5', legal: true }
    const exampleOf = (presets) =>
      JSON.parse(labelRuling(after('e4 e5 Nf3 Nc6', { presets }), verdict).text).example
    expect(exampleOf([]).moves).toBeUndefined()
    expect(exampleOf(['cooldown']).moves).toEqual(['g1f3', 'b8c6'])
  })

  it('leads back to the same rulings, under random rules', () => {
    for (let seed = 1; seed <= 8; seed++) {
      const random = seeded(seed)
      const game = new Game({ presets: randomPresets(random) })
      for (let ply = 0; ply < 40 && !game.result(); ply++) {
        game.play(random.pick(game.legalMoves()).uci)
      }
      const { presets, example } = JSON.parse(labelRuling(game, { result: null }).text)
      const copy = after((example.moves ?? []).join(' '), { presets, fen: example.fen })
      const rulings = (each) => [each.legalMoves(), each.result(), each.markers()]
      expect(rulings(copy)).toEqual(rulings(game))
    }
  })

  it('gives an example that a pack can carry as it is', () => {
    const game = after(CAPTURE.slice(0, -1).join(' '), { packs: [wazir] })
    const { example } = JSON.parse(labelRuling(game, { move: 'f3f4', legal: true }).text)
    const carrying = (pack) => ({ ...pack, examples: [...pack.examples, example] })
    expect(checkPack(carrying(wazir)).examples).toHaveLength(3)
    expect(() => checkPack(carrying(withGait({ captures: false })))).toThrow('should be legal')
  })
})

describe('paratype label', () => {
  it('takes nothing but the position from a game file', async () => {
    const pgn = file(
      'private.pgn',
      '[White "Player One"]\n[Site "192.0.2.1"]\n\n1. e4 {a secret} e5 2. Nf3 *',
    )
    const args = ['--file', pgn, '--ply', '2', 'Ke3', '--expect', 'legal', '--out', '-']
    expect(JSON.parse((await paratype('label', ...args)).out)).toEqual({
      version: 1,
      presets: [],
      example: {
        name: 'Ke3 should be legal.',
        fen: after('e4 e5').fen(),
        move: 'Ke3',
        legal: true,
      },
    })
  })

  it('never overwrites a file, and does not repeat one', async () => {
    const label = () =>
      paratype('label', 'e4', '--expect', 'illegal', '--out', join(folder, 'kept'))
    const { out: path } = await label()
    expect((await label()).out).toBe(path)
    writeFileSync(path, 'edited')
    expect((await label()).out).toBe(path.replace('.json', '-2.json'))
    expect(readFileSync(path, 'utf8')).toBe('edited')
    expect(readdirSync(join(folder, 'kept'))).toHaveLength(2)
  })

  it.each([
    [['e4'], 2, '--expect'],
    [['--expect', 'legal'], 2, 'Name the move'],
    [['hello', '--expect', 'legal'], 1, 'is not a move'],
    [['e5', 'e4', '--expect', 'legal'], 1, '"e5" is illegal'],
    [['e4', '--expect', 'legal', '--ply', '3'], 2, 'need --file'],
    [['--expect', 'draw', '--file', file('one.pgn', '1. e4 *'), '--game', '2'], 1, 'no game 2'],
    [['e4', '--expect', 'legal', '--out', good], 2, 'Cannot write'],
  ])('refuses %j', async (args, status, cause) => {
    const error = expect.stringContaining(cause)
    expect(await paratype('label', ...args)).toMatchObject({ status, error })
  })
})

describe('scoring', () => {
  it('gives precision and recall, and fails below the floor', async () => {
    const examples = await labels(
      'scored',
      [...CAPTURE, '--expect', 'legal'],
      ['Nf3', 'a6', 'f3f4', '--expect', 'legal'],
      ['f3', 'e5', 'g4', 'Qh4', '--expect', 'black'],
      ['e4', '--expect', 'legal'],
      ['d4', '--expect', 'illegal'],
      ['Nf3', 'a6', 'f3g3', '--expect', 'illegal'],
      ['e4', '--expect', 'goes-on'],
    )
    const check = (...args) => paratype('rules', 'check', timid, '--examples', examples, ...args)
    expect(JSON.parse((await check('--json')).out)).toMatchObject({
      examples: 7,
      passed: 4,
      precision: 3 / 5,
      recall: 3 / 4,
    })
    expect(await check('--floor', '0.6')).toMatchObject({ status: 0 })
    expect(await check('--floor', '0.7', '--json')).toMatchObject({
      status: 1,
      error: 'The precision is below the floor of 0.7.',
    })
    expect(await check('--floor', '70')).toMatchObject({ status: 2 })
  })

  it('does not pass an empty folder', async () => {
    mkdirSync(join(folder, 'empty'))
    const args = ['--examples', join(folder, 'empty'), '--json']
    expect(await paratype('rules', 'check', good, ...args)).toMatchObject({ status: 1 })
    expect(JSON.parse((await paratype('compare', good, good, ...args)).out).verdict).toBe(
      'inconclusive',
    )
  })
})

describe('paratype compare', () => {
  const compare = async (older, newer, examples) =>
    JSON.parse((await paratype('compare', older, newer, '--examples', examples, '--json')).out)

  it('tells improved, regressed and unchanged, and shows each ruling that changed', async () => {
    const examples = await labels('versions', [...CAPTURE, '--expect', 'legal'])
    const { status, out } = await paratype('compare', timid, good, '--examples', examples)
    expect(status).toBe(0)
    expect(out).toMatch(/^improved: 0 of 1 examples passed, and 1 pass now\./)
    expect(out).toMatch(/fixed ruling-.*\n {2}old: illegal \(.+\)\n {2}new: legal/)
    expect(await compare(good, timid, examples)).toMatchObject({ verdict: 'regressed' })
    expect(await compare(good, good, examples)).toMatchObject({ verdict: 'unchanged', changes: [] })
  })

  it('calls any lost pass a regression, whatever was fixed', async () => {
    const lines = [
      [...CAPTURE, '--expect', 'legal'],
      ['--fen', '7k/8/8/8/8/Np6/8/K7 w - - 0 1', 'a3b3', '--expect', 'illegal'],
    ]
    const report = await compare(timid, good, await labels('mixed', ...lines))
    expect(report.verdict).toBe('regressed')
    expect(report.changes.map(({ change }) => change).sort()).toEqual(['fixed', 'lost'])
  })

  it('digests the examples by content, and is inconclusive if one cannot be read or set up', async () => {
    const [a, b] = ['a', 'b'].map((name) => join(folder, name))
    for (const each of [a, b]) mkdirSync(each)
    const example = { name: 'A step', moves: ['Nf3', 'a6'], move: 'f3f4', legal: true }
    file('a/one.json', JSON.stringify(example))
    file('b/two.json', `\ufeff${JSON.stringify({ example, version: 1 }, null, '\t')}\r\n`)
    const { digest } = (await compare(good, good, a)).examples
    expect((await compare(good, good, b)).examples.digest).toBe(digest)
    file('a/cut.json', '{ "name": ')
    file('b/far.json', JSON.stringify({ ...example, moves: ['e5'] }))
    expect(await compare(good, good, a)).toMatchObject({
      verdict: 'inconclusive',
      unreadable: [expect.stringContaining('cut.json')],
    })
    const report = await compare(good, good, b)
    expect(report).toMatchObject({ verdict: 'inconclusive', changes: [{ change: 'not run' }] })
    expect(report.examples.digest).not.toBe(digest)
  })

  it('switches a preset off for its own rewrite', async () => {
    const original = presetPack('pawns-move-backward')
    const examples = await labels('rewrite', [
      ...['--rules', original.id, 'e4', 'e5', 'e4e3'],
      ...['--expect', 'illegal'],
    ])
    const older = file('preset.json', JSON.stringify(original))
    expect(await compare(older, good, examples)).toMatchObject({ verdict: 'improved' })
  })
})
