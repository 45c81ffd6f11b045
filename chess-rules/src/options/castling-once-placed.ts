// A king and a rook that are dropped on their usual squares may castle.
import { rule } from '../vocabulary/registry'
import { OFF_BOARD } from '../vocabulary/squares'
import { castlers } from './castling'
import type { Option } from './option'

const home = rule('')
  .when('played', {
    piece: '?piece',
    becomes: '?role',
    colour: '?colour',
    from: OFF_BOARD,
    to: '?to',
  })
  .when('castlesOncePlaced', { colour: '?colour' })
  .when('castles', castlers)

export const castlingOncePlaced: Option = {
  usedWith: 'castlesOncePlaced',
  rules: [
    home
      .named('option:castling-right-with-placed-king')
      .test('eq', '?role', '?kingRole')
      .when('castlingHome', { colour: '?colour', king: '?to', rook: '?square' })
      .has('?rook', 'piece', { role: '?rookRole', colour: '?colour', square: '?square' })
      .derive('change', { id: '?rook', attr: 'castlingRight', value: '?colour' }),

    home
      .named('option:castling-right-with-placed-rook')
      .test('eq', '?role', '?rookRole')
      .when('castlingHome', { colour: '?colour', king: '?square', rook: '?to' })
      .when('piece', { role: '?kingRole', colour: '?colour', square: '?square' })
      .derive('change', { id: '?piece', attr: 'castlingRight', value: '?colour' }),
  ],
}
