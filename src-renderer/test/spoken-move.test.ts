import { expect, it } from 'vitest'
import { spokenMove } from '../wording/spoken-move'

it.each([
  ['e4', 'pawn to e4'],
  ['Nbxd7+', 'knight b takes d7, check'],
  ['Qh4e1', 'queen h4 to e1'],
  ['exd8=N#', 'pawn e takes d8, promotes to knight'],
  ['P@f7', 'pawn dropped on f7'],
  ['O-O-O+', 'castles queenside, check'],
])('speaks %s', (san, words) => expect(spokenMove(san)).toBe(words))
