import { expect, it } from 'vitest'
import { answerTo, Profile } from './profile'
import { leapingRooks } from './sample-packs'

it('gives the inspector the figures that importing found, for the packs of the game', async () => {
  const app = new Profile().startApp()
  expect(await answerTo(app, { type: 'try-packs' })).toEqual([])
  const content = new TextEncoder().encode(JSON.stringify(leapingRooks))
  const file = { fileName: 'rooks.json', content, replace: false }
  const { mix, trials } = await answerTo(app, { type: 'import-rules', ...file })
  await app.send({ type: 'new-game', rules: { presets: [], packs: mix.packs } })
  expect(trials).toMatchObject([{ name: leapingRooks.name, concerns: [] }])
  expect(await answerTo(app, { type: 'try-packs' })).toEqual(trials)
})
