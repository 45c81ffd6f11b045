import { expect, test } from 'vitest'
import { HEAVIEST, WALLED_OFF } from '../bench/setups'
import { Game } from '../src'
import { engineOf } from '../src/game/engine'
import { seeded } from './support'

const tokensMade = (game) =>
  engineOf(game)
    .session.network()
    .reduce((sum, { received }) => sum + received, 0)

function tokensPerPly(presets) {
  const random = seeded(1)
  let [tokens, plies] = [0, 0]
  while (plies < 400) {
    const game = new Game({ presets })
    tokens -= tokensMade(game)
    for (let ply = 0; ply < 80 && game.result() === null; ply++, plies++) {
      game.play(random.pick(game.legalMoves()).uci)
    }
    tokens += tokensMade(game)
  }
  return tokens / plies
}

// Each ceiling is about a tenth above what the rules need. The count is the same on every machine.
test.each([
  ['FIDE', [], 200],
  ['crazyhouse', ['crazyhouse'], 222],
  ['racing-kings', ['racing-kings'], 350],
  ['the eight heaviest presets', HEAVIEST, 460],
])('a ply of %s stays within its tokens', (_name, presets, ceiling) => {
  expect(tokensPerPly(presets)).toBeLessThan(ceiling)
})

test('a late move takes no more steps of matching than the same move of a young game', () => {
  const random = seeded(2)
  const old = new Game({ fen: WALLED_OFF, draws: 'claim' })
  const playQuietly = () => {
    const taken = new Set(old.pieces().map(({ square }) => square))
    const quiet = old.legalMoves().filter(({ role, to }) => role !== 'pawn' && !taken.has(to))
    return old.play(random.pick(quiet).uci).uci
  }
  for (let ply = 0; ply < 2000; ply++) playQuietly()
  const young = new Game({ fen: old.fen(), draws: 'claim' })
  const work = (game) => engineOf(game).session.work
  const [oldBefore, youngBefore] = [work(old), work(young)]
  for (let ply = 0; ply < 40; ply++) young.play(playQuietly())
  expect(work(old) - oldBefore).toBeLessThan(1.05 * (work(young) - youngBefore))
})
