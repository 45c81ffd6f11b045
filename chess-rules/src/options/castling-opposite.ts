import { castles } from './castling-wings'
import type { Option } from './option'

export const oppositeCastling: Option = {
  usedWith: 'castlesOpposite',
  rules: [
    castles
      .named('option:castling-takes-that-wing')
      .when('castlesOpposite', { colour: '?colour' })
      .when('side', { colour: '?colour', enemy: '?enemy' })
      .when('rightOnWing', { rook: '?theirs', colour: '?enemy', wing: '?wing' })
      .derive('change', { id: '?theirs', attr: 'castlingRight', value: null }),
  ],
}
