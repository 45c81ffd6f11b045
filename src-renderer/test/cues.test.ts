import { attackedSquares, Game } from '@paratype/chess'
import { expect, it } from 'vitest'
import type { AppView } from '../../src-main/core/api/view'
import { beyondSan } from '../../src-main/core/game/ply-views'
import { cuesFor } from '../sound/cues'

/** As much of a view as makes a sound. */
function viewOf(game: Game): AppView {
  const plies = game.history().map((step) => ({ ...step, ...beyondSan(step, game.description()) }))
  const shown = {
    id: 'a',
    plies,
    lastMove: plies.at(-1),
    pieces: game.pieces(),
    checkedSquares: [],
    attackedSquares: attackedSquares(game),
  }
  return { game: shown, room: null, preferences: {} } as unknown as AppView
}

it.each([
  ['walls', 'e4 d5 exd5', 'capture'],
  ['duck', 'e4 *@e5', 'pick'],
  ['rifle', 'e4 d5 exd5', 'shot'],
  ['hit-points', 'e4 d5 exd5', 'strike'],
  ['hit-points', 'e4 f5 Qh5', 'move check'],
  ['hit-points', 'e4 f5 Qh5 a6', 'move'],
  ['circe', 'e4 d5 exd5', 'capture rebirth'],
  ['lava', 'a3 a6 b3 b6 c3 c6 d3 d6', 'move rumble'],
])('under %s, the last step of %s sounds as: %s', (preset, line, sounds) => {
  const game = new Game({ presets: [preset] })
  const views = line.split(' ').map((step) => (game.play(step), viewOf(game)))
  expect(cuesFor(views.at(-1)!, views.at(-2)!).join(' ')).toBe(sounds)
})
