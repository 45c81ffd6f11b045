import { expect, it } from 'vitest'
import { checkPack, Game } from '../src'
import { after, fixture } from './support'

it('plays a pack that says "bespoke" and "rank" as it was played when those were the names', () => {
  const pack = { ...JSON.parse(fixture('atomic-0.1.0.json')), id: 'mine' }
  const game = after('Nf3 a6 Ne5 a5 Nxf7', { packs: [pack] })
  const today = after('Nf3 a6 Ne5 a5 Nxf7', { presets: ['atomic'] })
  expect([game.fen(), game.result()]).toEqual([today.fen(), today.result()])
  expect(checkPack(pack).rules).toEqual(pack.rules)
})

it('plays a ruleset that 0.1.0 expanded, and says why a move is refused', () => {
  const ruleset = JSON.parse(fixture('three-check-expanded-0.1.0.json'))
  const game = after('e4 d5 Bb5 c6 Bxc6 Bd7', { ruleset })
  expect(() => game.play('O-O')).toThrow('while the knight on g1 is in the way')
  expect(() => game.play('Nd4')).toThrow('No white knight can go to d4.')
  game.play('Bxd7')
  expect(game.result()).toEqual({ winner: 'white', reason: 'three-check' })
  expect(new Game({ ruleset }).legalMoves()).toHaveLength(20)
})
