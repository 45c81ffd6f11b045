// The fixture was written by release 4b41cb6. It is never written anew.
import { expect, it } from 'vitest'
import { Game } from '../src'
import { frozenGame } from './frozen-games'
import { fixture } from './support'

const rows = fixture('frozen-games.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

it.each(rows)('plays $presets $packs from seed $seed as released', (row) => {
  const { presets, seed, fen, result, digest } = row
  const packs = row.packs.map((id) => JSON.parse(fixture(`released-packs/${id}.json`)))
  expect(frozenGame(new Game({ presets, packs }), seed)).toEqual({ fen, result, digest })
})
