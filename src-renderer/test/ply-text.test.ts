import { Game } from '@paratype/chess'
import { expect, it } from 'vitest'
import { beyondSan } from '../../src-main/core/game/ply-views'
import { readTypedMove } from '../../src-main/core/rulings/typed-move'
import { plyText } from '../wording/ply-text'

it.each([
  ['chess', 'hit-points', 'e4 d5 exd5', 'e4 hits d5'],
  ['chess', 'hit-points', 'Nf3 e5 Nxe5', 'N hits e5'],
  ['chess', 'hit-points', 'e4 d5 exd5 a6 exd5 a5 exd5', 'exd5'],
  ['xiangqi', 'hit-points', 'b3b10', 'C hits b10'],
  ['chess', 'rifle', 'e4 d5 exd5', 'exd5'],
  ['chess', 'duck', 'e4 *@c6', 'duck c6'],
  ['janggi', '', 'pass', 'pass'],
])('in %s %s, %s ends in "%s", which can be typed', (variant, preset, line, text) => {
  const game = new Game({ variant, presets: preset ? [preset] : [] })
  const last = line
    .split(' ')
    .map((step) => game.play(step))
    .at(-1)!
  expect(plyText({ san: last.san, ...beyondSan(last, game.description()) })).toBe(text)
  for (const typed of [text, text.toLowerCase(), last.san]) {
    game.undo()
    expect(game.play(readTypedMove(game, typed).move).uci).toBe(last.uci)
  }
})
