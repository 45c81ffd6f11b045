import { beforeAll, expect, it } from 'vitest'
import { startCluster, type Cluster } from './support/cluster'
import { openSocket, pairUp } from './support/plain-socket'

let cluster: Cluster
beforeAll(async () => {
  cluster = await startCluster()
  return cluster.stop
})

async function expectToForward({ host, guest }: Awaited<ReturnType<typeof pairUp>>) {
  guest.send({ type: 'game.move', uci: 'e7e5' })
  expect(await host.next()).toMatchObject({ uci: 'e7e5' })
}

it('spreads rooms over the relays, and moves only those of a relay that dies', async () => {
  const codes = [...'ABCDEFGHJKMNPQRSTUVW'].flatMap((letter) =>
    ['2', '3', '4'].map((digit) => `GAME${letter}${digit}`),
  )
  const rooms = []
  for (const code of codes) {
    rooms.push({
      code,
      ...(await pairUp(cluster.address, code)),
      home: await cluster.relayOf(code),
    })
  }
  expect(new Set(rooms.map(({ home }) => home))).toEqual(new Set([0, 1, 2]))

  await cluster.kill(1)
  for (const room of rooms) {
    if (room.home !== 1) await expectToForward(room)
    else {
      await Promise.all([room.host.closed, room.guest.closed])
      await expectToForward(await pairUp(cluster.address, room.code))
      expect(await cluster.relayOf(room.code)).not.toBe(1)
    }
  }
  await cluster.restart(1)
})

it('reunites players whom a restart has split, once the host dials again', async () => {
  const code = 'SPARE2'
  await pairUp(cluster.address, code)
  const home = await cluster.relayOf(code)
  await cluster.kill(home)
  const elsewhere = await pairUp(cluster.address, code)
  await cluster.restart(home)

  elsewhere.guest.socket.terminate()
  const guest = await openSocket(`${cluster.address}/?room=${code}`)
  expect(await guest.ask({ type: 'room.join', token: 'guest-token', resume: true })).toMatchObject({
    code: 'host-away',
  })
  expect(await elsewhere.host.next()).toMatchObject({ type: 'peer.left' })

  await expectToForward(await pairUp(cluster.address, code))
  await expect.poll(() => cluster.relayOf(code), { timeout: 20_000 }).toBe(home)
})

it('admits a page from its own address, and keeps the metrics private', async () => {
  const headers = { host: 'chess.example:8443', origin: 'https://chess.example:8443' }
  const page = await openSocket(cluster.address, { headers })
  expect(await page.ask({ type: 'relay.ping' })).toMatchObject({ type: 'relay.pong' })
  expect((await fetch(`${cluster.address.replace('ws', 'http')}/metrics`)).status).toBe(404)
})
