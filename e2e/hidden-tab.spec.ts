import { setTimeout as sleep } from 'node:timers/promises'
import { expect, mergeTests } from '@playwright/test'
import { test as everydayTest } from './everyday-browser-fixture'
import { test as relayTest } from './relay-fixture'
import { test as visitTest } from './visit-fixture'

const test = mergeTests(everydayTest, visitTest, relayTest)

test('a host in a throttled tab keeps time, and a frozen one stops it for both', async ({
  openEverydayTab,
  relay,
  visit,
}) => {
  test.slow()
  const host = await openEverydayTab(relay.page)
  const hostView = () => host.evaluate('paratype.currentView()')
  const hostSends = (intent: object) => host.evaluate(`paratype.send(${JSON.stringify(intent)})`)
  const hostMoves = (uci: string) =>
    expect.poll(async () => (await hostSends({ type: 'move', uci })).refusal).toBeNull()
  await expect(hostView).toPass({ timeout: 30_000 })
  await hostSends({ type: 'create-room', timeControl: { initialMs: 600_000, incrementMs: 0 } })
  await expect.poll(async () => (await hostView()).room).not.toBeNull()
  const guest = await visit((await hostView()).room.invites[0])
  await hostMoves('e2e4')
  await guest.move('e7e5')
  await hostMoves('g1f3')
  const turnBegan = performance.now()

  await openEverydayTab('about:blank')
  await host.evaluate('setInterval(() => (window.ticks += 1), 50)')
  const ticksInThreeSeconds = async () => {
    await host.evaluate('window.ticks = 0')
    await sleep(3000)
    return host.evaluate('ticks')
  }
  // A minute after it is hidden, a tab's timers are down to once a minute.
  await expect.poll(ticksInThreeSeconds, { timeout: 100_000 }).toBe(0)
  await sleep(6000)
  await guest.move('b8c6')
  const dueMs = 600_000 - (performance.now() - turnBegan)
  await expect.poll(async () => (await hostView()).game.plies).toHaveLength(4)
  for (const { clock } of [await hostView(), await guest.view()])
    expect(Math.abs(clock.left.black - dueMs)).toBeLessThan(1000)

  await host.send('Page.setWebLifecycleState', { state: 'frozen' })
  const frozenAtMs = await guest.timeLeft('white')
  await expect(guest.part('countdown')).toBeVisible()
  await sleep(3000)
  expect(Math.abs((await guest.timeLeft('white')) - frozenAtMs)).toBeLessThan(1000)

  await host.send('Page.setWebLifecycleState', { state: 'active' })
  await host.send('Page.bringToFront')
  await hostMoves('f1b5')
  await guest.board.expectMoves('e4 e5 Nf3 Nc6 Bb5')
  await guest.expectStatus('playing')
  for (const { clock } of [await hostView(), await guest.view()])
    expect(Math.abs(clock.left.white - frozenAtMs)).toBeLessThan(1000)
})
