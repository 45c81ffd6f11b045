import { objection, ORDER } from '../kernel/objecting'
import { exposure } from '../kernel/royal-safety'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { castlers, castlingMove, mover } from './castling'
import type { Option } from './option'

// The reason is not `king-safety`, so these hold even where a pack suspends that.
const unsafe = { move: '?move', reason: 'castling-safety' } as const

const royalCastling = castlingMove
  .when('castles', castlers)
  .when('royal', { role: '?kingRole', colour: '?colour' })
  .not('plentiful', { role: '?kingRole', colour: '?colour' })

export const castlingSafety: Option = {
  usedWith: 'castles',
  rules: [
    royalCastling
      .named('option:castling-transit')
      .when('square', { name: '?from', file: '?start', rank: '?rank' })
      .when('square', { name: '?kingTo', file: '?end' })
      .when('square', { name: '?square', file: '?file', rank: '?rank' })
      .test('towards', '?file', '?start', '?end')
      .test('ne', '?square', '?from')
      .derive('transit', { ...mover, square: '?square', kingFrom: '?from' }),

    rule('option:castling-watches-transit')
      .when('transit', { colour: '?colour', square: '?square' })
      .derive('watched', { colour: '?colour', square: '?square' }),

    royalCastling
      .named('option:castling-out-of-check')
      .describe('You cannot castle while the {attacker} attacks your {kingRole} on {from}.')
      .when('threat', {
        colour: '?colour',
        square: '?from',
        attacker: '?attacker',
        blockers: '?n',
        screens: '?n',
      })
      .not('harmless', { attacker: '?attacker', square: '?from' })
      .derive('veto', unsafe),

    rule('option:castling-through-attack')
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
      .count('?lifted', (king) => king.test('includes', '?path', '?from'))
      .test('balances', '?blockers', 0, '?lifted', '?screens')
      .not('harmless', { attacker: '?attacker', square: '?square' })
      .derive('veto', unsafe),

    castlingMove
      .named('option:castling-into-attack')
      .describe('You cannot castle onto {kingTo}, which the {attacker} attacks.')
      .when('endangers', { ...mover, attacker: '?attacker' })
      .derive('veto', unsafe),

    // The rook may have stood in the way, or the royal piece may be another.
    rule('option:castling-exposes')
      .describe('After castling, the {attacker} would attack your {royal} on {square}.')
      .has(GAME, 'asked', { wing: '?wing', from: '?start', to: '?end' })
      .has(GAME, 'turn', '?colour')
      .when('castling', { ...mover, rook: '?rook', from: '?from', to: '?to' })
      .when('castlingPlan', { rook: '?rook', kingTo: '?kingTo' })
      .or(
        (bySquares) => bySquares.test('eq', '?start', '?from').test('eq', '?end', '?to'),
        (byWing) =>
          byWing
            .when('wing', { name: '?wing', kingFile: '?file' })
            .when('square', { name: '?kingTo', file: '?file' }),
      )
      .when('endangers', exposure)
      .or(
        (another) => another.test('ne', '?square', '?kingTo'),
        (uncovered) => uncovered.test('ne', '?blockers', '?screens'),
      )
      .when('royalName', { colour: '?colour', name: '?royal' })
      .derive(
        'objection',
        objection('castling', { order: ORDER.after, replaces: ['option:castling-into-attack'] }),
      ),
  ],
}
