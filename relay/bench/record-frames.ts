// Rewrites frames.jsonl with what two real apps send each other. Run it when the messages change.
import { writeFileSync } from 'node:fs'
import { Player, playInTurn, seat } from '../../src-main/test/rooms/players'
import { testRelay } from '../../src-main/test/rooms/relays'

// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
const GAME =
  'e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7 b1c3 c7c6 c1g5 ' +
  'b7b5 c3b5 c6b5 c4b5 b8d7 e1c1 a8d8 d1d7 d8d7 h1d1 e7e6 b5d7 f6d7 b3b8 d7b8 d1d8'

const relay = await testRelay()
const [host, guest] = [new Player(relay.address), new Player(relay.address)]
const lines: string[] = []
await seat(host, guest)
for (const player of [host, guest]) {
  player.outgoing = (frame) => {
    if (frame.type === 'room.sealed') lines.push(`${JSON.stringify(frame)}\n`)
    return [frame]
  }
}
await playInTurn(host, guest, GAME)
writeFileSync(new URL('frames.jsonl', import.meta.url), lines.join(''))
for (const player of [host, guest]) player.kill()
await relay.stop()
process.exit()
