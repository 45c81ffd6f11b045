import { objection } from '../kernel/objecting'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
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

    rule('option:castling-wing-is-taken')
      .describe(
        "You have no right to castle on the {wing}'s side. Here that goes when your {kingRole} or that {rookRole} moves, and also when the other side castles on that wing.",
      )
      .has(GAME, 'asked', { kind: 'castling', wing: '?wing' })
      .has(GAME, 'turn', '?colour')
      .when('castles', { colour: '?colour', king: '?kingRole', rook: '?rookRole' })
      .not('rightOnWing', { colour: '?colour', wing: '?wing' })
      .derive('objection', objection('castling')),
  ],
}
