import { execFileSync } from 'node:child_process'
import { expect, it } from 'vitest'
import { Game, makePgn } from '../src'
import { seeded, ucis } from './support'

const FENS = [null, 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq - 0 17']

// Whether an idle en passant square is written differs between programs.
const comparable = (fen) => fen.split(' ').toSpliced(3, 1).join(' ')

it('exports standard games that pgn-extract reads to the same final positions', () => {
  const games = Array.from({ length: 40 }, (_, seed) => {
    const random = seeded(seed)
    const game = new Game({ fen: FENS[seed % 2] })
    while (!game.result() && game.history().length < 150) game.play(random.pick(ucis(game)))
    return game
  })
  const pgn = games.map((game) => {
    const moves = game.history().map((move, ply) => ({
      ...move,
      ...(ply % 7 === 0 && { comment: 'A note', clockMs: 61_000, nags: [1] }),
    }))
    const record = {
      presets: [],
      packs: [],
      draws: 'automatic',
      startFen: game.startFen,
      tags: { White: 'A "B"' },
      moves,
      ending: null,
    }
    return makePgn(record, game.result())
  })
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` }
  const output = execFileSync('pgn-extract', ['-s', '-F', '-C', '-w10000'], {
    input: pgn.join('\n'),
    encoding: 'utf8',
    env,
  })
  const finals = [...output.matchAll(/\{ "?([^{}"]+ \d+)"? \}/g)].map(([, fen]) => comparable(fen))
  expect(finals).toEqual(games.map((game) => comparable(game.fen())))
})
