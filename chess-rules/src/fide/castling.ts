import { call } from '@paratype/rete'
import { given } from '../vocabulary/facts'
import { rule } from '../vocabulary/registry'

export const castlingFacts = given(
  'wing',
  { name: 'king', sign: 1, kingFile: 7, rookFile: 6 },
  { name: 'queen', sign: -1, kingFile: 3, rookFile: 4 },
)

const plan = {
  colour: '?colour',
  king: '?king',
  rook: '?rook',
  from: '?from',
  kingTo: '?kingTo',
  rookFrom: '?rookFrom',
  rookTo: '?rookTo',
} as const

const planned = rule('').when('castlingPlan', plan)

const castling = rule('')
  .when('castling', { move: '?move', rook: '?rook', from: '?from', to: '?to' })
  .when('castlingPlan', plan)

const mover = { move: '?move', colour: '?colour' } as const

const liftedWithRight = rule('')
  .when('played', { move: '?move' })
  .when('lift', { move: '?move', piece: '?piece' })

export const castlingRules = [
  rule('fide/castling-plan')
    .has('?rook', 'castlingRight', '?colour')
    .has('?rook', 'piece', { square: '?rookFrom' })
    .has('?king', 'piece', { role: 'king', colour: '?colour', square: '?from' })
    .not('suspended', { rule: 'castling' })
    .when('square', { name: '?from', file: '?file', rank: '?rank' })
    .when('square', { name: '?rookFrom', file: '?rookStart' })
    .when('wing', {
      sign: call('sign', call('subtract', '?rookStart', '?file')),
      kingFile: '?kingFile',
      rookFile: '?rookFile',
    })
    .when('square', { name: '?kingTo', file: '?kingFile', rank: '?rank' })
    .when('square', { name: '?rookTo', file: '?rookFile', rank: '?rank' })
    .derive('castlingPlan', plan),

  planned
    .named('fide/castling-name')
    .or(
      (byKing) =>
        byKing
          .not('convention', { name: 'castle-onto-rook' })
          .when('castlingPlan', { rook: '?rook', kingTo: '?to' }),
      (byRook) =>
        byRook
          .when('convention', { name: 'castle-onto-rook' })
          .when('castlingPlan', { rook: '?rook', rookFrom: '?to' }),
    )
    .derive('castlingName', { rook: '?rook', to: '?to' }),

  planned
    .named('fide/castling')
    .when('castlingName', { rook: '?rook', to: '?to' })
    .let('?between', 'clearance', '?from', '?kingTo', '?rookFrom', '?rookTo')
    .not('piece', { square: { in: '?between' } })
    .otherwise('You cannot castle while the {blocker} is in the way.')
    .not('barrier', { square: { in: '?between' } })
    .let('?move', 'concat', '?from', '?to')
    .derive('castling', { ...mover, rook: '?rook', from: '?from', to: '?to' }),

  castling
    .named('fide/castling-candidate')
    .describe('Your king on {from} may castle with the {rook}.')
    .derive('candidate', {
      ...mover,
      route: '?move',
      piece: '?king',
      role: 'king',
      becomes: 'king',
      from: '?from',
      to: '?to',
    }),

  castling.named('fide/castling-moves-two-pieces').derive('ownEffects', { route: '?move' }),
  castling
    .named('fide/castling-lifts-king')
    .derive('lift', { ...mover, piece: '?king', square: '?from' }),
  castling
    .named('fide/castling-lifts-rook')
    .derive('lift', { ...mover, piece: '?rook', square: '?rookFrom' }),
  castling
    .named('fide/castling-puts-king')
    .derive('put', { ...mover, piece: '?king', role: 'king', square: '?kingTo' }),
  castling
    .named('fide/castling-puts-rook')
    .derive('put', { ...mover, piece: '?rook', role: 'rook', square: '?rookTo' }),

  castling
    .named('fide/castling-transit')
    .when('square', { name: { in: call('span', '?from', '?kingTo'), as: '?square' } })
    .test('ne', '?square', '?from')
    .derive('transit', { ...mover, square: '?square', kingFrom: '?from' }),

  rule('fide/castling-watches-transit')
    .when('transit', { colour: '?colour', square: '?square' })
    .derive('watched', { colour: '?colour', square: '?square' }),

  // The reason of these three is not `king-safety`, so they hold even where a pack suspends that.
  castling
    .named('fide/castling-out-of-check')
    .describe('You cannot castle while the {attacker} attacks your king on {from}.')
    .when('threat', {
      colour: '?colour',
      square: '?from',
      attacker: '?attacker',
      blockers: '?n',
      screens: '?n',
    })
    .derive('veto', { move: '?move', reason: 'castling-safety' }),

  rule('fide/castling-through-attack')
    .describe('You cannot castle across {square}, which the {attacker} attacks.')
    .when('transit', { ...mover, square: '?square', kingFrom: '?from' })
    .when('threat', {
      colour: '?colour',
      square: '?square',
      attacker: '?attacker',
      path: '?path',
      blockers: '?blockers',
      screens: '?screens',
    })
    .count('?lifted', (king) =>
      king.when('piece', { role: 'king', colour: '?colour', square: { in: '?path' } }),
    )
    .test('balances', '?blockers', 0, '?lifted', '?screens')
    .derive('veto', { move: '?move', reason: 'castling-safety' }),

  castling
    .named('fide/castling-into-attack')
    .describe('You cannot castle onto {kingTo}, which the {attacker} attacks.')
    .when('endangers', { ...mover, attacker: '?attacker' })
    .derive('veto', { move: '?move', reason: 'castling-safety' }),

  liftedWithRight
    .named('fide/castling-right-goes-with-rook')
    .has('?piece', 'castlingRight')
    .derive('change', { id: '?piece', attr: 'castlingRight', value: null }),

  liftedWithRight
    .named('fide/castling-rights-go-with-king')
    .has('?piece', 'piece', { role: 'king', colour: '?colour' })
    .has('?rook', 'castlingRight', '?colour')
    .derive('change', { id: '?rook', attr: 'castlingRight', value: null }),

  planned
    .named('fide/castling-feature')
    .derive('feature', { text: call('concat', 'O', '?rookFrom') }),
]
