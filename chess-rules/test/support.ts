import { readFileSync } from 'node:fs'
import { conflicts, Game, presets, variants } from '../src'

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')

export const ucis = (game) => game.legalMoves().map(({ uci }) => uci)

export function after(moves, options = {}) {
  const game = new Game(options)
  for (const move of moves.split(' ').filter(Boolean)) game.play(move)
  return game
}

export function seeded(seed) {
  let state = (seed * 7919 + 13) % 2147483647
  const below = (n) => (state = (state * 48271) % 2147483647) % n
  return { below, pick: (list) => list[below(list.length)] }
}

/** A valid mix, from a few presets to as many as will go together. */
export function randomPresets(random, variant) {
  const chosen = []
  for (let tries = 2 + random.below(20); tries > 0; tries--) {
    const { id, requires } = random.pick(presets)
    const mix = [...new Set([...chosen, ...requires, id])]
    if (conflicts({ variant, presets: mix }).length === 0) chosen.splice(0, chosen.length, ...mix)
  }
  return chosen
}

export function randomRules(random) {
  const variant = random.pick(variants).id
  return { variant, presets: randomPresets(random, variant) }
}

/** One variant of each family, and every eighth of the rest. `npm run conformance` plays them all. */
export const SOME_VARIANTS = variants
  .filter(
    (variant, i) =>
      i % 8 === 0 || variants.find(({ family }) => family === variant.family) === variant,
  )
  .map(({ id }) => id)
  .filter((id) => id !== 'chess')

export const examplePack = (id) =>
  JSON.parse(readFileSync(new URL(`../examples/${id}.json`, import.meta.url), 'utf8'))
