import { expect, it } from 'vitest'
import { reportMove } from '../../src/inspect/move'
import { reportTrial } from '../../src/inspect/trial'
import { after } from '../support'

const MARKS = { passed: '+', 'not needed': '-', failed: 'x', 'not reached': '.' }

const HELD = 'k4/5/5/5/4K[P] w - - 0 1'

it.each([
  ['janggi', null, 'pass', 'a pass', '--+++'],
  ['kyotoshogi', null, 'pass', 'a pass', '--x..'],
  ['kyotoshogi', null, 'e1e1', 'staying on e1', '--x..'],
  ['kyotoshogi', null, 'e1e2+', 'e1 to e2', '+++++'],
  ['kyotoshogi', null, 'e1e2', 'e1 to e2', '+++x.'],
  ['kyotoshogi', HELD, '+P@c3', 'rook dropped on c3', '--+++'],
  ['kyotoshogi', HELD, '+P@e1', 'rook dropped on e1', '--x..'],
  ['minishogi', null, 'a2a3+', 'a2 to a3', '++x..'],
  ['seirawan', null, 'g1f3h', 'g1 to f3', '+++++'],
  ['seirawan', null, 'e2e4h', 'e2 to e4', '++x..'],
  ['sittuyin', 'k7/8/8/4P3/8/8/8/7K[] w - - 0 1', 'e5e5f', 'staying on e5', '--+++'],
])('follows a move in %s from %s: %s', (variant, fen, text, label, stages) => {
  const game = after('', { variant, fen })
  const { legal, moves } = reportTrial(game, 0, text)
  const marks = moves.items.map((one) => [
    one.label,
    one.stages.map(({ state }) => MARKS[state]).join(''),
  ])
  expect([legal, marks]).toEqual([stages.endsWith('+'), [[label, stages]]])
  if (!legal) return
  game.play(text)
  expect(reportMove(game, 1, '').changes.items).toContainEqual({
    id: 'game',
    attr: 'turn',
    before: 'white',
    after: 'black',
  })
})
