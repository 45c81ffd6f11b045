import { expect, test } from 'vitest'
import { answerTo, play, Profile } from './profile'

test('answers each question about a past move, and leaves the game and its save alone', async () => {
  const profile = new Profile()
  const app = profile.startApp()
  const view = await play(app, 'e2e4 f7f5 d1h5 g7g6')
  const saves = profile.contentsOf('games')

  const { added } = await answerTo(app, { type: 'inspect-move', ply: 3, search: 'check' })
  const fact = added.items.find(({ attr }) => attr === 'check').items[0].address
  const { matches } = await answerTo(app, { type: 'inspect-support', fact })
  const [{ rule }] = matches.items
  const productions = await answerTo(app, { type: 'inspect-productions', ply: 3, search: rule })
  expect(productions.items).toMatchObject([{ name: rule, matches: 1 }])
  const { nodes } = await answerTo(app, { type: 'inspect-network', ply: 4, scope: rule })
  expect(nodes.items.at(-1)).toMatchObject({ rule, matches: 0 })
  const { base } = await answerTo(app, { type: 'inspect-facts', ply: 2, square: 'd1', search: '' })
  expect(base.items).toMatchObject([{ text: '{role: queen, colour: white, square: d1}' }])

  expect(await app.currentView()).toEqual(view)
  expect(profile.contentsOf('games')).toEqual(saves)
  expect((await app.send({ type: 'undo' })).view.game.checkedSquares).toEqual(['e8'])
})

const check = { ply: 1, attr: 'check', value: { colour: 'white', square: 'e1' } }

test.each([
  [{ type: 'inspect-move', ply: 0, search: '' }, /No move leads/],
  [{ type: 'inspect-move', ply: 2, search: '' }, /plies 0 to 1, not 2/],
  [{ type: 'inspect-network', ply: -1, scope: '' }, /"ply"/],
  [{ type: 'inspect-facts', ply: 1, square: 'j9', search: '' }, /"j9" is not a square/],
  [{ type: 'inspect-productions', ply: 1, search: 'x'.repeat(301) }, /"search"/],
  [{ type: 'inspect-support', fact: check }, /does not hold at ply 1/],
  [{ type: 'inspect-support', fact: { ...check, firing: 9 } }, /firings 0 to \d, not 9/],
  [{ type: 'inspect-support', fact: { ...check, attr: 'luck' } }, /no attribute "luck"/],
  [{ type: 'inspect-support', fact: { ...check, value: 7 } }, /"check" holds/],
])('refuses question %# with its cause', async (request, cause) => {
  const app = new Profile().startApp()
  await play(app, 'e2e4')
  expect((await app.ask(request)).refusal).toMatch(cause)
})
