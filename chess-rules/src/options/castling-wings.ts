// The wing that each castling right is on, for options that treat the two apart.
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

const right = { rook: '?rook', colour: '?colour', wing: '?wing' } as const

export const castlingWings: Option = {
  usedWith: ['castlesOpposite', 'castlingWins'],
  rules: [
    rule('option:castling-right-on-wing')
      .when('castlingPlan', { rook: '?rook', colour: '?colour', kingTo: '?kingTo' })
      .when('square', { name: '?kingTo', file: '?file' })
      .when('wing', { name: '?wing', kingFile: '?file' })
      .derive('rightOnWing', right),
  ],
}

export const castles = rule('')
  .when('played', { route: '?route' })
  .when('castling', { move: '?route', rook: '?rook' })
  .when('rightOnWing', right)
