import { call } from '@paratype/rete'
import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { OFF_BOARD } from '../vocabulary/squares'
import { castlers } from './castling'
import type { Option } from './option'

const right = { rook: '?rook', colour: '?colour', wing: '?wing' } as const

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

const castles = rule('')
  .when('played', { route: '?route' })
  .when('castling', { move: '?route', rook: '?rook' })
  .when('rightOnWing', right)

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

export const winningByCastling: Option = {
  usedWith: 'castlingWins',
  rules: [
    castles
      .named('option:castling-to-win')
      .when('castlingWins', { colour: '?colour', wing: '?wing' })
      .derive('change', { id: '?colour', attr: 'castledToWin', value: true }),

    rule('option:castling-wins')
      .describe('{winner} has castled, which wins this game.')
      .when('side', { colour: '?winner' })
      .has('?winner', 'castledToWin')
      .derive('outcome', {
        winner: '?winner',
        reason: 'castling',
        priority: PRIORITY.castling - 0.25,
      }),

    rule('option:castling-right-lost')
      .describe('{colour} has lost the right to castle that would have won.')
      .when('side', { colour: '?colour', enemy: '?winner' })
      .exists('castlingWins', { colour: '?colour' })
      .none((left) =>
        left
          .when('castlingWins', { colour: '?colour', wing: '?wing' })
          .when('rightOnWing', { colour: '?colour', wing: '?wing' }),
      )
      .count('?later', (turn) => turn.has(GAME, 'turn', '?colour'))
      .derive('outcome', {
        winner: '?winner',
        reason: 'castling',
        priority: call('add', PRIORITY.castling, '?later'),
      }),
  ],
}
