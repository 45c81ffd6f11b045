import { expect, it } from 'vitest'
import { inStep, lobby, lobbyError, playInTurn, seat } from './players'
import { pass } from './relays'

it('brings 60 pairs behind one address back after a relay restart, guests first and after 20 typos', async () => {
  const { relay, player } = await lobby()
  const pairs = Array.from({ length: 60 }, () => [player(), player()] as const)
  const clumsy = player()
  for (const letter of 'ABCDEFGHJKMNPQRSTUVW') {
    await clumsy.do({ type: 'join-room', code: `AAAAA${letter}` })
    await clumsy.until(({ lobby }) => lobby.error?.includes(`no room AAAAA${letter}`))
  }
  for (const [host, guest] of pairs) await seat(host, guest)
  expect(await lobbyError(clumsy)).toMatch(/no room/)

  for (const [host] of pairs) host.offline = 'ENETDOWN'
  await relay.restart()
  await pass(10_000)
  for (const [host] of pairs) host.recover()
  await pass(5000)
  for (const [host, guest] of pairs) {
    await inStep(host, guest, 0)
    await playInTurn(host, guest, 'e2e4')
  }
})
