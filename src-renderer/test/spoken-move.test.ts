import { equipmentOf } from '@paratype/chess'
import { expect, it } from 'vitest'
import { spokenMove } from '../wording/spoken-move'

it.each([
  ['e4', 'pawn to e4'],
  ['Nbxd7+', 'knight b takes d7, check'],
  ['Qh4e1', 'queen h4 to e1'],
  ['exd8=N#', 'pawn e takes d8, promotes to knight'],
  ['P@f7', 'pawn dropped on f7'],
  ['O-O-O+', 'castles queenside, check'],
])('speaks %s', (san, words) => expect(spokenMove({ san }, equipmentOf())).toBe(words))

it.each([
  ['grand', 'Aa10xj1', 'archbishop a10 takes j1'],
  ['grand', 'ixj10=C+', 'pawn i takes j10, promotes to chancellor, check'],
  ['shatranj', 'Be3', 'elephant to e3'],
  ['minixiangqi', 'Hc3', 'horse to c3'],
  ['minixiangqi', 'P@c3', 'soldier dropped on c3'],
])('in %s, speaks %s', (variant, san, words) =>
  expect(spokenMove({ san }, equipmentOf({ variant }))).toBe(words),
)

it.each([
  ['seirawan', { san: 'Nf3/H' }, 'knight to f3, brings in hawk'],
  ['seirawan', { san: 'O-O/Eh1+' }, 'castles kingside, brings in elephant on h1, check'],
  ['janggi', { san: 'Ke2', isPass: true }, 'passes'],
  ['shogi', { san: 'Ge5', roles: ['gold', 'gold'] }, 'gold to e5'],
  [
    'shogi',
    { san: 'Sxc7=G', roles: ['silver', 'promoted silver'] },
    'silver takes c7, promotes to promoted silver',
  ],
  ['kyotoshogi', { san: 'Ga2=L', roles: ['tokin', 'lance'] }, 'tokin to a2, turns back to lance'],
  ['kyotoshogi', { san: '+N@c3', roles: ['knight', 'gold'] }, 'gold dropped on c3'],
] as const)('in %s, speaks %o', (variant, ply, words) =>
  expect(spokenMove(ply, equipmentOf({ variant }))).toBe(words),
)

it('speaks a strike', () =>
  expect(spokenMove({ san: 'Nxe5', striker: 'f3' }, equipmentOf())).toBe('knight strikes e5'))

it('speaks a pick', () => {
  const equipment = { ...equipmentOf(), neutrals: [{ role: 'duck', symbol: '*', look: 'duck' }] }
  expect(spokenMove({ san: '*@e5', pick: 'duck' }, equipment)).toBe('places the duck on e5')
  expect(spokenMove({ san: '*@a10', pick: 'target' }, equipment)).toBe('picks a10')
})
