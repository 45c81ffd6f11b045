import { expect, it } from 'vitest'
import { answerTo } from '../profile'
import { wideBoardPack } from '../sample-packs'
import { inStep, lobby, playInTurn, room, seat } from './players'

it('plays a variant with a typed premove, across a restart and into a rematch', async () => {
  const { host, guest } = await room('a1a2', {
    rules: { variant: 'grand', presets: [], packs: [] },
  })
  await host.do({ type: 'premove', uci: 'cg4', isTyped: true })
  await guest.do({ type: 'move', uci: 'a10a9' })
  await guest.until(({ game }) => game.plies.length === 3)
  await guest.restart()
  await inStep(host, guest)
  expect(guest.moves).toBe('Ra2 Ra9 Cg4')

  await guest.do({ type: 'resign', colour: 'black' })
  await inStep(host, guest)
  await host.do({ type: 'propose', kind: 'rematch' })
  await guest.until(({ room }) => room.offer)
  await guest.do({ type: 'answer', accept: true })
  await guest.until(({ game }) => game.plies.length === 0)
  await playInTurn(host, guest, 'j3j5')
  for (const player of [host, guest])
    expect(await player.save()).toMatchObject({ variant: 'grand', moves: [{ san: 'j5' }] })
})

it("gives a guest a pack's variant without installing it", async () => {
  const { host, guest } = await lobby()
  const content = new Uint8Array(Buffer.from(JSON.stringify(wideBoardPack)))
  await answerTo(host.app, { type: 'import-rules', fileName: 'wide.json', content, replace: false })
  await seat(host, guest, { rules: { presets: [], packs: ['wide'] } })
  await playInTurn(host, guest, 'e1f4 l7l5')
  expect([guest.moves, guest.view.game.rules[0].name]).toEqual(['Cf4 l5', 'Wide'])
  const { variants } = await answerTo(guest.app, { type: 'catalogue' })
  expect(variants.filter(({ key }) => key !== null)).toEqual([])
})
