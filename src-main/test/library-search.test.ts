import { expect, it } from 'vitest'
import { wordsFor } from '../core/saves/game-words'
import { searchFor } from '../core/saves/search'

const gameOn = (day, fields = {}) => ({
  id: `day-${day}`,
  name: null,
  players: { white: null, black: null },
  updatedAt: new Date(2026, 11, day, 15, 7).toISOString(),
  rules: { presets: [], packs: [] },
  firstMoves: ['Nf3', 'e5'],
  outcome: null,
  ...fields,
})

const finds = (typed, game, viewer = { locale: 'en-US' }) =>
  searchFor(typed)(() => wordsFor(viewer)(game))

it.each(['en-US', 'en-GB', 'de', 'fr', 'ru', 'ja', 'ko', 'zh', 'ar-EG', 'fa', 'th', 'hi', 'he'])(
  'finds one day by its date as %s shows it',
  (locale) => {
    const games = [3, 13, 23, 31].map((day) => gameOn(day))
    for (const style of [{ dateStyle: 'medium' }, { dateStyle: 'medium', timeStyle: 'short' }]) {
      const typed = new Date(games[0].updatedAt).toLocaleString(locale, style)
      expect(games.filter((game) => finds(typed, game, { locale }))).toEqual([games[0]])
    }
  },
)

it.each([
  ['2026-12-03', {}],
  ['3 December', {}],
  ['Standard chess · Nf3 e5 …', {}],
  ['No moves', { firstMoves: [] }],
  ['(copy)', { isCopy: true }],
  ['1–0', { outcome: { winner: 'white', reason: 'checkmate' } }],
  ['½–½', { outcome: { winner: null, reason: 'agreement' } }],
  ['Adjourned in room ABCDEF', { room: { state: 'open', code: 'ABCDEF' } }],
  [
    'Red – Bo',
    {
      players: { white: null, black: 'Bo' },
      rules: { variant: 'xiangqi', presets: [], packs: [] },
    },
  ],
])('finds by "%s" only the game that shows it', (typed, fields) => {
  const other = gameOn(31, { firstMoves: ['d4'] })
  expect([finds(typed, gameOn(3, fields)), finds(typed, other)]).toEqual([true, false])
})

it('finds the game on the board, and one whose date is damaged', () => {
  expect(finds('On the board', gameOn(3), { currentId: 'day-3' })).toBe(true)
  expect(finds('On the board', gameOn(4), { currentId: 'day-3' })).toBe(false)
  expect(finds('Nf3', gameOn(3, { updatedAt: 'never' }))).toBe(true)
})
