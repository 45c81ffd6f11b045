import { Game } from '@paratype/chess'
import { expect, it } from 'vitest'
import { readTypedMove } from '../core/rulings/typed-move'

const BISHOPS_FACE = 'c3c4 g7g6'
const MAY_CASTLE = 'g1f3 a7a6 e2e3 a6a5 f1e2 a5a4'
const LANCE_IN_HAND = 'e1e2+ a5a4+ e2e5- a4b4-'

it.each([
  ['shogi', BISHOPS_FACE, 'b2h8+|B2H8+|Bxh8=H|bxh8=h|Bxh8+|bh8 +', 'b2h8+'],
  ['shogi', BISHOPS_FACE, 'b2h8|Bxh8', 'b2h8'],
  ['shogi', `${BISHOPS_FACE} b2h8+ a7a6`, 'Hxi9|hi9|+Bxi9|+bxi9', 'h8i9'],
  ['shogi', '', 'c4|Pc4|pc4', 'c3c4'],
  ['kyotoshogi', '', 'a1a2-|a1a2|Ga2=L', 'a1a2-'],
  ['kyotoshogi', LANCE_IN_HAND, '+L@e3|+l@e3|G@e3', '+L@e3'],
  ['seirawan', '', 'g1f3h|Nf3/H|nf3/h|NF3/H', 'g1f3h'],
  ['seirawan', MAY_CASTLE, 'h1e1e|O-O/Eh1|o-o/eh1', 'h1e1e'],
  ['seirawan', MAY_CASTLE, 'e1g1|O-O', 'e1g1'],
  ['janggi', '', 'pass|PASS|--|e2e2|Ke2', 'e2e2'],
  ['xiangqi', 'a4a5', 'a10a9|Ra9|ra9', 'a10a9'],
])('in %s after "%s", reads %s as %s', (variant, before, texts, uci) => {
  const game = new Game({ variant })
  for (const move of before.split(' ').filter(Boolean)) game.play(move)
  const played = texts.split('|').map((text) => {
    const { move, legal, reasons } = readTypedMove(game, text)
    return legal ? game.at(game.history().length).play(move).uci : `${text}: ${reasons[0]?.text}`
  })
  expect(new Set(played)).toEqual(new Set([uci]))
})
