import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'

export const STANDARD_START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'

/** A position is audited once, when it is loaded, so these cost nothing during play. */
const audit = rule('').has(GAME, 'audit', true)

const kings = audit
  .not('suspended', { rule: 'one-king' })
  .when('side', { colour: '?colour' })
  .count('?kings', (all) => all.when('piece', { role: 'king', colour: '?colour' }))

const pawn = audit.when('piece', { role: 'pawn', colour: '?colour', square: '?square' })

export const setupRules = [
  rule('fide/standard-start').not('setup').derive('start', { fen: STANDARD_START }),
  rule('fide/custom-start').when('setup', { fen: '?fen' }).derive('start', { fen: '?fen' }),

  kings
    .named('fide/flaw-no-king')
    .test('eq', '?kings', 0)
    .not('mayLackKing', { colour: '?colour' })
    .derive('flaw', { text: call('concat', '?colour', ' has no king') }),

  kings
    .named('fide/flaw-extra-kings')
    .test('gt', '?kings', 1)
    .derive('flaw', { text: call('concat', '?colour', ' has ', '?kings', ' kings') }),

  pawn
    .named('fide/flaw-unpromoted-pawn')
    .when('ownRank', { colour: '?colour', square: '?square', rank: 8 })
    .derive('flaw', {
      text: call('concat', 'the pawn on ', '?square', ' stands on its last rank'),
    }),

  pawn
    .named('fide/flaw-pawn-behind-start')
    .when('ownRank', { colour: '?colour', square: '?square', rank: 1 })
    .not('suspended', { rule: 'no-pawn-on-first-rank' })
    .derive('flaw', {
      text: call('concat', 'the pawn on ', '?square', ' stands on its first rank'),
    }),

  audit
    .named('fide/flaw-piece-on-barrier')
    .when('piece', { role: '?role', square: '?square' })
    .when('barrier', { square: '?square' })
    .derive('flaw', {
      text: call('concat', 'the ', '?role', ' on ', '?square', ' stands where no piece can'),
    }),

  audit
    .named('fide/flaw-idle-king-in-check')
    .has(GAME, 'turn', '?mover')
    .when('side', { colour: '?mover', enemy: '?colour' })
    .when('check', { colour: '?colour' })
    .not('mayStayInCheck', { colour: '?colour' })
    .derive('flaw', {
      text: call('concat', '?colour', ' is in check, but it is ', '?mover', "'s move"),
    }),

  audit
    .named('fide/flaw-no-double-step')
    .has(GAME, 'enPassant', { square: '?passed', pawn: '?pawn' })
    .none((step) =>
      step
        .has('?pawn', 'piece', { role: 'pawn', colour: '?colour', square: '?to' })
        .lacks(GAME, 'turn', '?colour')
        .when('line', {
          gait: '?gait',
          colour: '?colour',
          from: '?from',
          to: '?to',
          path: { has: '?passed' },
        })
        .when('passes', { gait: '?gait' })
        .not('piece', { square: '?from' })
        .not('piece', { square: '?passed' }),
    )
    .derive('flaw', {
      text: call('concat', 'no pawn can just have passed the en passant square ', '?passed'),
    }),
]
