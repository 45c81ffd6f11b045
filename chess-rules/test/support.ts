import { readFileSync } from 'node:fs'
import { Game } from '../src'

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
