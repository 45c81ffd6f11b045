import { mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { Game, presetPack, presets, probeGame } from '../src'
import { paratype, scratchFolder } from './command-line'
import { after, examplePack, fixture, seeded } from './support'

const { file, folder } = scratchFolder()

const probed = (moves, options, id = options.presets?.[0]) =>
  probeGame(after(moves, options)).find((pack) => id === undefined || pack.id === id)
const row = (pack, name) => pack.productions.find((each) => each.name === `${pack.id}/${name}`)

describe('probeGame', () => {
  it('counts the turns on which a move was on offer, and those on which it was played', () => {
    expect(probed('e4 e5 Nf3 e5e6 Ng1', { presets: ['pawns-move-backward'] })).toMatchObject({
      hits: [4],
      opportunities: 3,
      taken: 1,
      rate: null,
    })
  })

  it('agrees with a count of backward moves in a random game, and then gives a rate', () => {
    const [game, random] = [new Game({ presets: ['pawns-move-backward'] }), seeded(3)]
    const isBackward = ({ role, from, to }) =>
      role === 'pawn' && to[1] < from[1] === (game.turn() === 'white')
    let [opportunities, taken] = [0, 0]
    for (let ply = 0; ply < 80 && !game.result(); ply++) {
      const move = random.pick(game.legalMoves())
      opportunities += game.legalMoves().some(isBackward)
      taken += isBackward(move)
      game.play(move.uci)
    }
    expect(taken).toBeGreaterThan(0)
    expect(probeGame(game)[0]).toMatchObject({ opportunities, taken, rate: taken / opportunities })
  })

  it('credits a veto on the turns when it cost a move', () => {
    const pack = probed('Nf3 Nf6 e4 e6 d4', { presets: ['cooldown'] })
    expect(row(pack, 'resting-piece').hits).toEqual([3, 4, 5])
    expect(row(pack, 'wake').hits).toEqual([3, 4, 5])
    expect(row(pack, 'resting-partner').hits).toEqual([])
  })

  it('credits a wall only on the turns when it stood in the way', () => {
    const fen = 'k7/8/8/8/8/8/8/2R4K w - - 0 1'
    expect(row(probed('Rb1 Ka7 Kg1', { presets: ['walls'], fen }), 'wall').hits).toEqual([1])
  })

  it('credits effects, the phase after a move, and the end of the game', () => {
    const atomic = probed('Nf3 a6 Ne5 a5 Nxf7', { presets: ['atomic'] })
    expect(atomic).toMatchObject({ hits: [5], opportunities: 1, taken: 1 })
    expect(row(atomic, 'king-explodes').hits).toEqual([5])
    expect(row(probed('e4 d5 Bb5 c6', { presets: ['three-check'] }), 'count').hits).toEqual([3])
  })

  it("works for a player's own pack", () => {
    const packs = [examplePack('wazir-knights')]
    expect(probed('Nf3 a6 f3f4', { packs })).toMatchObject({ id: 'wazir-knights', hits: [3] })
  })

  it('credits a rule that reads `allowed`, which FIDE derives only on demand', () => {
    const leap = {
      name: 'leap',
      description: 'A knight that can go to f3 must.',
      when: [{ attr: 'allowed', value: { move: '?move', role: 'knight', to: 'f3' } }],
      derive: { attr: 'compulsory', value: { move: '?move' } },
    }
    const examples = [
      { name: 'The knight may go.', move: 'g1f3', legal: true },
      { name: 'Nothing else may.', move: 'e2e4', legal: false },
    ]
    const about = { version: 1, id: 'must-leap', name: 'Must leap', description: leap.description }
    const packs = [{ ...about, rules: [leap], examples }]
    expect(probed('Nf3 e5', { packs }).hits).toEqual([1])
  })

  it.each(presets)('finds a use for $id in its own examples', ({ id, requires }) => {
    const hits = presetPack(id).examples.flatMap(({ fen, moves = [], move, legal }) => {
      const game = after(moves.join(' '), { presets: [id, ...requires], fen })
      const next = legal ? move : game.legalMoves()[0]?.uci
      if (next) game.play(next)
      return probeGame(game).find((pack) => pack.id === id).hits
    })
    expect(hits).not.toEqual([])
  })

  it('leaves the game alone, and has nothing to say of the standard rules', () => {
    const game = after('e4 e5', { presets: ['cooldown'] })
    const before = [game.hash(), game.events()]
    probeGame(game)
    expect([game.hash(), game.events()]).toEqual(before)
    expect(probeGame(after('e4 e5'))).toEqual([])
  })
})

describe('paratype probe', () => {
  const games = join(folder, 'games')
  mkdirSync(games)
  file('games/classics.pgn', fixture('classics.pgn'))
  file('games/atomic.pgn', '[Variant "Atomic"]\n\n1. Nf3 a6 2. Ne5 a5 3. Nxf7 1-0\n\n1. e5 *')
  file('games/damaged.json', '{ "version": 1')
  const save = { version: 1, presets: ['cooldown'], packs: [], draws: 'automatic' }
  const moves = [{ uci: 'g1f3' }, { uci: 'g8f6' }, { uci: 'e2e4' }]
  file('games/save.json', JSON.stringify({ ...save, startFen: new Game().fen(), moves }))

  it('adds up saves and PGN, names what it skipped, and says the same every time', async () => {
    const { status, out } = await paratype('probe', games, 'missing.pgn', '--json', '--by-ruleset')
    const report = JSON.parse(out)
    expect(status).toBe(0)
    expect(report).toMatchObject({ version: 1, games: 7 })
    expect(report.packs.map(({ id, gamesOn, games }) => [id, gamesOn, games])).toEqual([
      ['atomic', 1, 1],
      ['cooldown', 1, 1],
      ['fide', 7, 7],
    ])
    expect(report.rulesets.map(({ ruleset, games }) => [ruleset, games])).toEqual([
      ['atomic', 1],
      ['cooldown', 1],
      ['standard', 5],
    ])
    expect(report.neverMatched).toContain('cooldown/rest-after-striking')
    expect(report.neverMatched).not.toContain('cooldown/resting-piece')
    expect(report.skipped.map(({ file, game }) => [file, game])).toEqual([
      [join(games, 'atomic.pgn'), 2],
      [join(games, 'damaged.json'), 1],
      ['missing.pgn', null],
    ])
    expect((await paratype('probe', games, 'missing.pgn', '--json', '--by-ruleset')).out).toBe(out)
    expect(readdirSync(games)).toHaveLength(4)
  })

  it('counts each move once in a game that goes on past a draw', async () => {
    const shuffles = '1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *'
    const { out } = await paratype('probe', file('repeats.pgn', shuffles), '--json')
    expect(JSON.parse(out)).toMatchObject({
      plies: 9,
      packs: [{ id: 'fide', hits: 9, opportunities: 9, taken: 9 }],
    })
  })

  it('prints a table with no rate below 20 opportunities, and traces hits', async () => {
    const { out, error } = await paratype('probe', games, '--trace', 'atomic/king-explodes')
    expect(out).toMatch(/option:castling-candidate +4 +5 +32 +5 +15\.6%/)
    expect(out).toMatch(/atomic \(on in 1\) +1 +1 +1 +1 +-/)
    expect(out).toContain('atomic.pgn, game 1, ply 5, move 3 (White): Nxf7#')
    expect(error).toContain('damaged.json')
  })

  it('refuses a name that nothing has, and files with no game', async () => {
    expect(await paratype('probe', games, '--trace', 'atomik')).toMatchObject({ status: 2 })
    const notes = file('notes.md', 'See\n[the club rules](rules.html).\n')
    expect(await paratype('probe', notes)).toMatchObject({ status: 1, out: '' })
  })
})
