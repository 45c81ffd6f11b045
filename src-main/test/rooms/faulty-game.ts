import { expect } from 'vitest'
import { hurried, inStep, Player, seat, seeded } from './players'

export const MIXES = [[], ['crazyhouse', 'portals'], ['hit-points', 'cooldown']]

/** Many apps and relays share one thread, so a socket can take seconds to open and be seated. */
const timeScale = (ms: number) => (ms >= 2000 && ms < 60_000 ? ms * 4 : hurried(ms))

/**
 * Plays random moves and then a resignation, with a fault at many of them. Every move that an app
 * has acknowledged to its player must be in both games at the end, once.
 */
export async function playThroughFaults(
  seed: number,
  address: string,
  plies: number,
  upsetRelay: () => Promise<void>,
) {
  const random = seeded(seed)
  const noise = seeded(seed + 1e6)
  const [host, guest] = [new Player(address, { timeScale }), new Player(address, { timeScale })]
  const faults = { cut: 0, restart: 0, relay: 0 }
  try {
    await seat(host, guest, {
      colour: random.pick(['white', 'black']),
      rules: { presets: random.pick(MIXES), packs: [] },
    })
    for (const player of [host, guest]) {
      player.delayMs = () => (noise.below(4) === 0 ? noise.below(12) : 0)
      player.incoming = (frame) => (noise.below(5) === 0 ? [frame, frame] : [frame])
      player.outgoing = (frame) =>
        frame.type.startsWith('game.') && noise.below(5) === 0 ? [frame, frame] : [frame]
    }
    const acknowledged: string[] = []
    while (acknowledged.length < plies) {
      const mover =
        host.view.room.colour === (acknowledged.length % 2 ? 'black' : 'white') ? host : guest
      const { game } = await mover.until(({ game }) => game.plies.length === acknowledged.length)
      if (game.outcome) break
      const { view, refusal } = await mover.app.send({
        type: 'move',
        uci: random.pick(game.legalMoves).uci,
      })
      expect(refusal).toBeNull()
      acknowledged.push(view.game.plies[acknowledged.length].san)

      // The wait decides whether the fault catches the move unsent, in flight or answered.
      await new Promise((resolve) => setTimeout(resolve, random.below(8)))
      const [roll, victim] = [random.below(100), random.pick([host, guest])]
      const fault = roll < 15 ? 'cut' : roll < 30 ? 'restart' : roll < 35 ? 'relay' : null
      if (fault) faults[fault]++
      if (fault === 'cut') victim.cutLink()
      if (fault === 'restart') await victim.restart()
      if (fault === 'relay') await upsetRelay()
    }
    await inStep(host, guest)
    if (!host.view.game.outcome) await host.do({ type: 'resign', colour: 'white' })
    await guest.until(({ game }) => game.outcome)
    for (const player of [host, guest]) {
      expect(player.logged.filter(({ message }) => message.startsWith('ERROR'))).toEqual([])
      await player.restart()
      expect([player.moves, player.notices], `seed ${seed}`).toEqual([acknowledged.join(' '), ''])
    }
    expect(guest.view.room.hash).toBe(host.view.room.hash)
    return faults
  } finally {
    host.kill()
    guest.kill()
  }
}
