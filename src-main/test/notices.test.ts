import { expect, test } from 'vitest'
import type { GameView } from '../core/api/view'
import { Notices } from '../core/app/notices'

const game = (id: string, plyCount = 0, copyOf: string | null = null) =>
  ({ id, copyOf, plies: Array(plyCount), outcome: null }) as GameView

test('each notice goes at the end of its span, and none before it has been shown', () => {
  const notices = new Notices()
  const shownWith = (view: GameView) => notices.shownWith(view).map(({ text }) => text)
  shownWith(game('before'))
  for (const span of ['lasting', 'game', 'room', 'move'] as const) notices.post(span, span)
  expect(shownWith(game('a'))).toEqual(['lasting', 'game', 'room', 'move'])
  expect(shownWith(game('a'))).toHaveLength(4)
  expect(shownWith(game('a', 1))).toEqual(['lasting', 'game', 'room'])
  expect(shownWith(game('copy', 2, 'a'))).toEqual(['lasting', 'game', 'room'])
  expect(shownWith(game('b'))).toEqual(['lasting'])
})
