import { call } from '@paratype/rete'
import { askedPiece, objection } from '../kernel/objecting'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import type { Option } from './option'

export const plan = {
  colour: '?colour',
  king: '?king',
  rook: '?rook',
  from: '?from',
  kingTo: '?kingTo',
  rookFrom: '?rookFrom',
  rookTo: '?rookTo',
} as const

export const castlers = { colour: '?colour', king: '?kingRole', rook: '?rookRole' } as const

const planned = rule('').when('castlingPlan', plan)

export const castlingMove = rule('')
  .when('castling', { move: '?move', rook: '?rook', from: '?from', to: '?to' })
  .when('castlingPlan', plan)

export const mover = { move: '?move', colour: '?colour' } as const
const putting = { ...mover, owner: '?colour' } as const

/** Goes on from `kernel:playable`, for a player who asks about castling. */
export const castlingPlayable = rule('option:castling-playable')
  .has(GAME, 'asked', { to: '?to', wing: '?wing' })
  .has(GAME, 'turn', '?colour')
  .when('castles', { ...castlers, rank: '?home' })
  .otherwise('{colour} has no castling under these rules.')
  .when('wing', { name: '?wing', kingFile: '?file' })
  .when('square', { name: '?kingTo', file: '?file', rank: '?home' })
  .when('castlingPlan', { colour: '?colour', rook: '?rook', from: '?start', kingTo: '?kingTo' })
  .otherwise(
    "You have no right to castle on the {wing}'s side, which takes a {kingRole} and a {rookRole} that have not moved.",
  )
  .when('castlingName', { rook: '?rook', to: '?square' })
  .or(
    (unsaid) => unsaid.test('eq', '?to', ''),
    (same) => same.test('eq', '?to', '?square'),
  )
  .otherwise('To castle, move the {kingRole} to {square}.')
  .when('legal', { from: '?start', to: '?square' })
  .otherwise('You cannot castle now.')
  .query()

export const castling: Option = {
  usedWith: 'castles',
  rules: [
    rule('option:castling-plan')
      .has('?rook', 'castlingRight', '?colour')
      .has('?rook', 'piece', { square: '?rookFrom' })
      .when('castles', castlers)
      .has('?king', 'piece', { role: '?kingRole', colour: '?colour', square: '?from' })
      .not('awayFromHome', { piece: '?king' })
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
      .named('option:castling-name')
      .or(
        (byKing) =>
          byKing
            .not('convention', { name: 'castle-onto-rook' })
            .not('castlesOntoRook', { square: '?rookFrom' })
            .when('castlingPlan', { rook: '?rook', kingTo: '?to' }),
        (byRook) =>
          byRook
            .or(
              (always) => always.when('convention', { name: 'castle-onto-rook' }),
              (here) => here.when('castlesOntoRook', { square: '?rookFrom' }),
            )
            .when('castlingPlan', { rook: '?rook', rookFrom: '?to' }),
      )
      .derive('castlingName', { rook: '?rook', to: '?to' }),

    planned
      .named('option:castling')
      .when('castlingName', { rook: '?rook', to: '?to' })
      .when('square', { name: '?from', file: '?kingStart', rank: '?rank' })
      .when('square', { name: '?kingTo', file: '?kingEnd' })
      .when('square', { name: '?rookFrom', file: '?rookStart' })
      .when('square', { name: '?rookTo', file: '?rookEnd' })
      .collect('?between', (crossed) =>
        crossed
          .when('square', { name: '?square', file: '?file', rank: '?rank' })
          .test('ne', '?square', '?from')
          .test('ne', '?square', '?rookFrom')
          .or(
            (byKing) => byKing.test('towards', '?file', '?kingEnd', '?kingStart'),
            (byRook) => byRook.test('towards', '?file', '?rookEnd', '?rookStart'),
          )
          .each('?square'),
      )
      .not('piece', { square: { in: '?between' } })
      .otherwise('You cannot castle while the {obstacles} {is|are} in the way.')
      .not('barrier', { square: { in: '?between' } })
      .let('?move', 'concat', '?from', '?to')
      .derive('castling', { ...mover, rook: '?rook', from: '?from', to: '?to' }),

    castlingMove
      .named('option:castling-candidate')
      .describe('Your {kingRole} on {from} may castle with the {rook}.')
      .when('castles', castlers)
      .derive('candidate', {
        ...mover,
        route: '?move',
        piece: '?king',
        role: '?kingRole',
        becomes: '?kingRole',
        from: '?from',
        to: '?to',
      }),

    castlingMove.named('option:castling-moves-two-pieces').derive('ownEffects', { route: '?move' }),
    castlingMove
      .named('option:castling-lifts-king')
      .derive('lift', { ...mover, piece: '?king', square: '?from' }),
    castlingMove
      .named('option:castling-lifts-rook')
      .derive('lift', { ...mover, piece: '?rook', square: '?rookFrom' }),
    castlingMove
      .named('option:castling-puts-king')
      .when('castles', castlers)
      .derive('put', { ...putting, piece: '?king', role: '?kingRole', square: '?kingTo' }),
    castlingMove
      .named('option:castling-puts-rook')
      .has('?rook', 'piece', { role: '?rookRole' })
      .derive('put', { ...putting, piece: '?rook', role: '?rookRole', square: '?rookTo' }),

    planned
      .named('option:castling-feature')
      .derive('feature', { text: call('concat', 'O', '?rookFrom') }),

    castlingPlayable,

    askedPiece
      .named('option:castling-misspelt')
      .describe('That would be castling, which is written {move}.')
      .when('castling', { move: '?move', from: '?from', to: '?to' })
      .exists('legal', { move: '?move' })
      .derive('objection', objection('spelling')),
  ],
}
