import { arrangementOf, reviewArrangement } from '@paratype/chess'
import { expect, it } from 'vitest'
import { moved, placed, withRightToggled } from '../setup/edits'

function toggling(rules, fen, squares) {
  let arrangement = arrangementOf(rules, { fen })
  return squares.map((square) => {
    const { rights } = reviewArrangement(rules, arrangement)
    const right = rights.find((one) => one.square === square)
    arrangement = withRightToggled(arrangement, right, rights)
    return reviewArrangement(rules, arrangement).fen.split(' ')[2]
  })
}

it('passes the right to castle from rook to rook, and then takes it away', () => {
  const fen = '4k3/8/8/8/8/8/8/RR2K3 w'
  expect(toggling({ presets: ['chess960'] }, fen, ['b1', 'a1', 'a1'])).toEqual(['B', 'Q', '-'])
})

it('takes away castling where king and rook could also gate', () => {
  const fen = '4k3/8/8/8/8/8/8/R3K3[E] w Q'
  expect(toggling({ variant: 'seirawan' }, fen, ['a1', 'e1'])).toEqual(['E', '-'])
})

it('gives a right back when its king returns, and forgets the count towards a draw', () => {
  const away = moved(arrangementOf({}, { fen: '4k3/8/8/8/8/8/8/R3K3 w Q - 99 80' }), 'e1', 'e2')
  expect(reviewArrangement({}, away).fen).toBe('4k3/8/8/8/8/8/4K3/R7 w - - 0 80')
  expect(reviewArrangement({}, moved(away, 'e2', 'e1')).fen).toContain(' w Q ')
})

it('puts a neutral piece in the place of another piece', () => {
  const rules = { presets: ['duck'] }
  const { fen } = reviewArrangement(rules, placed(arrangementOf(rules), { role: 'duck' }, 'e2'))
  expect(fen).toContain('/PPPP*PPP/')
})
