// From one player's intent to the other's view, through a relay on loopback, with both saving to disk.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createDiskStorage } from '../desktop/disk-storage'
import { inStep, Player, seat, seeded } from '../test/rooms/players'
import { testRelay } from '../test/rooms/relays'

const SAMPLES = 500
const folder = mkdtempSync(join(tmpdir(), 'paratype-bench-'))
const relay = await testRelay()
const [host, guest] = ['host', 'guest'].map(
  (name) => new Player(relay.address, { storage: createDiskStorage(join(folder, name)) }),
)
const random = seeded(1)
const times = []

while (times.length < SAMPLES) {
  await seat(host, guest, { colour: 'white' })
  for (let ply = 0; ply < 80 && !host.view.game.outcome; ply++) {
    const [mover, other] = ply % 2 ? [guest, host] : [host, guest]
    const { uci } = random.pick(mover.view.game.legalMoves)
    const seen = new Promise<number>((resolve) => {
      other.onView = () => other.view.game.plies.length > ply && resolve(performance.now())
    })
    const start = performance.now()
    await mover.do({ type: 'move', uci })
    times.push((await seen) - start)
    await inStep(host, guest)
    // No faster than the client's own pace, which no player reaches.
    await new Promise((resolve) => setTimeout(resolve, 20))
  }
}
for (const player of [host, guest]) await player.app.close()
await relay.stop()
rmSync(folder, { recursive: true })

times.sort((a, b) => a - b)
const at = (share) => times[Math.floor(share * times.length)].toFixed(1)
console.log(
  `Intent to the opponent's view, ${times.length} moves: median ${at(0.5)} ms, p99 ${at(0.99)} ms`,
)
