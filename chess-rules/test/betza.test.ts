import { expect, it } from 'vitest'
import { ffish } from '../conformance/ffish'
import { playBesideReference } from '../conformance/reference'
import { parseBetza } from '../src/variants/betza'
import { seeded } from './support'

const leapsOf = (betza) =>
  parseBetza(betza)
    .flatMap(({ vectors }) => vectors.map(String))
    .sort()

it.each([
  ['fsW', ['-1,0', '0,1', '1,0']],
  ['fN', ['-1,2', '1,2']],
  ['fsN', ['-2,1', '2,1']],
  ['rfN', ['1,2']],
  ['fhN', ['-1,2', '-2,1', '1,2', '2,1']],
  ['blF', ['-1,-1']],
  ['', []],
])('reads the directions of "%s"', (betza, leaps) => {
  expect(leapsOf(betza)).toEqual(leaps)
})

it.each([
  ['BX', '"X" is not one of'],
  ['xN', '"x" is not one of the modifiers'],
  ['Bn', '"n" is not Betza notation'],
  ['B+N', '"+N" is not Betza notation'],
  ['pN', 'only a piece that goes on in a line can jump'],
  ['hN', 'h goes with a side'],
  ['pgR', 'either p or g'],
  ['nNN', 'only a single leap can be lame'],
])('refuses "%s", naming the cause', (betza, cause) => {
  expect(() => parseBetza(betza)).toThrow(cause)
})

const DIRECTIONS = ['', '', '', '', 'f', 'b', 'l', 'v', 's', 'fs', 'fh', 'rf', 'bl', 'hr', 'ffrr']
const ATOMS = 'W F D N A C Z H G K R B Q NN R2 B3 nN nA nD nZ pR pB gR gB'.split(' ')

const seeds = Array.from({ length: Number(process.env.PROPERTY_SEEDS ?? 4) }, (_, i) => i + 1)

it.each(seeds)('moves random pieces as Fairy-Stockfish does (%i)', (seed) => {
  const random = seeded(seed)
  const [x, y] = [0, 1].map(() =>
    ['m', 'c'].map((use) => use + random.pick(DIRECTIONS) + random.pick(ATOMS)).join(''),
  )
  const start = 'ryxkxyr/ppppppp/7/7/7/7/7/PPPPPPP/RYXKXYR w - - 0 1'
  const name = `random${seed}`
  ffish.loadVariantConfig(
    `[${name}:chess]\nmaxFile = 7\nmaxRank = 9\ncustomPiece1 = x:${x}\ncustomPiece2 = y:${y}\n` +
      `promotionRegionWhite = *9\ndoubleStepRegionBlack = *8\npromotionPieceTypes = nbrqxy\n` +
      `castling = false\nstartFen = ${start}\n`,
  )
  const pieces = {
    x: { letter: 'X', moves: x, look: 'lion' },
    y: { letter: 'Y', moves: y, look: 'hawk' },
  }
  const variant = { files: 7, ranks: 9, start, pieces, castling: false }
  const packs = [{ version: 2, id: name, name, description: `${x} and ${y}`, variant }]
  const game = playBesideReference({ packs, name, seed, plies: 80 })
  expect(game.history().length, `${x} ${y}`).toBeGreaterThan(0)
})
