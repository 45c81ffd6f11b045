import { expect, it, onTestFinished } from 'vitest'
import { startCluster } from '../../../relay/test/support/cluster'
import { inStep, Player, playInTurn, seat } from './players'

it('finishes every game behind nginx, when one of three relays is killed and restarted', async () => {
  const cluster = await startCluster()
  const tables = Array.from(
    { length: 12 },
    () => [new Player(cluster.address), new Player(cluster.address)] as const,
  )
  onTestFinished(async () => {
    for (const player of tables.flat()) player.kill()
    await cluster.stop()
  })
  const everyTable = (moves: string) =>
    Promise.all(tables.map(([host, guest]) => playInTurn(host, guest, moves)))

  const codes = await Promise.all(tables.map(([host, guest]) => seat(host, guest)))
  const homes = await Promise.all(codes.map((code) => cluster.relayOf(code)))
  expect(new Set(homes).size).toBeGreaterThan(1)
  await everyTable('e2e4 e7e5')
  await cluster.kill(homes[0])
  await everyTable('f1c4 b8c6')
  expect(await cluster.relayOf(codes[0])).not.toBe(homes[0])

  // The guest now dials the restarted relay, while its host is still on the stand-in.
  await cluster.restart(homes[0])
  for (const [, guest] of tables) guest.cutLink()
  await everyTable('d1h5 g8f6 h5f7')
  for (const [host, guest] of tables) {
    await inStep(host, guest)
    expect([guest.moves, guest.view.game.outcome.reason]).toEqual([
      'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#',
      'checkmate',
    ])
  }
}, 120_000)
