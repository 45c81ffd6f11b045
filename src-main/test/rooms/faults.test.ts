import { Game } from '@paratype/chess'
import { expect, it } from 'vitest'
import { MIXES, playThroughFaults } from './faulty-game'
import { loopbackRelay } from './players'

const GAMES = 200
const AT_ONCE = 4

it(`loses and doubles no move in ${GAMES} games of cuts, delays, repeats and restarts`, async () => {
  // All players share one thread, so compiling rules for one would use up another's time to connect.
  for (const presets of MIXES) new Game({ presets }).play('e4')
  const seeds = Array.from({ length: GAMES }, (_, i) => i + 1)
  const totals = { cut: 0, restart: 0, relay: 0 }
  const table = async () => {
    const relay = await loopbackRelay()
    try {
      for (let seed = seeds.pop(); seed; seed = seeds.pop()) {
        const faults = await playThroughFaults(seed, relay.address, 10, relay.restart)
        for (const kind in faults) totals[kind] += faults[kind]
      }
    } finally {
      await relay.stop()
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, table))
  for (const count of Object.values(totals)) expect(count).toBeGreaterThan(GAMES / 4)
}, 600_000)
