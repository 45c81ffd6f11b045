import { it } from 'vitest'
import { expectFairGames } from './faulty-game'

it('loses no move, result or second of time in 40 games with faults of every kind', async () => {
  await expectFairGames(1, 40)
}, 300_000)
